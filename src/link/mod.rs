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
