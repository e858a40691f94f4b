//! Self-contained modules for kernels.

mod debug_lists;
mod lists;
mod names;
mod print;
mod select;
mod state;

use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::{Name, Quoted};
use crate::base::parts::{Part, only_part};
use crate::comments::marker::{LineKind, forced_kernels, own_lines};
use crate::edit::Keep;
use crate::embed::refresh_cl_tables;
use crate::ir::assembly;
use crate::kernel::Marked;
use crate::kernel::analysis::listing::kernels_of;
use crate::options::{Emit, Options};
use crate::syntax::{Module, Symbol, SymbolId};
use crate::target::Triple;
use debug_lists::DebugLists;
use lists::Lists;
use select::Selection;
use state::State;
use std::fmt;

/// Cuts modules out of one parsed file, each with some kernels and all that they reach.
///
/// ```
/// let source = b"define ptx_kernel void @a() { ret void }\ndefine ptx_kernel void @b() { ret void }\n";
/// let splitter = llgraft::Splitter::new(source, &llgraft::Options::new())?;
/// assert_eq!(splitter.extract("b")?, b"define ptx_kernel void @b() { ret void }\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # What is kept
///
/// | Item | What happens |
/// |---|---|
/// | Functions, variables and aliases that the kernel names, at any remove | Kept, with the rest of their comdats |
/// | Aliases of the kernel | Kept |
/// | Symbols that `module asm` or kept inline assembly names | Kept |
/// | Functions whose addresses are taken, and variables whose initial values lead to them | Kept if kept code calls through a pointer |
/// | `k_kernel_info` and `_kernel_layout`, and OpenMP's `_exec_mode`, `_kernel_environment` and `_dynamic_environment` | Kept with their kernel |
/// | llgraft's OpenCL tables | Made anew for the kernels that are left |
/// | Triple, datalayout, `module asm`, constructors, destructors, `custom` globals | Always kept |
/// | Types, attribute groups and metadata | Kept if something kept names them |
/// | `llvm.used`, `llvm.compiler.used`, `llvm.global.annotations`, named metadata | Entries that start with a dropped symbol are removed |
/// | Any other mention of a dropped symbol in metadata | Becomes `null` |
/// | A dropped `@0` before a kept `@1` | Becomes an unused declaration, since older LLVM needs the numbers in sequence |
/// | Top-level `uselistorder` and summary entries | Dropped |
///
/// A compile unit's lists of variables, enumerations, retained types and imports keep the entries that belong to kept code or
/// that it uses, and a unit that has none of these goes.
pub struct Splitter<'s> {
    part: Part<'s>,
    module: Module<'s>,
    kernels: Vec<Marked>,
    warnings: Vec<Diagnostic>,
    lists: Lists,
    debug_lists: DebugLists,
    /// For each symbol, the aliases that name it.
    aliases: Map<SymbolId, Vec<SymbolId>>,
    state: State,
    /// What every module keeps: constructors, destructors, library users' constants, and what
    /// `module asm` names.
    roots: Vec<SymbolId>,
    /// The symbols that have a number for a name, in order.
    numbered: Vec<(u64, SymbolId)>,
    /// The options that make the OpenCL tables anew, if the file has them.
    cl_tables: Option<Options>,
}

impl<'s> Splitter<'s> {
    /// Parses `source` and finds its kernels. [`Options::kernel`] may give a demangled name here.
    ///
    /// # Errors
    /// If `source` is not one module of LLVM IR text, or is damaged.
    pub fn new(source: &'s [u8], options: &Options) -> Result<Self> {
        let part = only_part(source)?;
        let (splitter, warnings) = located(part.text(), |warnings| {
            let module = Module::parse(part.text())?;
            let options = &with_symbols(&module, options)?;
            let own = own_lines(&module);
            let structors = ["llvm.global_ctors", "llvm.global_dtors"]
                .map(|name| module.symbol_named(name.as_bytes()));
            let custom =
                own.iter().filter(|line| line.kind == LineKind::Custom).map(|line| line.id);
            let mut lists = Lists::read(&module)?;
            let debug_lists = DebugLists::read(&module, &mut lists);
            let table = own.iter().rfind(|line| line.kind == LineKind::Generated(Emit::ClTables));
            let cl_tables = table.map(|line| {
                let keep = match lists
                    .variable_that_lists(line.id)
                    .and_then(|list| module.name(Symbol::new(&module, list).name_span()))
                    .as_deref()
                {
                    Some(b"llvm.used") => Keep::Used,
                    Some(_) => Keep::CompilerUsed,
                    None => Keep::None,
                };
                Options {
                    kernels: forced_kernels(&module, &own, &options.kernels),
                    ..options.clone()
                }
                .keep(keep)
            });
            let kernels = kernels_of(&module, options, warnings)?;
            let mut roots: Vec<_> = structors.into_iter().flatten().chain(custom).collect();
            roots.extend(assembly::symbols_of_module(&module).map(|named| named.id));
            let family = Triple::of(&module, options).map(|triple| triple.family);
            Ok(Self {
                state: State::of(
                    &module,
                    &kernels.iter().map(|it| it.id).collect(),
                    &roots,
                    family,
                ),
                kernels,
                warnings: Vec::new(),
                roots,
                numbered: module.numbered_symbols(),
                cl_tables,
                lists,
                debug_lists,
                aliases: names::aliases_by_target(&module),
                part: part.clone(),
                module,
            })
        })
        .map_err(|error| part.locate(error))?;
        let warnings = warnings.into_iter().map(|warning| part.locate(warning)).collect();
        Ok(Self { warnings, ..splitter })
    }

