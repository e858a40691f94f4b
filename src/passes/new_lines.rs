//! Writes the text of llgraft's own lines.

use crate::base::escape;
use crate::edit::used_list::{Listed, write_address_space};
use crate::format::marker::{FORCED, LineKind, MARKER};
use crate::llvm::Linkage;
use crate::options::Keep;
use crate::syntax::{Module, text};
use crate::target::Family;
use std::ops::Range;

/// A constant array of bytes.
pub(super) struct Constant<'a> {
    pub name: &'a [u8],
    /// That of the kernel which it describes.
    pub linkage: Linkage,
    pub bytes: &'a [u8],
}

pub(super) struct Note<'a> {
    pub kind: LineKind,
    pub is_forced: bool,
    pub for_people: &'a [u8],
}

/// Where a constant's line is in the text.
pub(super) struct Written {
    after_name: Range<usize>,
    ty: Range<usize>,
}

/// How lines are written in one module.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub line_ending: &'static [u8],
    family: Family,
    address_space: u32,
}

impl Style {
    pub fn new(module: &Module<'_>, family: Family, line_ending: &'static [u8]) -> Self {
        let address_space = if family == Family::Other { module.lettered_space(b'G') } else { 1 };
        Self { line_ending, family, address_space }
    }
}

/// A block of lines, and which of them belong in the used lists.
pub(super) struct NewLines {
    pub text: Vec<u8>,
    style: Style,
    entries: Vec<Entry>,
    /// Each is a type in the text, and an address space.
    shapes: Vec<(Range<usize>, u32)>,
}

/// A variable that belongs in a used list.
struct Entry {
    list: Keep,
    name: Range<usize>,
    /// An index into `shapes`, since neighbours are mostly alike.
    shape: u32,
}

impl NewLines {
    pub fn new(style: Style) -> Self {
        Self { text: Vec::new(), style, entries: Vec::new(), shapes: Vec::new() }
    }

    /// Growing copies the text, while room that stays unused is never touched.
    pub fn reserve(&mut self, lines: usize) {
        self.text.reserve(lines * 192);
        self.entries.reserve(lines);
    }

    pub fn constant(&mut self, constant: &Constant<'_>, note: &Note<'_>, list: Keep) -> Written {
        let name = self.append(|out| text::write_name(out, b'@', constant.name));
        // An external global would clash where two units hold one template kernel.
        self.text.extend_from_slice(match constant.linkage {
            Linkage::WeakOdr | Linkage::LinkonceOdr => b" = weak_odr",
            Linkage::Weak | Linkage::Linkonce => b" = weak",
            Linkage::Internal | Linkage::Private => b" = internal",
            _ => b" =",
        });
        if self.style.family != Family::Other {
            self.text.extend_from_slice(if constant.linkage.is_local() {
                b" unnamed_addr"
            } else {
                b" protected unnamed_addr"
            });
        }
        write_address_space(&mut self.text, self.style.address_space);
        self.text.extend_from_slice(b" constant ");
        // llvm-spirv rejects an empty array.
        let bytes = if constant.bytes.is_empty() && self.style.family == Family::Spir {
            &[0]
        } else {
            constant.bytes
        };
        let ty = self.append(|out| write_array_type(out, bytes.len(), "i8"));
        write_bytes(&mut self.text, bytes);
        self.end_line(note);
        let written = Written { after_name: name.end..self.text.len(), ty: ty.clone() };
        self.list(list, name, ty, self.style.address_space);
        written
    }

    /// A line that differs from an earlier one in its name alone.
    pub fn constant_like(&mut self, earlier: &Written, name: &[u8], list: Keep) {
        let name = self.append(|out| text::write_name(out, b'@', name));
        self.text.extend_from_within(earlier.after_name.clone());
        self.list(list, name, earlier.ty.clone(), self.style.address_space);
    }

    pub fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Range<usize> {
        let start = self.text.len();
        write(&mut self.text);
        start..self.text.len()
    }

    pub fn end_line(&mut self, note: &Note<'_>) {
        write_marker(&mut self.text, note);
        self.text.extend_from_slice(self.style.line_ending);
    }

    /// Adds a word to the last line's marker.
    pub fn add_word(&mut self, word: &[u8]) {
        if self.text.ends_with(self.style.line_ending) {
            self.text.truncate(self.text.len() - self.style.line_ending.len());
            self.text.extend([b" ", word, self.style.line_ending].concat());
        }
    }

    pub fn list(&mut self, list: Keep, name: Range<usize>, ty: Range<usize>, address_space: u32) {
        if list != Keep::None {
            let shape = (ty, address_space);
            if self.shapes.last() != Some(&shape) {
                self.shapes.push(shape);
            }
            self.entries.push(Entry { list, name, shape: self.shapes.len() as u32 - 1 });
        }
    }

    pub fn count_in(&self, list: Keep) -> usize {
        self.entries.iter().filter(|entry| entry.list == list).count()
    }

    pub fn listed_in(&self, list: Keep) -> impl Iterator<Item = Listed<'_>> {
        self.entries.iter().filter(move |entry| entry.list == list).map(|entry| {
            let (ty, address_space) = self.shapes[entry.shape as usize].clone();
            Listed { name: &self.text[entry.name.clone()], ty: &self.text[ty], address_space }
        })
    }
}

pub(super) fn write_marker(out: &mut Vec<u8>, note: &Note<'_>) {
    out.push(b' ');
    out.extend_from_slice(MARKER.as_bytes());
    out.extend_from_slice(note.kind.word().as_bytes());
    for word in [if note.is_forced { FORCED.as_bytes() } else { &[] }, note.for_people] {
        if !word.is_empty() {
            out.push(b' ');
            out.extend_from_slice(word);
        }
    }
}

pub(super) fn write_array_type(out: &mut Vec<u8>, count: usize, element: impl AsRef<[u8]>) {
    out.push(b'[');
    out.extend_from_slice(itoa::Buffer::new().format(count).as_bytes());
    out.extend_from_slice(b" x ");
    out.extend_from_slice(element.as_ref());
    out.push(b']');
}

/// An `i8` array's value as LLVM prints it, with a space before it.
pub(super) fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    if bytes.iter().all(|&byte| byte == 0) {
        return out.extend_from_slice(b" zeroinitializer");
    }
    out.extend_from_slice(b" c\"");
    escape::write_escaped(out, bytes);
    out.push(b'"');
}
