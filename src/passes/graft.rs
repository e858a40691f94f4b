//! Takes llgraft's old lines out and puts new ones in. Every rewrite of own lines goes through here,
//! which is why a rerun gives what a first run on the stripped file would.

use super::new_lines::{NewLines, Style};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::{line_ending, starts_line};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::edit::{Patch, Rewrite};
use crate::format::marker::{LineKind, OwnLine};
use crate::kernel::{Mark, Marked};
use crate::options::{Emit, Keep, Options};
use crate::syntax::{Module, Symbol, SymbolId};
use crate::target::{Family, Triple};

/// What becomes of a symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// It is the user's.
    Foreign,
    /// An own line that stays where it is.
    Kept,
    /// An own line that goes, with its entries in the used lists.
    Removed,
}

/// A payload that has lost its marker, and is out of date.
pub(super) type Stale = (SymbolId, Emit);

pub(super) struct Graft<'m, 's> {
    pub module: &'m Module<'s>,
    pub own: Vec<OwnLine>,
    pub fates: Vec<Fate>,
    pub family: Option<Family>,
    /// With no triple, whether a kernel's calling convention says AMDGPU.
    pub has_amdgpu_kernel: bool,
    pub style: Style,
    /// None of them is empty.
    pub blocks: Vec<NewLines>,
    pub patch: Patch<'m, 's>,
    /// The text of the used lists that llgraft makes, in pieces. They stand after the other lines.
    pub new_lists: Vec<Vec<u8>>,
    /// For a name that is defined twice and first by a removed line, the definition that stays.
    survivors: Map<SymbolId, SymbolId>,
}

impl<'m, 's> Graft<'m, 's> {
    /// llgraft's used lists are always made anew; `remove` picks among its other lines.
    pub fn new(
        module: &'m Module<'s>,
        own: Vec<OwnLine>,
        options: &Options,
        remove: impl Fn(&OwnLine) -> bool,
    ) -> Self {
        let mut fates = vec![Fate::Foreign; module.symbols().len()];
        for line in &own {
            fates[line.id] = if line.kind == LineKind::Used || remove(line) {
                Fate::Removed
            } else {
                Fate::Kept
            };
        }
        let redefined = module.redefined_variables().iter().copied();
        let survivors = redefined.filter(|&(_, later)| fates[later] != Fate::Removed).collect();
        let family = Triple::of(module, options).map(|triple| triple.family);
        // Lines of ours that were moved to the top must not decide the line ending.
        let first_foreign = own.iter().fold(module.whole().start(), |at, line| {
            if line.span.start() == at { line.span.end() } else { at }
        });
        let sample = if first_foreign < module.source.len() {
            &module.source[first_foreign..]
        } else {
            module.source
        };
        let style = Style::new(module, family.unwrap_or(Family::Other), line_ending(sample));
        Self {
            module,
            own,
            fates,
            family,
            has_amdgpu_kernel: false,
            style,
            blocks: Vec::new(),
            patch: Patch::new(module),
            new_lists: Vec::new(),
            survivors,
        }
    }

    pub fn note_kernels(&mut self, kernels: &[Marked]) {
        self.has_amdgpu_kernel = kernels.iter().any(|kernel| kernel.marks.has(Mark::AmdgpuKernel));
    }

    /// Puts `lines` after those that were added before.
    pub fn add(&mut self, lines: NewLines) {
        if !lines.text.is_empty() {
            self.blocks.push(lines);
        }
    }

    /// The definition of this name that the result will still hold, if there is one.
    pub fn survivor(&self, id: SymbolId) -> Option<SymbolId> {
        if self.fates[id] == Fate::Removed { self.survivors.get(&id).copied() } else { Some(id) }
    }

    #[inline]
    pub fn holder_of(&self, name: &[u8]) -> Option<Symbol<'m>> {
        Some(Symbol::new(self.module, self.survivor(self.module.symbol_named(name)?)?))
    }

    /// Removes these as if they had their markers.
    pub fn take_back(&mut self, stale: &[Stale]) {
        if stale.is_empty() {
            return;
        }
        for &(id, kind) in stale {
            if std::mem::replace(&mut self.fates[id], Fate::Removed) == Fate::Foreign {
                self.own.push(OwnLine::unmarked(self.module, id, LineKind::Generated(kind)));
            }
        }
        self.own.sort_by_key(|line| line.id);
        self.survivors.retain(|_, later| self.fates[*later] != Fate::Removed);
    }

    /// Whether the file would use `ptr` without the lines that go.
    pub fn uses_opaque_pointers(&self) -> bool {
        let goes = |line: &&OwnLine| line.kind != LineKind::Used || self.is_wholly_ours(line.id);
        let removed =
            self.own.iter().filter(|line| self.fates[line.id] == Fate::Removed).filter(goes);
        self.module.uses_opaque_pointers(&removed.map(|line| line.span).collect::<Vec<_>>())
    }

    /// Writes a removed line again as it was, to be listed in `lists`.
    pub fn carry(
        &self,
        line: &OwnLine,
        lists: impl Iterator<Item = Keep>,
        lines: &mut NewLines,
    ) -> Result<()> {
        let module = self.module;
        let Some(variable) = Symbol::new(module, line.id).as_variable() else { return Ok(()) };
        let start = lines.text.len();
        lines.text.extend_from_slice(module.text(variable.span().to(line.comment(module))));
        lines.text.extend_from_slice(self.style.line_ending);
        let moved = |span: Span| {
            start + span.start() - variable.span().start()
                ..start + span.end() - variable.span().start()
        };
        let (ty, space) = (variable.type_and_value().0, variable.address_space()?);
        lists.for_each(|list| lines.list(list, moved(variable.name_span()), moved(ty), space));
        Ok(())
    }

    pub fn finish(mut self) -> Result<Rewrite<'s>> {
        self.update_used_lists()?;
        let Self { module, mut own, fates, style, blocks, mut patch, new_lists, .. } = self;
        let (source, ending) = (module.source, style.line_ending);
        own.retain(|line| fates[line.id] != Fate::Foreign);

        // New lines take the place of the first removed one among those that end the file.
        let (mut at, mut block_start) = (source.len(), source.len());
        for line in own.iter().rev() {
            if line.span.end() != block_start || !starts_line(source, line.span.start()) {
                break;
            }
            block_start = line.span.start();
            at = if fates[line.id] == Fate::Removed { block_start } else { at };
        }

        // A file with no final line ending is edited as if it had one, which is then left off.
        let is_new = !blocks.is_empty() || !new_lists.is_empty();
        let is_open =
            !module.whole().is_empty() && !source.ends_with(b"\n") && !source.ends_with(ending);
        if is_open && is_new && at == source.len() {
            patch.put(Span::empty(at), ending);
        }
        for text in blocks.into_iter().map(|lines| lines.text).chain(new_lists) {
            patch.put(Span::empty(at), text);
        }
        for line in own.iter().filter(|line| fates[line.id] == Fate::Removed) {
            patch.put(line.span, []);
        }
        Ok(patch.finish().without_final(if is_open { ending } else { &[] }))
    }
}

pub(super) fn name_taken(holder: Symbol<'_>) -> Diagnostic {
    let name = Quoted(holder.module().text(holder.name_span()));
    Diagnostic::error("name-taken", format!("{name} already exists, and is not llgraft's"))
        .at(holder.name_span(), "a host would read this in its place")
        .with_help("rename or delete it, and run llgraft again")
}
