//! Reads the edited text again, where it changed, and finds what must be mended there.

use super::change::{Change, Trust};
use super::layout;
use super::offsets::Offsets;
use super::splice::Rewrite;
use super::splice::Splices;
use crate::base::diagnostic::Label;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parallel;
use crate::base::span::Span;
use crate::syntax::{AttributeGroup, Function, Key, Mention, Module, Opcode, Sigil, Symbol};
use crate::verify::new_errors;

/// Errors are about the new text.
pub(super) struct Checker<'a> {
    pub old: &'a Module<'a>,
    pub new: &'a Module<'a>,
    pub offsets: &'a Offsets,
}

const SIGILS: [Sigil; 5] =
    [Sigil::Symbol, Sigil::Percent, Sigil::Node, Sigil::Group, Sigil::Comdat];

impl Checker<'_> {
    pub fn run(&self) -> Result<Splices> {
        let new = self.new;
        if let Some(&(first, again)) =
            new.redefined_variables().get(self.old.redefined_variables().len())
        {
            return Err(new.redefinition(first, again));
        }
        let lost: Vec<_> =
            SIGILS.into_iter().filter(|&sigil| self.loses_definition(sigil)).collect();
        let symbols: Vec<_> =
            new.symbols().filter(|symbol| self.offsets.touch(symbol.span())).collect();
        let bytes: usize = symbols.iter().map(|symbol| symbol.span().len()).sum();
        let threads = parallel::threads_for(bytes.saturating_mul(16));
        let mut mending = Splices::new();
        for mended in
            parallel::map(symbols.into_iter(), threads, |symbol| self.check_symbol(symbol))
        {
            mending.extend(mended?);
        }
        let is_in_symbol = |new_text: Span| {
            new.symbol_at(new_text.start())
                .is_some_and(|symbol| new_text.end() <= symbol.span().end())
        };
        if !self.offsets.to_check().all(|change| is_in_symbol(change.new)) {
            self.check_other_entities(&mut mending)?;
        }
        for sigil in lost {
            self.check_names(new.whole(), sigil)?;
        }
        self.check_block_addresses()?;
        self.renumber_symbols(&mut mending)?;
        Ok(mending)
    }

    /// Fails on the first error that the mended text has and the old module has not.
    pub fn verify(&self, mending: &Splices) -> Result<()> {
        let first = |new: &Module<'_>, changed: Vec<_>| {
            new_errors(self.old, new, &changed).into_iter().next()
        };
        if mending.is_empty() {
            return first(self.new, self.offsets.changed().map(Span::range).collect())
                .map_or(Ok(()), Err);
        }
        let splices =
            mending.iter().map(|(span, text)| Change::new(*span, text.clone(), Trust::Sound));
        let mut splices = Vec::from_iter(splices);
        splices.sort_by_key(|splice| (splice.span.start(), splice.span.end()));
        let (mended, text) =
            (Offsets::new(&splices), Rewrite::new(self.new.source, mending.clone()).to_vec());
        // The mending has moved the changes, so all is verified.
        let Some(error) = first(&Module::parse(&text)?, Vec::from_iter(Some(0..text.len()))) else {
            return Ok(());
        };
        let moved = |found: Diagnostic, label: &Label| {
            found.at(
                mended.old_span(Span::new(label.range().start, label.range().end)),
                label.text(),
            )
        };
        Err(error.labels().iter().fold(Diagnostic::error(error.code(), error.message()), moved))
    }

    /// Whether text that is gone defined a name of this kind. Locals are checked by function.
    fn loses_definition(&self, sigil: Sigil) -> bool {
        let old = self.old;
        self.offsets.to_check().filter(|change| !change.old.is_empty()).any(|change| {
            let is_in_body = |symbol: Symbol<'_>| {
                let body = symbol.as_function().and_then(|function| function.body_range());
                body.is_some_and(|body| {
                    body.contains(&change.old.start()) && change.old.end() < body.end
                })
            };
            !old.symbol_at(change.old.start()).is_some_and(is_in_body)
                && old.mentions_in(change.old.range(), sigil).any(|name| name.is_definition())
        })
    }

    fn check_symbol(&self, symbol: Symbol<'_>) -> Result<Splices> {
        SIGILS.into_iter().try_for_each(|sigil| self.check_names(symbol.span(), sigil))?;
        symbol.qualifiers()?;
        if symbol.qualifier("comdat")?.is_some() && symbol.comdat()?.is_none() {
            return Err(self.new.undefined(symbol.name_span()));
        }
        if let Some(variable) = symbol.as_variable() {
            variable.ty()?.form()?;
            variable.initializer()?.map(|value| value.form()).transpose()?;
        }
        symbol.as_alias().map(|alias| alias.target()).transpose()?;
        symbol.as_function().map_or(Ok(Splices::new()), |function| self.check_function(function))
    }

    fn check_function(&self, function: Function<'_>) -> Result<Splices> {
        function.return_type()?;
        let body = function.body()?;
        // A new comment after an instruction may hide what used to be its end.
        let is_touched = |span: Span| {
            self.offsets.touch(Span::new(span.start(), self.new.code_after(span.end())))
        };
        for instruction in body.instructions().filter(|each| is_touched(each.span())) {
            let word = instruction.word().span();
            // A change that only ends where the word starts, such as a new name, leaves it as it was.
            let rest = Span::new(word.end().min(word.start() + 1), word.end());
            let is_new = self.offsets.change_at(word.start()).is_some() || self.offsets.touch(rest);
            if instruction.opcode() != Opcode::Unknown || is_new {
                instruction.check_shape()?;
            }
        }
        for record in body.debug_records().filter(|record| self.offsets.touch(record.span())) {
            record.operands()?;
        }
        body.verify_blocks()?;
        self.renumber_locals(&body)
    }

    /// A `blockaddress` that has changed may name a block that its function lacks.
    fn check_block_addresses(&self) -> Result<()> {
        let new = self.new;
        for reference in new.block_references() {
            let name = reference.name;
            let end_of_function =
                new.code_before(name.start()).and_then(|comma| new.code_before(comma));
            let is_changed =
                end_of_function.is_some_and(|at| self.offsets.touch(Span::new(at, name.end())));
            let function = reference.function.and_then(|id| Symbol::new(new, id).as_function());
            let key = Key::of(new.text(name));
            // Numbers are still the old ones here.
            if let (true, Some(function), Key::Named(_)) = (is_changed, function, &key) {
                let body = function.body()?;
                if body.find(&key).is_none() && !body.labels_are_names() {
                    return Err(new.undefined(name));
                }
            }
        }
        Ok(())
    }

    fn check_other_entities(&self, mending: &mut Splices) -> Result<()> {
        let new = self.new;
        let check_names =
            |span| SIGILS.into_iter().try_for_each(|sigil| self.check_names(span, sigil));
        for node in new.nodes().filter(|node| self.offsets.touch(node.span())) {
            node.operands()?;
            check_names(node.span())?;
        }
        for list in new.named_metadata().filter(|list| self.offsets.touch(list.span())) {
            list.operands()?;
            check_names(list.span())?;
        }
        for named in new.named_types().filter(|named| self.offsets.touch(named.span())) {
            named.ty()?.form()?;
            check_names(named.span())?;
        }
        let mut empty = Vec::new();
        for group in new.attribute_groups().filter(|group| self.offsets.touch(group.span())) {
            empty.extend(group.attributes()?.is_empty().then_some(group));
        }
        self.remove_groups(&empty, mending);
        Ok(())
    }

    /// LLVM refuses a group with nothing in it.
    fn remove_groups(&self, empty: &[AttributeGroup<'_>], mending: &mut Splices) {
        if empty.is_empty() {
            return;
        }
        let mut staying =
            self.new.attribute_groups().map(|group| (group.id(), group.span())).collect::<Vec<_>>();
        staying.retain(|&(_, span)| !empty.iter().any(|group| group.span() == span));
        let staying: crate::Set<_> = staying.into_iter().map(|(id, _)| id).collect();
        let gone: crate::Set<_> =
            empty.iter().map(AttributeGroup::id).filter(|id| !staying.contains(id)).collect();
        let uses = self
            .new
            .mentions(Sigil::Group)
            .filter(|name| !name.is_definition() && name.id().is_some_and(|id| gone.contains(&id)));
        let spans = uses.map(|name| name.span()).chain(empty.iter().map(AttributeGroup::span));
        mending.extend(layout::taking_out(self.new, spans));
    }

    /// A name that was not defined before either, and that the caller did not write, is not the changes' fault.
    fn check_names(&self, span: Span, sigil: Sigil) -> Result<(), Diagnostic> {
        let is_new_fault = |name: &Mention<'_>| {
            !name.is_defined_in(self.new, sigil)
                && (name.is_defined_in(self.old, sigil)
                    || self.offsets.change_at(name.span().start()).is_some_and(|it| it.needs_check))
        };
        let mut faults = self.new.mentions_in(span.range(), sigil).filter(is_new_fault);
        let fault = faults.find(|name| sigil != Sigil::Percent || !self.is_local(name));
        fault.map_or(Ok(()), |name| Err(self.new.undefined(name.span())))
    }

    /// Whether a `%name` that is no type is meant as a local. Each function that changed checks its own.
    fn is_local(&self, name: &Mention<'_>) -> bool {
        let function = name.enclosing_symbol().and_then(|symbol| symbol.as_function());
        let was_type = name.is_defined_in(self.old, Sigil::Percent);
        match function {
            Some(function) if was_type => {
                function.body().is_ok_and(|body| body.find(&name.key()).is_some())
            }
            Some(function)
                if function
                    .body_range()
                    .is_some_and(|body| body.contains(&name.span().start())) =>
            {
                true
            }
            Some(function) => function.parameters().is_ok_and(|all| {
                all.iter().any(|each| {
                    each.span().end() == name.span().end()
                        && each.ty().range() != Some(name.range())
                })
            }),
            None => self.new.block_references().iter().any(|block| block.name == name.span()),
        }
    }
}
