//! The editor, and the changes that any view can have.

use super::attributes::GroupChanges;
use super::change::{Change, Trust};
use super::clone::Clones;
use super::definitions::Additions;
use super::forward::Forwards;
use super::header::{Conventions, HeaderWords};
use super::layout::{self, Style};
use super::parameters::ParameterChanges;
use super::phis::FlowChanges;
use super::rename::Renames;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::{Key, Module, SymbolId, View};
use crate::{Map, Set};
use std::fmt::Display;
use std::ops::Range;

/// Collects changes to one module. The [module's documentation](crate::edit) has an example.
///
/// Each method fails with the code `foreign-view` if it is given a view of another module.
#[derive(derive_more::Debug)]
#[must_use]
#[debug("Editor {{ module: {module:?}, .. }}")]
pub struct Editor<'m, 's> {
    pub(super) module: &'m Module<'s>,
    pub(super) style: Style,
    pub(super) changes: Vec<Change>,
    /// What is to go. The commas and blanks that go with each depend on its neighbours.
    pub(super) removals: Vec<(Span, Trust)>,
    /// The views among `removals`.
    pub(super) removed: Set<Span>,
    /// The results of erased instructions, by function.
    pub(super) erased: Map<SymbolId, Set<Key<'static>>>,
    pub(super) flows: Map<SymbolId, FlowChanges>,
    pub(super) clones: Clones,
    pub(super) parameters: Map<SymbolId, ParameterChanges>,
    /// The new type of each function whose parameters have changed.
    pub(super) changed_types: Map<SymbolId, String>,
    /// The names that were removed and then added again.
    pub(super) redefined: Set<Vec<u8>>,
    pub(super) forwards: Forwards,
    pub(super) conventions: Conventions,
    pub(super) renames: Renames,
    pub(super) groups: GroupChanges,
    pub(super) additions: Additions,
    pub(super) header_words: HeaderWords,
    pub(super) imports: super::import::Imports<'m>,
}

impl<'m, 's> Editor<'m, 's> {
    /// An editor with no changes.
    pub fn new(module: &'m Module<'s>) -> Self {
        Self {
            module,
            style: Style::of(module),
            changes: Vec::new(),
            removals: Vec::new(),
            removed: Set::default(),
            erased: Map::default(),
            flows: Map::default(),
            clones: Clones::default(),
            parameters: Map::default(),
            changed_types: Map::default(),
            redefined: Set::default(),
            forwards: Forwards::default(),
            conventions: Conventions::default(),
            renames: Renames::default(),
            groups: GroupChanges::default(),
            additions: Additions::default(),
            header_words: HeaderWords::default(),
            imports: Default::default(),
        }
    }

    /// The module that it edits.
    pub fn module(&self) -> &'m Module<'s> {
        self.module
    }

    /// Puts `text` in the place of `view`. An instruction's text includes its `%name =`.
    pub fn replace(&mut self, view: impl View, text: impl Display) -> Result<()> {
        let span = self.span_of(&view)?;
        self.splice(span.range(), text)
    }

    /// Puts `text` before `view`: on lines of its own if `view` starts a line, and otherwise with a
    /// space between.
    pub fn insert_before(&mut self, view: impl View, text: impl Display) -> Result<()> {
        let change = self.style.before(self.module, self.span_of(&view)?, &text.to_string());
        self.changes.push(change);
        Ok(())
    }

    /// Puts `text` after `view`: on lines of its own if `view` has its lines to itself, and otherwise
    /// with a space between.
    pub fn insert_after(&mut self, view: impl View, text: impl Display) -> Result<()> {
        let change = self.style.after(self.module, self.span_of(&view)?, &text.to_string());
        self.changes.push(change);
        Ok(())
    }

    /// Removes `view`. An item of a list takes its comma with it, and what stands alone on its lines
    /// takes those lines, with the comment at their end.
    ///
    /// An attribute that is written in a group goes for all users of the group; see
    /// [`remove_attribute`](Self::remove_attribute).
    pub fn remove(&mut self, view: impl View) -> Result<()> {
        self.span_of(&view).map(|span| self.remove_span(span))
    }

    pub(crate) fn remove_span(&mut self, span: Span) {
        self.removed.insert(span);
        self.removals.push((span, Trust::Check));
    }

    /// As `write`, for what no number depends on.
    pub(crate) fn remove_unchecked(&mut self, span: Span) {
        self.removals.push((span, Trust::Sound));
    }

    /// Removes an entity, but leaves the comments within it and after it.
    pub(crate) fn remove_code(&mut self, entity: Span) {
        match self.style.only_comments(self.module, entity) {
            Some(change) => self.changes.push(change),
            None => self.remove_span(entity),
        }
    }

    /// Puts `text` in the place of any bytes, for what no view covers. An empty range inserts.
    ///
    /// # Errors
    /// If the range is not within the source.
    pub fn splice(&mut self, range: Range<usize>, text: impl Display) -> Result<()> {
        if self.module.source.get(range.clone()).is_none() {
            return Err(Diagnostic::error(
                "bad-edit",
                format!("the bytes {range:?} are not in the module"),
            ));
        }
        let span = Span::new(range.start, range.end);
        let indent = layout::indent_at(self.module.source, span.start());
        let text = self.style.within_line(&text.to_string(), indent);
        self.changes.push(Change::new(span, text, Trust::Check));
        Ok(())
    }

    /// A pointer type in the module's style: `ptr addrspace(1)`, or `i32 addrspace(1)*`.
    pub fn pointer_type(&self, pointee: impl Display, address_space: u32) -> String {
        let space = match address_space {
            0 => String::new(),
            _ => format!(" addrspace({address_space})"),
        };
        match self.module.has_opaque_pointers() {
            true => format!("ptr{space}"),
            false => format!("{pointee}{space}*"),
        }
    }

    pub(super) fn span_of(&self, view: &impl View) -> Result<Span> {
        let range = view.range();
        self.require_own(view.module()).map(|()| Span::new(range.start, range.end))
    }

    pub(super) fn require_own(&self, module: &Module<'_>) -> Result<()> {
        match std::ptr::addr_eq(module, self.module) {
            true => Ok(()),
            false => Err(Diagnostic::error("foreign-view", "this view is of another module")),
        }
    }

    pub(super) fn refusal(&self, place: Span, message: impl Into<String>) -> Diagnostic {
        self.module.locate(Diagnostic::error("bad-edit", message).at(place, "here"))
    }

    /// A change whose text llgraft made. The result is verified, but not renumbered.
    pub(crate) fn write(&mut self, span: Span, text: impl Into<Vec<u8>>) {
        self.changes.push(Change::new(span, text, Trust::Sound));
    }
}
