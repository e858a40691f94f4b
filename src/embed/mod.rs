//! Puts constants that describe kernels into a module, takes them out, and reads them back from a build.

mod cl_tables;
pub(crate) mod companions;
mod conflict;
mod custom;
mod decode;
pub(crate) mod format;
mod graft;
mod inject;
mod keep_alive;
mod new_lines;
pub(crate) mod refresh;
mod still_used;
mod unmarked;

use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::Name;
use crate::base::parts::framing;
use crate::comments::marker::{
    LineKind, OwnLine, own_lines, parse_unless_opted_out, with_stray_lines_moved,
};
use crate::edit::each_part::rewrite_parts;
use crate::edit::{Report, Rewrite};
use crate::options::Options;
use crate::syntax::{Input, Module, is_opted_out};
pub(crate) use cl_tables::refresh_cl_tables;
pub use cl_tables::{ClTables, cl_tables};
pub use decode::{Embedded, Image, decode, decode_images};
pub use format::{AbiHash, DecodeError, InfoPayload, InfoType, LayoutArgument, LayoutPayload};
use graft::Graft;
pub use inject::Kernels;
pub(crate) use refresh::{refresh_payloads, refreshed};

/// Embeds a description of each kernel, and brings those of an earlier run up to date.
///
/// The new lines stand at the end of the file, or of each of its [modules](crate::parts). Apart from
/// the count and the entries of an existing used list, no other byte changes, unless a stale description
/// has lost its marker and is taken back. A file with the comment `; llgraft: off` is left as it is.
///
/// ```
/// let source = b"define ptx_kernel void @scale(ptr %x, float %by) { ret void }\n";
/// let output = llgraft::inject(source, &llgraft::Options::new())?;
/// assert!(output.to_text()?.contains("@scale_kernel_info = "));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `source` is not LLVM IR text, is damaged, or has a malformed used list, if another symbol has
/// the name of a description, and if the user's code names a global that would go.
pub fn inject<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    options: &Options,
) -> Result<Rewrite<'s, Kernels>> {
    let input = input.into();
    let output =
        match framing(input.source).is_some() && is_opted_out(input.source) {
            true => Rewrite::opted_out(input.source),
            false => rewrite(input, options, |input, options, warnings| {
                match parse_unless_opted_out(input)? {
                    Some(module) => inject::inject(&module, options, warnings),
                    None => Ok(Rewrite::opted_out(input.source)),
                }
            })?,
        };
    options.check_kernel_count(usize::from(!output.report.is_empty()))?;
    Ok(output)
}

/// Removes all that llgraft added, which gives back the original file byte for byte.
///
/// ```
/// let source = b"define ptx_kernel void @k() { ret void }\n";
/// let injected = llgraft::inject(source, &llgraft::Options::new())?.to_vec();
/// assert_eq!(llgraft::strip(&injected)?.to_vec(), source);
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// As for [`inject`].
pub fn strip<'m, 's: 'm>(input: impl Into<Input<'m, 's>>) -> Result<Rewrite<'s>> {
    rewrite(input.into(), &Options::new(), |input, _, _| {
        let module = input.parse()?;
        let own = own_lines(&module);
        let rewrite = remove(&module, own.clone(), |_| true)?;
        still_used::check(&module, &own, &rewrite).map(|()| rewrite)
    })
}

/// Adds a constant array of bytes with external linkage, or replaces one that was added so.
///
/// It is placed and kept alive like llgraft's other globals. [`inject`] leaves it as it is, and
/// [`strip`] removes it.
///
/// ```
/// let source = b"target triple = \"nvptx64-nvidia-cuda\"\n";
/// let stamped = llgraft::add_constant(source, "build_id", b"4f2a", &llgraft::Options::new())?.to_vec();
/// assert!(String::from_utf8_lossy(&stamped).contains("constant [4 x i8] c\"4f2a\""));
/// assert_eq!(llgraft::strip(&stamped)?.to_vec(), source);
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// As for [`inject`], and if `name` is taken or cannot name a global.
pub fn add_constant<'s>(
    source: &'s [u8],
    name: impl Into<Name>,
    bytes: &[u8],
    options: &Options,
) -> Result<Rewrite<'s>> {
    let name = name.into();
    rewrite_parts(source, |part| {
        let (rewrite, _) = located(part.text(), |_| {
            custom::add_constant(&Module::parse(part.text())?, name.as_bytes(), bytes, options)
        })?;
        Ok(rewrite)
    })
}

type Pass<R> = for<'s> fn(Input<'_, 's>, &Options, &mut Vec<Diagnostic>) -> Result<Rewrite<'s, R>>;

fn rewrite<'s, R: Report>(
    input: Input<'_, 's>,
    options: &Options,
    pass: Pass<R>,
) -> Result<Rewrite<'s, R>> {
    match with_stray_lines_moved(input.source) {
        Some(mended) => Ok(rewrite(Input::from(&mended), options, pass)?.of(input.source)),
        None => rewrite_parts(input.source, |part| {
            rewrite_module(input.part(part.text()), options, pass)
        }),
    }
}

fn rewrite_module<'s, R>(
    input: Input<'_, 's>,
    options: &Options,
    pass: Pass<R>,
) -> Result<Rewrite<'s, R>> {
    let (source, marker) = match run(input, options, pass) {
        Err(error) if error.code() == "merge-conflict" => {
            (input.source, error.labels()[0].range().start)
        }
        outcome => return outcome,
    };
    let (sides, _) = located(source, |_| conflict::sides(source, marker))?;
    // Our side is the one that stays, with the kinds and the forced kernels of both.
    let theirs = Module::parse(&sides.theirs)?;
    let options = inject::with_remembered(&theirs, &own_lines(&theirs), options);
    Ok(run(Input::from(&sides.ours), &options, pass)?.of(source))
}

fn run<'s, R>(input: Input<'_, 's>, options: &Options, pass: Pass<R>) -> Result<Rewrite<'s, R>> {
    let (mut rewrite, warnings) = located(input.source, |warnings| pass(input, options, warnings))?;
    rewrite.warnings = warnings;
    Ok(rewrite)
}

fn remove<'s>(
    module: &Module<'s>,
    own: Vec<OwnLine>,
    which: impl Fn(&OwnLine) -> bool,
) -> Result<Rewrite<'s>> {
    Graft::new(module, own, &Options::new(), which).finish()
}

fn without_generated(source: &[u8]) -> Result<Vec<u8>> {
    let module = Module::parse(source)?;
    Ok(remove(&module, own_lines(&module), |line| line.kind != LineKind::Custom)?.to_vec())
}
