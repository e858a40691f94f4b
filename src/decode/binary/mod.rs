//! Object files, libraries and executables, and the containers of device code in them.

mod containers;
mod elf;
mod unpack;

use super::image::{Image, Origin};
use super::{Found, ptx, read_text};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parts::framing;
use crate::syntax::Module;
use containers::{Container, Contents};
use memchr::memmem;
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection, SectionKind};
use unpack::{Allowance, Refusal};

/// A static library of host objects with compressed bundles of code objects is five deep.
const DEEPEST: usize = 8;

/// Sections that hold containers and padding, and nothing else.
const CONTAINER_SECTIONS: [&[u8]; 5] = [
    b".hip_fatbin",
    b".llvm.offloading",
    b".llvm.offloading.relocatable",
    b".nv_fatbin",
    b"__nv_relfatbin",
];

#[derive(Clone, Copy)]
enum Format {
    Elf,
    Archive,
    Container,
    /// COFF, PE or Mach-O, which are searched for containers alone.
    OtherHost(&'static str),
}

fn format(bytes: &[u8]) -> Option<Format> {
    Some(match bytes {
        _ if bytes.starts_with(elf::MAGIC) => Format::Elf,
        _ if bytes.starts_with(b"!<arch>\n") || bytes.starts_with(b"!<thin>\n") => Format::Archive,
        [b'M', b'Z', ..] | [0x64, 0x86 | 0xAA, ..] => Format::OtherHost("coff"),
        [0xCF, 0xFA, 0xED, 0xFE, ..] => Format::OtherHost("mach-o"),
        _ => containers::name(bytes).map(|_| Format::Container)?,
    })
}

/// `None` if `file` is in no binary format that may hold images.
pub(super) fn read(file: &[u8]) -> Option<Result<Vec<Image>>> {
    format(file)?;
    let allowance = Allowance::for_file(file.len());
    let mut reader = Reader { images: Vec::new(), allowance, depth: 0 };
    Some(reader.image(file, &Origin::default()).map(|()| reader.images))
}

struct Reader {
    images: Vec<Image>,
    allowance: Allowance,
    depth: usize,
}

fn damaged(message: String) -> Diagnostic {
    Diagnostic::error("damaged-file", message)
}

impl Reader {
    fn image(&mut self, bytes: &[u8], origin: &Origin) -> Result<()> {
        if self.depth == DEEPEST {
            return Err(damaged(format!("containers are nested more than {DEEPEST} deep")));
        }
        self.depth += 1;
        let outcome = match format(bytes) {
            Some(Format::Elf) => self.elf(bytes, origin),
            Some(Format::Archive) => self.archive(bytes, origin),
            Some(Format::Container) => self.containers(bytes, origin),
            Some(Format::OtherHost(format)) => self.other_host(bytes, format, origin),
            None => self.leaf(bytes, origin),
        };
        self.depth -= 1;
        outcome
    }

    /// An image inside another. An error says which, if no container further in has.
    fn inner(&mut self, bytes: &[u8], origin: &Origin) -> Result<()> {
        self.image(bytes, origin).map_err(|error| {
            if error.message().starts_with("in ") {
                return error;
            }
            Diagnostic::error(error.code(), format!("in {}: {error}", origin.described()))
        })
    }

