//! One run of a pass: its editor, and which of its items to change.

use crate::base::diagnostic::Result;
use crate::edit::Editor;
use crate::ir::{Pointers, Types};
use crate::syntax::{Body, Instruction, Local, Module, Type, View};
use std::ops::Range;

pub(super) struct Cut<'m> {
    pub module: &'m Module<'m>,
    pub editor: Editor<'m, 'm>,
    /// How many items there have been so far.
    pub count: usize,
    picked: Range<usize>,
    types: Types<'m>,
}

impl<'m> Cut<'m> {
    pub fn new(module: &'m Module<'m>, picked: Range<usize>) -> Self {
        let (editor, types) = (Editor::new(module), Types::new(module, Pointers::AsWritten));
        Self { module, editor, count: 0, picked, types }
    }

    /// Whether to change the next item. What is an item must not depend on the answers.
    pub fn pick(&mut self) -> bool {
        self.count += 1;
        self.picked.contains(&(self.count - 1))
    }

    /// Each view is an item, which is removed if it is picked.
    pub fn remove_some(&mut self, views: impl IntoIterator<Item = impl View>) -> Result<()> {
        views
            .into_iter()
            .try_for_each(|view| if self.pick() { self.editor.remove(view) } else { Ok(()) })
    }

    /// What cannot be read has no items.
    pub fn bodies(&self) -> impl Iterator<Item = Body<'m>> + use<'m> {
        self.module.functions().filter(|it| it.is_definition()).filter_map(|it| it.body().ok())
    }

    pub fn each_instruction(
        &mut self,
        mut visit: impl FnMut(&mut Self, Instruction<'_>) -> Result<()>,
    ) -> Result<()> {
        self.bodies().try_for_each(|body| body.instructions().try_for_each(|it| visit(self, it)))
    }

    pub fn zero(&mut self, ty: Option<Type<'_>>) -> &'static str {
        ty.and_then(|ty| self.types.of(ty).ok()).map_or("undef", |ty| ty.zero())
    }

    pub fn is_same(&mut self, first: Option<Type<'_>>, second: Option<Type<'_>>) -> bool {
        let [first, second] = [first, second].map(|ty| self.types.of(ty?).ok());
        first.is_some() && first == second
    }

    /// Gives the users of a local that goes the null value of its type.
    pub fn zero_uses(&mut self, local: Option<Local<'_>>) -> Result<()> {
        let Some(local) = local else { return Ok(()) };
        let zero = self.zero(local.ty().ok());
        self.editor.replace_uses(local, zero)
    }
}
