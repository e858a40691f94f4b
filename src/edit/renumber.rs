//! Numbers unnamed locals and symbols anew, since LLVM up to 18 allows no gap.
//!
//! The edited text still refers to each by its old number. So each definition is matched with the
//! number that it had, and then all are counted from 0 again.

use super::check::Checker;
use super::splice::Splices;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::{Body, Key, Local, Sigil};

/// An unnamed definition of the edited text.
struct Unnamed {
    /// Its number, with the sigil unless it is a label.
    written: Option<Span>,
    /// The number that its uses know it by, if that is certain.
    claim: Option<u64>,
    /// The number of what stood in its place, if nothing else claims that.
    inherited: Option<u64>,
}

impl Checker<'_> {
    /// Also fails if a local is used and not defined.
    pub(super) fn renumber_locals(&self, body: &Body<'_>) -> Result<Splices> {
        let start = self.offsets.origin(body.function().parameters_range().start);
        let start = start
            .unwrap_or_else(|| self.offsets.old_offset(body.function().parameters_range().start));
        let is_same = self.offsets.change_at(body.span().start()).is_none();
        let old = self.old.symbol_at(start).and_then(|old| old.as_function()).filter(|_| is_same);
        let old = old.and_then(|old| old.body().ok());
        let labels_are_names = old.as_ref().unwrap_or(body).labels_are_names();

        let (mut unnamed, mut numeric_names) = (Vec::new(), crate::Set::default());
        for local in body.locals() {
            let claim = match local.written_key() {
                Some(Key::Named(_)) => continue,
                Some(Key::Numbered(number)) if labels_are_names && local.as_block().is_some() => {
                    numeric_names.insert(Key::Named(number.to_string().into_bytes().into()));
                    continue;
                }
                Some(Key::Numbered(number)) => Some(number),
                None => None,
            };
            let is_needed = claim.is_none() || local.as_parameter().is_some();
            let inherited = match &old {
                Some(old) => is_needed.then(|| self.predecessor(local, old)?.number()).flatten(),
                None => local.number(),
            };
            // A parameter's written number may be off by one.
            let claim =
                inherited.filter(|_| claim.is_some() && local.as_parameter().is_some()).or(claim);
            let written = local.written_name().filter(|_| claim.is_some());
            unnamed.push(Unnamed { written, claim, inherited });
        }
        if !body.function().is_definition() {
            return Ok(Splices::new());
        }
        let mut uses = Vec::new();
        for name in body.local_mentions()? {
            match Key::of(self.new.text(name)) {
                Key::Numbered(number) => uses.push((name, number)),
                key if body.find(&key).is_some() || numeric_names.contains(&key) => {}
                _ => return Err(self.new.undefined(name)),
            }
        }
        let before = old.iter().flat_map(Body::locals).filter_map(|local| local.number());
        self.renumber(&unnamed, uses, before, '%')
    }

    /// The local of the old body that stood where `local` does.
    fn predecessor<'b>(&self, local: Local<'_>, old: &'b Body<'b>) -> Option<Local<'b>> {
        let start = local.definition_span().start();
        if local.as_block().is_some() {
            // Whatever was put before a block's first instruction, or taken from it, it is that block.
            let offset = self.offsets.old_offset(start);
            let block =
                old.instruction_from(offset).or(old.instructions().next_back())?.block().local();
            return block.written_key().is_none().then_some(block);
        }
        let offset = self.offsets.origin(start)?;
        match local.as_parameter() {
            Some(_) => old.parameters().find(|old| old.definition_span().contains(offset)),
            None => old.instruction_at(offset)?.result(),
        }
    }

    pub(super) fn renumber_symbols(&self, mending: &mut Splices) -> Result<()> {
        let (old, new) = (self.old.numbered_symbols(), self.new);
        if old.is_empty() && new.numbered_symbols().is_empty() {
            return Ok(());
        }
        let unnamed = new.symbols().filter(|symbol| symbol.number().is_some()).map(|symbol| {
            let (name, origin) = (symbol.name_span(), self.offsets.origin(symbol.span().start()));
            let is_written = matches!(Key::of(new.text(name)), Key::Numbered(_));
            let inherited = origin.and_then(|offset| self.old.symbol_at(offset)?.number());
            Unnamed {
                written: is_written.then_some(name),
                claim: symbol.number().filter(|_| is_written),
                inherited,
            }
        });
        let uses =
            new.mentions(Sigil::Symbol).filter(|name| !name.is_definition()).filter_map(|name| {
                let Key::Numbered(number) = name.key() else { return None };
                Some((name.span(), number))
            });
        let before = old.iter().map(|&(number, _)| number);
        mending.extend(self.renumber(&unnamed.collect::<Vec<_>>(), uses.collect(), before, '@')?);
        Ok(())
    }

    /// Where the same definitions stand in the same order as `before`, any gaps stay.
    fn renumber(
        &self,
        unnamed: &[Unnamed],
        uses: Vec<(Span, u64)>,
        before: impl Iterator<Item = u64>,
        sigil: char,
    ) -> Result<Splices> {
        let mut places = Map::<u64, usize>::default();
        for (place, definition) in unnamed.iter().enumerate() {
            if let Some(number) = definition.claim
                && places.insert(number, place).is_some()
            {
                let error = Diagnostic::error(
                    "redefinition",
                    format!("`{sigil}{number}` is defined twice"),
                );
                return Err(error.at(definition.written.unwrap_or_default(), "defined again here"));
            }
        }
        for (place, definition) in
            unnamed.iter().enumerate().filter(|(_, each)| each.claim.is_none())
        {
            definition.inherited.map(|number| places.entry(number).or_insert(place));
        }
        let mut renumbered = Vec::new();
        for (name, number) in uses {
            renumbered.push((
                name,
                number,
                *places.get(&number).ok_or_else(|| self.new.undefined(name))?,
            ));
        }
        if before.map(|number| places.get(&number).copied()).eq((0..unnamed.len()).map(Some)) {
            return Ok(Splices::new());
        }
        let definitions = unnamed.iter().enumerate().filter_map(|(place, definition)| {
            let written = definition.written?;
            let digits = self
                .new
                .text(written)
                .strip_prefix(&[sigil as u8])
                .unwrap_or(self.new.text(written));
            Some((written, crate::syntax::text::decimal(digits)?, place))
        });
        let changed =
            definitions.chain(renumbered).filter(|&(_, number, place)| number != place as u64);
        let respelt = changed.map(|(span, _, place)| {
            let has_sigil = self.new.source[span.start()] == sigil as u8;
            let digits = Span::new(span.start() + usize::from(has_sigil), span.end());
            (digits, place.to_string().into_bytes())
        });
        Ok(respelt.collect())
    }
}