    fn leaf(&mut self, bytes: &[u8], origin: &Origin) -> Result<()> {
        const UNPACK: &str =
            "unpack it with `clang-offload-bundler --unbundle` or `llvm-offload-binary`";
        // Text in a container may end in a NUL, and a bundle's entry for the host is a placeholder.
        let text = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        let unread = |format, what, then| origin.unread(format, what, &format!("{UNPACK}{then}"));
        // Damaged IR is known by its start, and is an error.
        let is_ir = || {
            [&b"; ModuleID"[..], b"source_filename", b"target ", b"define "]
                .iter()
                .any(|start| text.trim_ascii_start().starts_with(start))
                || framing(text).is_some()
                || Module::parse(text).is_ok()
        };
        match bytes {
            _ if text.is_empty() => {}
            [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => {
                self.images.push(unread(
                    "bitcode",
                    "LLVM bitcode",
                    ", and decode what `llvm-dis` makes of it",
                ));
            }
            [0x03, 0x02, 0x23, 0x07, ..] => {
                self.images.push(unread(
                    "spir-v",
                    "SPIR-V",
                    ", and decode what `llvm-spirv -r` and `llvm-dis` make of it",
                ));
            }
            _ if ptx::is_ptx(text) || is_ir() => self.images.extend(read_text(text, origin)?),
            _ => self.images.push(unread("unknown", "in a format that llgraft does not know", "")),
        }
        Ok(())
    }

    fn elf(&mut self, bytes: &[u8], origin: &Origin) -> Result<()> {
        let file = object::File::parse(bytes).map_err(elf::damaged)?;
        let mut found = Found::default();
        elf::read(&file, &mut found)?;
        self.images.push(origin.read("elf", found.into_kernels()));
        if elf::is_for_gpu(bytes) {
            return Ok(());
        }
        let origin = &Origin { target: None, ..origin.clone() };
        if file.sections().next().is_none() {
            return self.search(bytes, origin);
        }
        // Sections that overlap must not multiply the work.
        let mut room = bytes.len();
        for section in file.sections() {
            let name = section.name_bytes().unwrap_or_default();
            let target = name.strip_prefix(containers::BUNDLE);
            let holds_containers = CONTAINER_SECTIONS.contains(&name);
            let is_data = matches!(
                section.kind(),
                SectionKind::Data | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString
            );
            if target.is_none() && !holds_containers && !is_data {
                continue;
            }
            let data = section.data().map_err(elf::damaged)?;
            room = room.checked_sub(data.len()).ok_or_else(|| elf::damaged("sections overlap"))?;
            match target {
                Some(target) => {
                    self.inner(data, &Origin { target: Some(target.into()), ..origin.clone() })?
                }
                None if holds_containers => self.containers(data, origin)?,
                None => self.search(data, origin)?,
            }
        }
        Ok(())
    }

    fn archive(&mut self, bytes: &[u8], origin: &Origin) -> Result<()> {
        let damaged = |error| damaged(format!("the static library is damaged: {error}"));
        for member in ArchiveFile::parse(bytes).map_err(damaged)?.members() {
            let member = member.map_err(damaged)?;
            let origin = Origin { member: Some(member.name().into()), ..origin.clone() };
            if member.is_thin() {
                let what = "only named in this thin archive";
                self.images.push(origin.unread("unknown", what, "decode that file itself"));
            } else {
                self.inner(member.data(bytes).map_err(damaged)?, &origin)?;
            }
        }
        Ok(())
    }

    fn other_host(&mut self, bytes: &[u8], format: &'static str, origin: &Origin) -> Result<()> {
        let before = self.images.len();
        self.search(bytes, origin)?;
        if self.images.len() == before {
            let what = "a COFF or Mach-O file with no device code, and only ELF's symbols are read";
            self.images.push(origin.unread(format, what, "decode the IR that it was made from"));
        }
        Ok(())
    }

    /// Containers one after another, with zeros between them.
    fn containers(&mut self, mut bytes: &[u8], origin: &Origin) -> Result<()> {
        while let Some(start) = bytes.iter().position(|&byte| byte != 0) {
            bytes = &bytes[start..];
            let Some(name) = containers::name(bytes) else { return self.leaf(bytes, origin) };
            let container = containers::parse(bytes).ok_or_else(|| {
                damaged(format!("the {name} is damaged, cut short, or of an unknown version"))
            })?;
            bytes = &bytes[container.size..];
            let is_open_ended = container.is_open_ended;
            self.container(container, origin)?;
            if is_open_ended {
                return self.search(bytes, origin);
            }
        }
        Ok(())
    }

    /// Looks among other data, where a magic number with no sound header after it means nothing.
    fn search(&mut self, bytes: &[u8], origin: &Origin) -> Result<()> {
        use containers::{BUNDLE, COMPRESSED_BUNDLE, FATBIN, OFFLOAD_BINARY};
        let magics = [BUNDLE, COMPRESSED_BUNDLE, OFFLOAD_BINARY, FATBIN, elf::MAGIC];
        let mut starts: Vec<_> =
            magics.iter().flat_map(|magic| memmem::find_iter(bytes, magic)).collect();
        starts.sort_unstable();
        let mut read_to = 0;
        for start in starts {
            let rest = &bytes[start..];
            if start < read_to {
                continue;
            } else if let Some(container) = containers::parse(rest) {
                read_to = start + container.size;
                self.container(container, origin)?;
            } else if let Some(size) = elf::size_if_for_gpu(rest) {
                read_to = start + size;
                self.inner(&rest[..size], origin)?;
            }
        }
        Ok(())
    }

    fn container(&mut self, container: Container<'_>, origin: &Origin) -> Result<()> {
        match container.contents {
            Contents::Images(images) => {
                for (target, image) in images {
                    self.inner(image, &Origin { target: Some(target), ..origin.clone() })?;
                }
            }
            Contents::Compressed(compressed) => match self.allowance.unpack(&compressed) {
                Ok(bytes) => self.image(&bytes, origin)?,
                Err(Refusal::Damaged) => {
                    return Err(damaged("the compressed offload bundle does not unpack".into()));
                }
                Err(Refusal::TooLarge) => {
                    let size = compressed.unpacked_size;
                    let what =
                        format!("a bundle that unpacks to {size} bytes, which is past the limit");
                    let cure =
                        "unpack it with `clang-offload-bundler --unbundle`, and decode each image";
                    self.images.push(origin.unread("compressed-bundle", &what, cure));
                }
            },
            Contents::Fatbin => {
                let cure =
                    "unpack it with `cuobjdump -xelf all -xptx all FILE`, and decode each file";
                self.images.push(origin.unread("fatbin", "an NVIDIA fatbin", cure));
            }
        }
        Ok(())
    }
}
