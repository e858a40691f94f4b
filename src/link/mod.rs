//! Joins several modules into one, as `llvm-link` does, and keeps the text of each.
//!
//! `symbols` and `comdats` decide whose copy of each name counts, `flags`, `lists` and `appending` merge what
//! adds up, `live` finds what is needed, `names` renames it, `print` splices, and `calls` checks the result.

mod appending;
mod callbacks;
mod calls;
mod comdats;
mod flags;
mod header;
mod lists;
mod live;
mod names;
mod print;
mod symbols;
mod unit;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::comments::marker::{LineKind, own_lines};
use crate::edit::import::is_visible;
use crate::embed::refresh_payloads;
use crate::options::Options;
use crate::syntax::{Module, Symbol};
use crate::verify::Verifier;
use unit::Unit;

/// Joins modules into one. Each keeps its comments and spelling, and the first its numbers.
///
/// ```
/// let linked = llgraft::Linker::new()
///     .with_module("a.ll", "declare void @f()\n@p = global ptr @f\n")
///     .with_module("b.ll", "define void @f() { ret void } ; stays\n")
///     .link(&llgraft::Options::new())?;
/// assert_eq!(linked.text(), b"@p = global ptr @f\n\ndefine void @f() { ret void } ; stays\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # What is merged
///
/// | What | How |
/// |---|---|
/// | A visible name | By linkage. The definition that stays takes the strictest visibility and the weakest `unnamed_addr` of its namesakes, and a `common` one the largest alignment |
/// | A local name that is taken | It gets a suffix, such as `.1` |
/// | A comdat | One input's copy stays, by its selection kind. The constructors of the other copies go |
/// | `appending` variables | Their entries add up |
/// | A named type | It is an earlier one with the same body, if the names differ at most in a numeric suffix or if a visible symbol's header names it. An opaque type takes the body of its namesake. Otherwise a taken name gets a suffix |
/// | Named metadata | Entries add up, without those that an earlier input has |
/// | Module flags | Each by its behaviour |
/// | The triple and the datalayout | The first of each. Another gives the warning `inputs-differ` |
/// | `nocallback` | It goes from calls and from all functions but intrinsics, since the caller's module has grown |
/// | llgraft's globals | They are made anew, for the kernels of all inputs |
///
/// # What is refused
///
/// | Code | Cause |
/// |---|---|
/// | `call-mismatch` | A direct call differs from another input's definition in its result, its arguments, a `byval` or its calling convention. `llvm-link` takes this, and the program is undefined |
/// | `cannot-link` | Two definitions of a name, or comdats, appending variables or module flags that contradict each other |
/// | `cannot-link` | A use would need a cast: the inputs give a symbol different address spaces or, with typed pointers, different types |
/// | `cannot-link` | A definition would have to stay under a second name: an alias names one that gives way, or a `nodeduplicate` comdat has two |
/// | `cannot-link` | One input states the debug info version 3, and another has debug info and does not |
/// | `cannot-link` | A local symbol needs a new name, and assembly holds the old one |
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Linker<'s> {
    modules: Vec<(String, &'s [u8])>,
    only_needed: bool,
}

/// What a [`Linker`] made.
#[derive(Clone, Debug)]
pub struct Linked {
    text: Vec<u8>,
    warnings: Vec<Diagnostic>,
}

impl Linked {
    /// The module.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Where the inputs differ in their targets or in a module flag.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl<'s> Linker<'s> {
    /// A linker with no modules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a module. `name` is its [path](Diagnostic::path) in messages.
    pub fn with_module(
        mut self,
        name: impl Into<String>,
        text: &'s (impl AsRef<[u8]> + ?Sized),
    ) -> Self {
        self.modules.push((name.into(), text.as_ref()));
        self
    }

    /// Whether the modules after the first give only what the first needs.
    pub fn with_only_needed(self, only_needed: bool) -> Self {
        Self { only_needed, ..self }
    }

    /// Links the modules. `options` are for bringing llgraft's own lines up to date.
    ///
    /// # Errors
    /// The verifier's first, if an input is not valid. With the code `cannot-link` if the modules contradict
    /// each other, and `call-mismatch` if a direct call disagrees with its callee's definition.
    pub fn link(&self, options: &Options) -> Result<Linked> {
        let units = self.modules.iter().map(|(name, text)| Unit::read(name, text));
        let (units, mut warnings) = (&units.collect::<Result<Vec<_>>>()?[..], Vec::new());
        flags::check_debug_versions(units)?;
        let symbols = symbols::resolve(units, self.only_needed)?;
        let arrays = appending::merge(units, &symbols)?;
        let lists = lists::merge(units, &symbols, &mut warnings)?;
        let live = live::find(units, &symbols, &arrays, &lists, self.only_needed)?;
        let names = names::assign(units, &symbols, &live, self.only_needed)?;
        let plan = print::Plan {
            units,
            symbols: &symbols,
            arrays: &arrays,
            lists: &lists,
            live: &live,
            names: &names,
        };
        let text = plan.print(&mut warnings)?;

        let module = Module::parse(&text).map_err(|error| unsound(&text, &error))?;
        calls::check(units, &live, &module)?;
        let withdrawn = callbacks::withdraw(&module).map_err(|error| unsound(&text, &error))?;
        let text = withdrawn.unwrap_or(text);
        let module = Module::parse(&text).map_err(|error| unsound(&text, &error))?;
        if let Some(error) = Verifier::new().verify_module(&module)?.errors().next() {
            return Err(unsound(&text, error));
        }
        Ok(Linked { text: with_fresh_payloads(text, &symbols, options)?, warnings })
    }
}

fn with_fresh_payloads(
    text: Vec<u8>,
    symbols: &symbols::Symbols<'_>,
    options: &Options,
) -> Result<Vec<u8>> {
    if symbols.own.is_empty() {
        return Ok(text);
    }
    let module = Module::parse(&text)?;
    // The tables' private strings are in no used list, and so do not show which one the payloads have.
    let mut visible =
        own_lines(&module).into_iter().filter(|it| is_visible(Symbol::new(&module, it.id)));
    match visible.find(|it| matches!(it.kind, LineKind::Generated(_))) {
        Some(line) => Ok(refresh_payloads(&module, line.id, options)?.to_vec()),
        None => Ok(text),
    }
}

/// Restates an error in the linked `text`, which the user never sees.
fn unsound(text: &[u8], error: &Diagnostic) -> Diagnostic {
    let message = format!("the modules do not fit together: {}", error.message());
    let restated = Diagnostic::error("cannot-link", message);
    let Some(at) = error.labels().first().map(|label| label.range().start.min(text.len())) else {
        return restated;
    };
    let start = memchr::memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1);
    let line = text[start..crate::base::lines::end_of_line(text, at)].trim_ascii();
    restated.with_help(format!("the linked line would be {}", crate::base::name::Quoted(line)))
}
