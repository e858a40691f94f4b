//! The kinds and descriptors that Intel's SPIR-V adaptor derives from the types of parameters.

use crate::syntax::{Type, TypeForm};

const GENERAL: u32 = 0;
const SAMPLER: u32 = 1;
const SURFACE: u32 = 2;

/// The kind and the descriptor of a parameter that has no `"VCArgumentKind"`.
pub(super) fn implied(ty: Type<'_>, is_media_block: bool) -> (u32, String) {
    let handle = match ty.form() {
        Ok(TypeForm::Target { name, numbers, .. }) => of_target_type(&name, &numbers),
        Ok(TypeForm::Pointer { address_space: 1 | 2, pointee }) => {
            let name = pointee.and_then(|pointee| pointee.name());
            name.and_then(|name| of_opencl_struct(&name).or_else(|| of_spirv_struct(&name)))
                .or(Some(Handle::Pointer))
        }
        _ => None,
    };
    match handle {
        Some(Handle::Surface("image2d", access)) if is_media_block => {
            (SURFACE, format!("image2d_media_block_t {access}"))
        }
        Some(Handle::Surface(shape, access)) => (SURFACE, format!("{shape}_t {access}")),
        Some(Handle::Sampler) => (SAMPLER, "sampler_t".into()),
        Some(Handle::Pointer) => (GENERAL, "svmptr_t".into()),
        None => (GENERAL, String::new()),
    }
}

enum Handle {
    /// Its shape and its access.
    Surface(&'static str, &'static str),
    Sampler,
    Pointer,
}

/// The numbers are SPIR-V's operands. An image has its dimension first, and its access last.
fn of_target_type(name: &[u8], numbers: &[u64]) -> Option<Handle> {
    let (shape, access) = match (name, numbers) {
        (b"spirv.Sampler", _) => return Some(Handle::Sampler),
        (b"spirv.BufferSurfaceINTEL", access) => ("buffer", access.first()),
        (
            b"spirv.Image",
            [dimension, _depth, arrayed, _multisampled, _sampled, _format, access @ ..],
        ) => {
            let shape = match (dimension, arrayed) {
                (0, 0) => "image1d",
                (0, _) => "image1d_array",
                (1, 0) => "image2d",
                (1, _) => "image2d_array",
                (2, _) => "image3d",
                (5, _) => "image1d_buffer",
                _ => return None,
            };
            (shape, access.first())
        }
        _ => return None,
    };
    let access = match access {
        Some(0) => "read_only",
        Some(1) => "write_only",
        _ => "read_write",
    };
    Some(Handle::Surface(shape, access))
}

/// With typed pointers a handle is a pointer to a struct such as `%opencl.image2d_ro_t`.
fn of_opencl_struct(name: &[u8]) -> Option<Handle> {
    const SHAPES: [&str; 8] = [
        "buffer",
        "image1d",
        "image1d_array",
        "image1d_buffer",
        "image2d",
        "image2d_array",
        "image2d_media_block",
        "image3d",
    ];
    const ACCESS: [(&str, &str); 4] = [
        ("_ro_t", "read_only"),
        ("_wo_t", "write_only"),
        ("_rw_t", "read_write"),
        ("_t", "read_write"),
    ];
    // Linking adds a number to the name.
    let mut parts = str::from_utf8(name).ok()?.split('.');
    let word =
        parts.next().filter(|prefix| ["opencl", "intel"].contains(prefix)).and(parts.next())?;
    if word == "sampler_t" {
        return Some(Handle::Sampler);
    }
    let (stem, access) = ACCESS
        .into_iter()
        .find_map(|(suffix, access)| Some((word.strip_suffix(suffix)?, access)))?;
    Some(Handle::Surface(SHAPES.into_iter().find(|&shape| shape == stem)?, access))
}

/// `%spirv.Image._void_1_0_0_0_0_0_0` spells the operands of a target type in its name.
fn of_spirv_struct(name: &[u8]) -> Option<Handle> {
    let mut parts = str::from_utf8(name).ok()?.strip_prefix("spirv.")?.split('.');
    let name = format!("spirv.{}", parts.next()?);
    let operands = parts.next().and_then(|operands| operands.strip_prefix('_')).unwrap_or_default();
    let numbers: Vec<_> = operands.split('_').filter_map(|word| word.parse().ok()).collect();
    of_target_type(name.as_bytes(), &numbers)
}
