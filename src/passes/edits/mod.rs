//! The rewrites of `llgraft edit`. Each reads through `syntax` and changes through `edit`, as a user's
//! own pass would.

pub(super) mod annotations;
mod attribute;
mod internalize;
mod lower_args;
mod mark;
mod rename;

pub(crate) use annotations::{annotate_grid_constants, remove_kernel_pairs};
pub use attribute::{AttributeEdit, edit_attributes};
pub use internalize::internalize;
pub use lower_args::lower_arguments;
pub use mark::{MarkStyle, mark_kernels};
pub use rename::rename;
pub(crate) use rename::rename_symbol;

use super::refresh::refreshed;
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::edit::splice::Rewrite;
use crate::edit::{Editor, Report};
use crate::format::marker::parse_unless_opted_out;
use crate::options::Options;
use crate::syntax::Input;

/// Of the names and patterns that a pass was given, those that the module has.
#[derive(Debug, Default)]
pub struct Matched(Vec<Name>);

impl Report for Matched {
    fn append(&mut self, later: Self, _: Option<&Name>) {
        self.0.extend(later.0);
    }
}

impl Rewrite<'_, Matched> {
    /// Of the names and patterns that the pass was given, those that the module has.
    pub fn matched(&self) -> &[Name] {
        &self.report.0
    }
}

/// Runs `pass` unless the module opts out, and then brings llgraft's own lines up to date.
fn edited<'s>(
    input: Input<'_, 's>,
    options: &Options,
    pass: impl FnOnce(&mut Editor<'_, 's>, &mut Matched) -> Result<()>,
) -> Result<Rewrite<'s, Matched>> {
    let Some(module) = parse_unless_opted_out(input)? else {
        return Ok(Rewrite::opted_out(input.source));
    };
    let (mut editor, mut matched) = (Editor::new(&module), Matched::default());
    pass(&mut editor, &mut matched).map_err(|error| module.locate(error))?;
    Ok(refreshed(&module, editor.finish()?, options)?.reporting(matched))
}
