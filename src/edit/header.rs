//! A symbol's linkage and a function's calling convention.

use super::change::{Change, Order, Trust};
use super::editor::Editor;
use super::layout;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::{
    Attribute, Function, Instruction, Linkage, Symbol, SymbolId, is_calling_convention,
};
use crate::{Map, Set};

/// The linkage and the convention that were asked for, by the symbol or call that is to have them.
pub(super) type HeaderWords = Map<(Span, Order), String>;

#[derive(Default)]
pub(super) struct Conventions {
    /// The new one of each function, which its calls are to have too.
    pub functions: Map<SymbolId, Option<String>>,
    /// Where the opcode starts of each call that was given one of its own.
    pub calls: Set<usize>,
}

impl Editor<'_, '_> {
    /// Sets a symbol's linkage. `internal` and `private` allow no visibility and no DLL storage
    /// class, so those go.
    ///
    /// # Errors
    /// If LLVM does not allow this linkage here, as `internal` on a declaration, or if another was
    /// asked for already.
    pub fn set_linkage<'v>(
        &mut self,
        symbol: impl Into<Symbol<'v>>,
        linkage: Linkage,
    ) -> Result<()> {
        let symbol = symbol.into();
        let span = self.span_of(&symbol)?;
        let is_allowed = match linkage {
            _ if linkage == symbol.linkage() => true,
            Linkage::External => true,
            Linkage::ExternWeak => !symbol.is_definition(),
            Linkage::Common | Linkage::Appending => {
                symbol.as_variable().is_some() && symbol.is_definition()
            }
            _ => symbol.is_definition(),
        };
        if !is_allowed {
            let message =
                format!("{} cannot be `{}`", Quoted(&symbol.reference()), linkage.as_str());
            return Err(self
                .module
                .locate(Diagnostic::error("bad-edit", message).at(symbol.name_span(), "here")));
        }
        if !self.is_first_wish(span, Order::Linkage, linkage.as_str())?
            || linkage == symbol.linkage()
        {
            return Ok(());
        }
        // Only a variable's declaration spells `external` out.
        let is_written = linkage != Linkage::External
            || symbol.as_variable().is_some() && !symbol.is_definition();
        let (written, place) = symbol.written_linkage()?;
        match (written, is_written) {
            (Some(word), true) => self.write(word, linkage.as_str()),
            (Some(word), false) => self.removals.push((word, Trust::Sound)),
            (None, _) => {
                match self.module.code_before(place).filter(|&at| at >= symbol.span().start()) {
                    Some(previous) => {
                        self.add_word_as(Order::Linkage, previous + 1, linkage.as_str())
                    }
                    None => self.write(Span::empty(place), format!("{} ", linkage.as_str())),
                }
            }
        }
        if linkage.is_local() {
            let is_barred = |word: &Attribute<'_>| {
                matches!(&*word.text(), b"hidden" | b"protected" | b"dllimport" | b"dllexport")
            };
            let barred = symbol.qualifiers()?.into_iter().filter(is_barred);
            self.removals.extend(barred.map(|word| (word.span(), Trust::Sound)));
        }
        Ok(())
    }

    /// Sets a function's calling convention, such as `ptx_kernel`. `None` is the default one. Its
    /// direct calls get it too, those in new text included, unless
    /// [`set_call_convention`](Self::set_call_convention) gives one another.
    ///
    /// # Errors
    /// If `convention` is not one, or if another was asked for already.
    pub fn set_calling_convention(
        &mut self,
        function: Function<'_>,
        convention: Option<&str>,
    ) -> Result<()> {
        self.set_convention(
            self.span_of(&function)?,
            function.calling_convention()?,
            function.before_convention()?,
            convention,
        )?;
        self.conventions.functions.insert(function.id, convention.map(String::from));
        Ok(())
    }

    /// As [`set_calling_convention`](Self::set_calling_convention), for one call.
    ///
    /// # Errors
    /// If `convention` is not one, or `call` is no call.
    pub fn set_call_convention(
        &mut self,
        call: Instruction<'_>,
        convention: Option<&str>,
    ) -> Result<()> {
        let span = self.span_of(&call)?;
        if !call.opcode().is_call() {
            return Err(self
                .module
                .locate(Diagnostic::error("bad-edit", "this is no call").at(span, "here")));
        }
        self.set_convention(
            span,
            call.calling_convention()?,
            call.before_convention()?,
            convention,
        )?;
        self.conventions.calls.insert(call.word().span().start());
        Ok(())
    }

    fn set_convention(
        &mut self,
        holder: Span,
        old: Option<Attribute<'_>>,
        place: usize,
        new: Option<&str>,
    ) -> Result<()> {
        if let Some(text) = new.filter(|text| !is_calling_convention(text)) {
            let message = format!("{} is not a calling convention", Quoted(text.as_bytes()));
            return Err(Diagnostic::error("bad-edit", message));
        }
        if !self.is_first_wish(holder, Order::Convention, new.unwrap_or("ccc"))? {
            return Ok(());
        }
        match (old, new) {
            (Some(old), Some(new)) => self.write(old.span(), new),
            (Some(old), None) => self.removals.push((old.span(), Trust::Sound)),
            (None, Some(new)) => self.add_word_as(Order::Convention, place, new),
            (None, None) => {}
        }
        Ok(())
    }

    /// Two words of one kind would both be inserted, so a repeat is dropped and a conflict refused.
    fn is_first_wish(&mut self, holder: Span, kind: Order, word: &str) -> Result<bool> {
        match self.header_words.get(&(holder, kind)) {
            None => Ok(self.header_words.insert((holder, kind), word.into()).is_none()),
            Some(earlier) if earlier == word => Ok(false),
            Some(earlier) => {
                let message = format!("one change asks for `{earlier}`, and another for `{word}`");
                Err(self.module.locate(Diagnostic::error("overlap", message).at(holder, "here")))
            }
        }
    }

    /// Writes `word` after the token that ends at `place`.
    pub(super) fn add_word(&mut self, place: usize, word: &str) {
        self.add_word_as(Order::Other, place, word);
    }

    fn add_word_as(&mut self, order: Order, place: usize, word: &str) {
        let text = layout::word_at(self.module.source, place, word);
        self.changes.push(Change { order, ..Change::new(Span::empty(place), text, Trust::Sound) });
    }
}
