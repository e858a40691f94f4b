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
use crate::edit::Editor;
use crate::edit::splice::Rewrite;
use crate::format::marker::parse_unless_opted_out;
use crate::options::Options;

/// What a pass has to say besides its changes.
#[derive(Default)]
struct Notes {
    matched: Vec<Name>,
}

/// Runs `pass`, and brings llgraft's own lines up to date.
fn edited<'s>(
    source: &'s [u8],
    options: &Options,
    pass: impl FnOnce(&mut Editor<'_, 's>, &mut Notes) -> Result<()>,
) -> Result<Rewrite<'s>> {
    let Some(module) = parse_unless_opted_out(source)? else {
        return Ok(Rewrite::opted_out(source));
    };
    let (mut editor, mut notes) = (Editor::new(&module), Notes::default());
    pass(&mut editor, &mut notes).map_err(|error| module.locate(error))?;
    let mut rewrite = refreshed(&module, editor.finish()?, options)?;
    rewrite.matched = notes.matched;
    Ok(rewrite)
}
