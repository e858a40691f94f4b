//! The headers of the formats that wrap device code. All are little-endian.

use crate::base::name::Name;

pub(super) const BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
pub(super) const COMPRESSED_BUNDLE: &[u8] = b"CCOB";
pub(super) const OFFLOAD_BINARY: &[u8] = b"\x10\xFF\x10\xAD";
pub(super) const FATBIN: &[u8] = b"\x50\xED\x55\xBA";

/// A container whose header holds together.
pub(super) struct Container<'d> {
    /// How many bytes it takes, since a linker puts several in one section.
    pub size: usize,
    /// Whether `size` is only that of its header.
    pub is_open_ended: bool,
    pub contents: Contents<'d>,
}

pub(super) enum Contents<'d> {
    /// Each with its target.
    Images(Vec<(Name, &'d [u8])>),
    Compressed(Compressed<'d>),
    Fatbin,
}

pub(super) struct Compressed<'d> {
    pub method: Method,
    pub stream: &'d [u8],
    pub unpacked_size: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    Zlib,
    Zstd,
}

/// The container that `bytes` starts with, unless it is damaged or of an unknown version.
pub(super) fn parse(bytes: &[u8]) -> Option<Container<'_>> {
    let after = |magic| bytes.strip_prefix(magic).map(Fields);
    (after(BUNDLE).and_then(|fields| bundle(bytes, fields)))
        .or_else(|| compressed_bundle(bytes, after(COMPRESSED_BUNDLE)?))
        .or_else(|| offload_binary(bytes, after(OFFLOAD_BINARY)?))
        .or_else(|| fatbin(bytes, after(FATBIN)?))
}

/// What to call the container whose magic number `bytes` starts with.
pub(super) fn name(bytes: &[u8]) -> Option<&'static str> {
    let names = [
        (BUNDLE, "offload bundle"),
        (COMPRESSED_BUNDLE, "compressed offload bundle"),
        (OFFLOAD_BINARY, "offload binary"),
        (FATBIN, "fatbin"),
    ];
    names.into_iter().find(|(magic, _)| bytes.starts_with(magic)).map(|(_, name)| name)
}

struct Fields<'d>(&'d [u8]);

impl<'d> Fields<'d> {
    fn at(bytes: &'d [u8], offset: usize) -> Option<Self> {
        bytes.get(offset..).map(Self)
    }

    fn take(&mut self, length: usize) -> Option<&'d [u8]> {
        self.0.split_off(..length)
    }

    fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes(self.take(2)?.try_into().ok()?))
    }

    fn u32(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.take(4)?.try_into().ok()?))
    }

    fn u64(&mut self) -> Option<u64> {
        Some(u64::from_le_bytes(self.take(8)?.try_into().ok()?))
    }

    /// A 64-bit size or offset.
    fn size(&mut self) -> Option<usize> {
        self.u64()?.try_into().ok()
    }
}

/// Images that overlap would let a small file cost much, and no tool writes them.
fn of_images<'d>(size: usize, images: Vec<(Name, &'d [u8])>) -> Option<Container<'d>> {
    images.iter().try_fold(size, |room, (_, image)| room.checked_sub(image.len()))?;
    Some(Container { size, is_open_ended: false, contents: Contents::Images(images) })
}

fn bundle<'d>(bytes: &'d [u8], mut fields: Fields<'d>) -> Option<Container<'d>> {
    let (mut images, mut end) = (Vec::new(), 0);
    for _ in 0..fields.size().filter(|&count| count > 0)? {
        let (offset, size) = (fields.size()?, fields.size()?);
        let target = fields.size().filter(|&length| length > 0)?;
        images.push((fields.take(target)?.into(), Fields::at(bytes, offset)?.take(size)?));
        end = end.max(offset + size);
    }
    of_images(end.max(bytes.len() - fields.0.len()), images)
}

fn compressed_bundle<'d>(bytes: &'d [u8], mut fields: Fields<'d>) -> Option<Container<'d>> {
    let version = fields.u16()?;
    let method = match fields.u16()? {
        0 => Method::Zlib,
        1 => Method::Zstd,
        _ => return None,
    };
    let (size, unpacked_size) = match version {
        1 => (None, fields.u32()?.into()),
        2 => (Some(fields.u32()?.try_into().ok()?), fields.u32()?.into()),
        3 => (Some(fields.size()?), fields.u64()?),
        _ => return None,
    };
    let _hash = fields.u64()?;
    let header = bytes.len() - fields.0.len();
    let stream = bytes.get(header..size.unwrap_or(bytes.len()))?;
    let contents = Contents::Compressed(Compressed { method, stream, unpacked_size });
    Some(Container { size: size.unwrap_or(header), is_open_ended: size.is_none(), contents })
}

fn offload_binary<'d>(bytes: &'d [u8], mut fields: Fields<'d>) -> Option<Container<'d>> {
    let version = fields.u32().filter(|version| (1..=2).contains(version))?;
    let bytes = bytes.get(..fields.size()?)?;
    let mut entries = Fields::at(bytes, fields.size()?)?;
    // Version 1 has one entry, and its size in place of the count.
    let count = if version == 1 { 1 } else { fields.size().filter(|&count| count > 0)? };
    let entry = |_| {
        let (_image_kind, offload_kind, _flags) = (entries.u16()?, entries.u16()?, entries.u32()?);
        let (strings, string_count) = (Fields::at(bytes, entries.size()?)?, entries.size()?);
        let image = Fields::at(bytes, entries.size()?)?.take(entries.size()?)?;
        Some((offload_target(bytes, version, offload_kind, strings, string_count)?, image))
    };
    of_images(bytes.len(), (0..count).map(entry).collect::<Option<_>>()?)
}

/// Spelt as a bundle would: `openmp-amdgcn-amd-amdhsa--gfx90a`.
fn offload_target(
    bytes: &[u8],
    version: u32,
    offload_kind: u16,
    mut strings: Fields<'_>,
    count: usize,
) -> Option<Name> {
    const MOST_STRINGS: usize = 64;
    const LONGEST_STRING: usize = 256;
    let string = |offset| {
        let rest = bytes.get(offset..)?;
        rest[..rest.len().min(LONGEST_STRING)].split(|&byte| byte == 0).next()
    };
    let (mut triple, mut arch) = (&b"unknown"[..], &b""[..]);
    for _ in 0..count.min(MOST_STRINGS) {
        let (key, mut value) = (string(strings.size()?)?, string(strings.size()?)?);
        if version >= 2 {
            value = &value[..value.len().min(strings.size()?)];
        }
        match key {
            b"triple" => triple = value,
            b"arch" => arch = value,
            _ => {}
        }
    }
    let kind: &[u8] = match offload_kind {
        1 => b"openmp-",
        2 => b"cuda-",
        // HIP was 3 until the kinds became bits.
        3 | 4 => b"hip-",
        8 => b"sycl-",
        _ => b"",
    };
    let has_environment = triple.split(|&byte| byte == b'-').count() > 3;
    let separator: &[u8] = match arch {
        [] => b"",
        _ if has_environment => b"-",
        _ => b"--",
    };
    Some([kind, triple, separator, arch].concat()[..].into())
}

fn fatbin<'d>(bytes: &'d [u8], mut fields: Fields<'d>) -> Option<Container<'d>> {
    const HEADER: u16 = 16;
    (fields.u16()? == 1 && fields.u16()? == HEADER).then_some(())?;
    let size = fields.size()?.checked_add(HEADER.into()).filter(|&size| size <= bytes.len())?;
    Some(Container { size, is_open_ended: false, contents: Contents::Fatbin })
}