    /// The kernels' names in file order.
    pub fn kernels(&self) -> impl ExactSizeIterator<Item = Name> {
        self.kernels.iter().map(|kernel| Name::from(&*kernel.name(&self.module)))
    }

    /// The kernels in the smallest groups that can each have a module, in file order. Those of a group
    /// share a variable that one of them may write, or a function pointer that one sets.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Vec<Name>> {
        let name = |&id| Name::from(Symbol::new(&self.module, id).name());
        self.state.groups.iter().map(move |group| group.iter().map(name).collect())
    }

    /// The kernels that were skipped, and why.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The kernel that has `name` for its symbol, for an alias, or (with the `demangle` feature)
    /// for its demangled name, with or without the parameters.
    ///
    /// # Errors
    /// If no kernel has it, or several do.
    pub fn kernel_named(&self, name: impl Into<Name>) -> Result<Name> {
        let kernel = self.find(&name.into()).map_err(|error| self.locate(error))?;
        Ok(kernel.name().into())
    }

    /// The module for the [kernel of this name](Self::kernel_named). The entities that it keeps
    /// have their original bytes.
    ///
    /// # Errors
    /// If there is no such kernel, if something that it needs is undefined, or if another kernel of
    /// its [group](Self::groups) would be left behind.
    pub fn extract(&self, kernel: impl Into<Name>) -> Result<Vec<u8>> {
        self.extract_together(&[kernel.into()])
    }

    /// As [`extract`](Self::extract), with several kernels in the one module.
    ///
    /// # Errors
    /// As for `extract`.
    pub fn extract_together(&self, kernels: &[Name]) -> Result<Vec<u8>> {
        let text = print::print(self, &self.select(kernels).map_err(|error| self.locate(error))?);
        match &self.cl_tables {
            Some(options) => Ok(located(&text, |_| refresh_cl_tables(&text, options))?.0),
            None => Ok(text),
        }
    }

    fn find(&self, name: &Name) -> Result<Symbol<'_>> {
        let is_kernel = |symbol: Symbol<'_>| {
            self.kernels.binary_search_by_key(&symbol.index(), |kernel| kernel.id).is_ok()
        };
        if let Some(kernel) = names::find(&self.module, name, is_kernel)? {
            return Ok(kernel);
        }
        let kernels = self.kernels.iter().map(|kernel| Symbol::new(&self.module, kernel.id));
        names::find_by_title(kernels, name)?.ok_or_else(|| {
            let message = format!("the module has no kernel {}", Quoted(name.as_bytes()));
            Diagnostic::error("no-such-function", message)
        })
    }

    fn select(&self, names: &[Name]) -> Result<Selection<'_>> {
        let kernels =
            names.iter().map(|name| Ok(self.find(name)?.index())).collect::<Result<Vec<_>>>()?;
        let selection = Selection::of(self, &kernels)?;
        self.state.check(&self.module, &kernels, &selection.reach.symbols).map(|()| selection)
    }

    fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.part.locate(self.module.locate(diagnostic))
    }
}

/// `options`, with each function that it names called by its own name.
fn with_symbols(module: &Module<'_>, options: &Options) -> Result<Options> {
    let is_defined = |symbol: Symbol<'_>| symbol.as_function().is_some() && symbol.is_definition();
    let mut options = options.clone();
    for name in &mut options.kernels {
        if let Some(function) = names::find(module, name, is_defined)? {
            *name = function.name().into();
        }
    }
    Ok(options)
}

impl fmt::Debug for Splitter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Splitter")
            .field("kernels", &self.kernels.len())
            .finish_non_exhaustive()
    }
}
