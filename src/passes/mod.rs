//! The rewrites of `llgraft edit`. Each reads through `syntax` and changes through `edit`, as a user's
//! own pass would.

pub(crate) mod annotations;
mod attribute;
mod genx;
mod internalize;
mod linkage;
mod lower_args;
mod mark;
mod prune;
mod rename;
mod skeleton;
mod strip_debug;

use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::comments::marker::parse_unless_opted_out;
use crate::edit::splice::Rewrite;
use crate::edit::{Editor, Report};
use crate::embed::refresh::refreshed;
use crate::options::Options;
use crate::syntax::Input;
pub(crate) use annotations::{annotate_grid_constants, remove_kernel_pairs};
pub use attribute::{AttributeEdit, edit_attributes};
pub use genx::{GenxEdit, edit_genx};
pub use internalize::internalize;
pub use linkage::set_linkage;
pub use lower_args::lower_arguments;
pub use mark::{MarkStyle, mark_kernels};
pub use prune::prune;
pub use rename::rename;
pub(crate) use rename::rename_symbol;
pub use skeleton::Skeleton;
pub use strip_debug::strip_debug;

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
