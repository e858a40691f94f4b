//! Finds the embedded payloads in what a build leaves behind.

#[cfg(feature = "elf")]
mod binary;
mod image;
mod ptx;

use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result, Severity, located};
use crate::base::name::{Name, Quoted, symbol_of};
use crate::base::parts::parts;
use crate::format::marker::{ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX, with_stray_lines_moved};
use crate::format::{AbiHash, DecodeError, InfoPayload, LayoutPayload};
use crate::syntax::Module;
use image::Origin;

pub use image::Image;

/// A size that is only declared costs no bytes in the file, so it must be bounded. Payloads end in
/// few zeros.
const ZERO_FILL_LIMIT: usize = 4096;

/// The payloads that a file holds for one kernel.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Embedded {
    /// The kernel's symbol: that of its payloads, less the suffix.
    name: Name,
    /// Its `_kernel_info`.
    info: Option<InfoPayload>,
    /// Its `_kernel_layout`.
    layout: Option<LayoutPayload>,
    /// Its `_kernel_abi_hash`.
    #[field(copy)]
    abi_hash: Option<AbiHash>,
}

/// The payloads of all the [images](decode_images) of a file, in their order.
///
/// ```
/// let source = b"define ptx_kernel void @k(i32 %n) { ret void }";
/// let module = llgraft::inject(source, &llgraft::Options::new())?.to_vec();
/// let kernels = llgraft::decode(&module)?;
/// assert_eq!(kernels[0].name().to_string(), "k");
/// assert!(kernels[0].info().is_some());
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// As for [`decode_images`], and if there are no payloads but an image could not be read.
pub fn decode(file: &[u8]) -> Result<Vec<Embedded>> {
    let (mut kernels, mut unread) = (Vec::new(), None);
    for image in decode_images(file)? {
        kernels.extend(image.kernels);
        unread = unread.or(image.unread);
    }
    match unread {
        Some(warning) if kernels.is_empty() => Err(warning.with_severity(Severity::Error)),
        _ => Ok(kernels),
    }
}

/// Reads the payloads in IR text or in PTX. With the `elf` feature it also reads ELF files, static
/// libraries, offload bundles and offload binaries, and these inside one another.
///
/// A file with code of its own is the first image, and has no target.
///
/// ```
/// let ptx = b".version 8.0\n.target sm_80\n.global .b8 k_kernel_info[4] = {3, 0, 0, 0};\n";
/// let images = llgraft::decode_images(ptx)?;
/// assert_eq!(images[0].kernels()[0].name().to_string(), "k");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `file` is none of these, or it or a payload is damaged.
pub fn decode_images(file: &[u8]) -> Result<Vec<Image>> {
    #[cfg(feature = "elf")]
    if let Some(images) = binary::read(file) {
        return images;
    }
    read_text(file, &Origin::default())
}

fn read_text(file: &[u8], origin: &Origin) -> Result<Vec<Image>> {
    let read = |text, reader: fn(&[u8], &mut Found) -> Result<()>| {
        let mut found = Found::default();
        located(text, |_| reader(text, &mut found)).map(|_| found.into_kernels())
    };
    if ptx::is_ptx(file) {
        return Ok(vec![origin.read("ptx", read(file, ptx::read)?)]);
    }
    let mut images = Vec::new();
    let mended = with_stray_lines_moved(file);
    for part in parts(mended.as_deref().unwrap_or(file))? {
        let kernels = read(part.text(), read_ir).map_err(|error| part.locate(error))?;
        let target = part.name().or(origin.target.as_ref()).cloned();
        images.push(Origin { target, ..origin.clone() }.read("ir", kernels));
    }
    Ok(images)
}

#[derive(Default)]
struct Found(Map<Name, Embedded>);

fn is_payload(symbol: &[u8]) -> bool {
    [INFO_SUFFIX, LAYOUT_SUFFIX, ABI_HASH_SUFFIX]
        .iter()
        .any(|suffix| symbol.ends_with(suffix.as_bytes()))
}

impl Found {
    fn into_kernels(self) -> Vec<Embedded> {
        self.0.into_values().collect()
    }

    /// `bytes` is `None` if the symbol's contents cannot be read.
    fn add(&mut self, symbol: &[u8], bytes: Option<&[u8]>) -> Result<()> {
        let damaged = |error: DecodeError| {
            Diagnostic::error("damaged-payload", format!("{}: {error}", Quoted(symbol)))
        };
        let bytes = bytes.ok_or_else(|| damaged(DecodeError::new("its bytes cannot be read")))?;
        if let Some(kernel) = symbol.strip_suffix(INFO_SUFFIX.as_bytes()) {
            self.kernel(kernel).info = Some(InfoPayload::decode(bytes).map_err(damaged)?);
        } else if let Some(kernel) = symbol.strip_suffix(LAYOUT_SUFFIX.as_bytes()) {
            self.kernel(kernel).layout = Some(LayoutPayload::decode(bytes).map_err(damaged)?);
        } else if let Some(kernel) = symbol.strip_suffix(ABI_HASH_SUFFIX.as_bytes()) {
            self.kernel(kernel).abi_hash = Some(AbiHash::decode(bytes).map_err(damaged)?);
        }
        Ok(())
    }

    fn kernel(&mut self, name: &[u8]) -> &mut Embedded {
        self.0.entry(name.into()).or_insert_with(|| Embedded {
            name: name.into(),
            info: None,
            layout: None,
            abi_hash: None,
        })
    }
}

fn read_ir(source: &[u8], found: &mut Found) -> Result<()> {
    let module = Module::parse(source)?;
    for variable in module.variables().filter(|it| it.is_definition() && is_payload(&it.name())) {
        let bytes = variable.bytes(variable.range().len() + ZERO_FILL_LIMIT);
        let added = found.add(symbol_of(&variable.name()), bytes.as_deref());
        added.map_err(|error| error.at(variable.name_span(), "here"))?;
    }
    Ok(())
}
