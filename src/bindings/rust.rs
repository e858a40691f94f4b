//! Bindings for Rust.

use super::PREAMBLE;
use super::model::{Base, HostType, Item, Member};
use std::fmt::{self, Write};

/// On each item, because `include!` takes no inner attributes.
const ALLOW: &str = "#[allow(dead_code, nonstandard_style, clippy::pub_underscore_fields)]";

pub(super) fn write(items: &[Item]) -> String {
    let mut out = format!("// {}\n", PREAMBLE.join("\n// "));
    let _ = items.iter().try_for_each(|item| write_item(&mut out, item));
    out
}

fn write_item(out: &mut String, item: &Item) -> fmt::Result {
    match item {
        Item::Symbol { name, symbol, comment } => {
            // A C string cannot hold a NUL, and no symbol that LLVM accepts does.
            let text = symbol
                .as_bytes()
                .split(|&byte| byte == 0)
                .next()
                .unwrap_or_default()
                .escape_ascii();
            writeln!(
                out,
                "\n/// {comment}\n{ALLOW}\npub const {name}: &::core::ffi::CStr = c\"{text}\";"
            )
        }
        Item::Size { name, size } => writeln!(
            out,
            "/// The size of its parameter block.\n{ALLOW}\npub const {name}: usize = {size};"
        ),
        Item::Comment(comment) => writeln!(out, "// {comment}"),
        Item::Alias { name, comment, size, ty } => {
            writeln!(out, "\n/// {comment}\n{ALLOW}\npub type {name} = {};", spelt(ty))?;
            writeln!(out, "const _: () = assert!(::core::mem::size_of::<{name}>() == {size});")
        }
        Item::Struct { name, comment, size, members } => {
            write_struct(out, name, comment, *size, members)
        }
    }
}

fn write_struct(
    out: &mut String,
    name: &str,
    comment: &str,
    size: u64,
    members: &[Member],
) -> fmt::Result {
    writeln!(
        out,
        "\n/// {comment}\n{ALLOW}\n#[derive(Clone, Copy, Debug)]\n#[repr(C, packed)]\npub struct {name} {{"
    )?;
    for member in members {
        writeln!(
            out,
            "    /// {}\n    pub {}: {},",
            member.comment,
            member.name,
            spelt(&member.ty)
        )?;
    }
    writeln!(
        out,
        "}}\n{ALLOW}\nimpl {name} {{\n    /// All zeros, to fill in the padding with `..Self::ZERO`.\n    pub const ZERO: Self = Self {{"
    )?;
    for member in members {
        writeln!(out, "        {}: {},", member.name, zero(&member.ty))?;
    }
    writeln!(
        out,
        "    }};\n}}\nconst _: () = {{\n    assert!(::core::mem::size_of::<{name}>() == {size});"
    )?;
    for Member { name: field, offset, size, ty, .. } in members {
        writeln!(out, "    assert!(::core::mem::offset_of!({name}, {field}) == {offset});")?;
        writeln!(out, "    assert!(::core::mem::size_of::<{}>() == {size});", spelt(ty))?;
    }
    writeln!(out, "}};")
}

fn spelt(ty: &HostType) -> String {
    let base = match &ty.base {
        Base::Signed(bits) => format!("i{bits}"),
        Base::Unsigned(bits) => format!("u{bits}"),
        Base::Float => "f32".into(),
        Base::Double => "f64".into(),
        Base::Struct(name) => name.clone(),
    };
    in_arrays(base, ty)
}

fn zero(ty: &HostType) -> String {
    let base = match &ty.base {
        Base::Signed(_) | Base::Unsigned(_) => "0".into(),
        Base::Float | Base::Double => "0.0".into(),
        Base::Struct(name) => format!("{name}::ZERO"),
    };
    in_arrays(base, ty)
}

fn in_arrays(element: String, ty: &HostType) -> String {
    ty.lengths.iter().rev().fold(element, |text, length| format!("[{text}; {length}]"))
}
