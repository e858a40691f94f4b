//! Changes to a module, as splices into its text. Every byte that no change touches is kept.
//!
//! An [`Editor`] collects changes to the views of one [`Module`](crate::syntax::Module), which goes
//! on showing the old text. [`Editor::finish`] checks the changes and gives a
//! [`Rewrite`].
//!
//! ```
//! use llgraft::edit::Editor;
//! use llgraft::syntax::Module;
//!
//! let module = Module::parse("define i32 @f(i32 %0) {\n  %2 = add i32 %0, 0\n  %3 = mul i32 %2, 3 ; stays\n  ret i32 %3\n}\n")?;
//! let function = module.function("f").unwrap();
//! let body = function.body()?;
//! let add = body.instruction(0).unwrap();
//!
//! let mut editor = Editor::new(&module);
//! editor.replace_uses(add.result().unwrap(), add.operand(0)?.unwrap().value())?;
//! editor.remove(add)?;
//! editor.rename(function, "triple")?;
//! let output = editor.finish()?.to_vec();
//! assert_eq!(output, b"define i32 @triple(i32 %0) {\n  %2 = mul i32 %0, 3 ; stays\n  ret i32 %2\n}\n");
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! # New text
//!
//! New text is anything that can be displayed: a string, a view, a local or a type. It may have
//! several lines, and gets the file's line ends and indentation. It refers to unnamed values by the
//! numbers that they have now; `finish` numbers them anew where it must. Give a new value a name from
//! [`Editor::fresh_local`], or no name at all.
//!
//! It may call an intrinsic that is not declared, and name what another change renames, or replaces and
//! removes. A call gets a debug location if LLVM needs one there.
//!
//! # What is checked
//!
//! `finish` fails if two changes overlap, if new text does not parse or names something that is not
//! defined, if something that was removed is still used, or if a block is left without a terminator.
//! It then [verifies](crate::verify::new_errors) the result, and fails on an error that is new.
//!
//! # Changes together
//!
//! | If you | Then |
//! |---|---|
//! | Rename something, or replace its uses and remove it | New text that has the old name gets the new one. So `%a` can give way to `%b`, and `%b` to `%c` |
//! | Remove a symbol and then add one of its name | The new one takes its place and its uses. It is an error if a call then has another type or convention |
//! | Declare and define a name, in either order | The definition stays. It is an error if the two differ in type, address space, convention or in how an argument is passed |
//! | Call an intrinsic that is not declared | It is declared, with the call's types |
//! | Rename a declaration to an intrinsic that is declared too | The two become one |
//! | Call a function that has debug info from another | The call gets the location of the instruction that it replaces or stands before, or else line 0 |
//! | Set a function's convention | Its direct calls get it, but for those given one by `set_call_convention` |
//!
//! # Restructuring
//!
//! | Operation | What follows | What is refused |
//! |---|---|---|
//! | `redirect_edge` | The old target's phis lose an input. A phi with none left gives way to `undef` | A phi of the new target with no value for the edge. `add_incoming` gives it one |
//! | `erase` | A `dbg_declare` of the result goes, and a `dbg_value` says `undef` | A terminator, and a result that is still used |
//! | `clone_function` | Kernel marks and launch bounds are copied. The copy has its own comdat, subprogram, scopes and variables | A declaration, and a function whose block's address is taken |
//! | `specialize` | As a clone, with constants for some parameters. The signature stays. Binding an address drops `memory(...)` | Binding a `byval` parameter |
//! | `add_parameter`, `remove_parameter` | Calls, spelt function types, OpenCL's `kernel_arg_*` lists, and the indices in `!nvvm.annotations` | A function whose address is taken, or that `!genx.kernels` or `!opencl.kernels` lists. Removal under `allocsize`, `!callback` or `!callalign` |
//!
//! A clone is of the function as the module has it, without the editor's other changes but for renames of symbols. It
//! has no views, so to edit it, parse the result. Embedded payloads are not refreshed: run `inject` again.

mod agreement;
pub(crate) mod array;
mod attributes;
mod blocks;
mod calls;
mod change;
mod check;
mod claims;
mod clone;
mod clone_nodes;
mod constant;
mod definitions;
pub(crate) mod each_part;
mod editor;
mod erase;
mod finish;
mod forward;
mod group_order;
mod header;
pub(crate) mod import;
pub(crate) mod layout;
mod metadata;
mod offsets;
mod parameter_nodes;
mod parameters;
mod patch;
mod phis;
mod references;
pub(crate) mod rename;
mod renumber;
pub(crate) mod splice;
pub(crate) mod used_list;
mod variable;

pub use constant::{Constant, quoted};
pub use each_part::{Report, rewrite_parts};
pub use editor::Editor;
pub(crate) use finish::Rigour;
pub use parameters::NewParameter;
pub use patch::Patch;
pub use splice::Rewrite;
pub use used_list::Keep;
pub use variable::NewVariable;
