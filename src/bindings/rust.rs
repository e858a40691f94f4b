//! Bindings for Rust.

use super::Names;
use super::items::{Accessor, Base, HostType, Item, Member, Record};
use std::fmt::{self, Write};

/// On each item, because `include!` takes no inner attributes.
const ALLOW: &str = "#[allow(dead_code, nonstandard_style, clippy::pub_underscore_fields)]";
const ALLOW_NUMBERS: &str = "#[allow(dead_code, nonstandard_style, clippy::unreadable_literal)]";
const ALLOW_CASTS: &str = "#[allow(trivial_numeric_casts, clippy::all, clippy::pedantic)]";

pub(super) fn write(names: Names, mut items: impl Iterator<Item = Item>) -> String {
    let mut out = format!("// {}\n", names.preamble().join("\n// "));
    let _ = items.try_for_each(|item| write_item(&mut out, &item));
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
        Item::Hash { name, hash } => {
            let comment =
                "What the module's `_kernel_abi_hash` holds, if it matches these bindings.";
            writeln!(out, "/// {comment}\n{ALLOW_NUMBERS}\npub const {name}: u64 = {hash};")
        }
        Item::Constants { comment, base, values } => values.iter().try_for_each(|(name, value)| {
            let ty = spelt(&base.clone().into());
            writeln!(out, "/// {comment}\n{ALLOW_NUMBERS}\npub const {name}: {ty} = {value};")
        }),
        Item::Record(record) => write_record(out, record),
    }
}

fn write_record(out: &mut String, record: &Record) -> fmt::Result {
    let Record { name, comment, size, is_union, members, .. } = record;
    members.iter().filter_map(Member::anonymous).try_for_each(|inner| write_record(out, inner))?;
    let (derives, keyword) = if *is_union { ("", "union") } else { (", Debug", "struct") };
    writeln!(
        out,
        "\n/// {comment}\n{ALLOW}\n#[derive(Clone, Copy{derives})]\n#[repr(C, packed)]\npub {keyword} {name} {{"
    )?;
    for Member { name, comment, ty, .. } in members {
        writeln!(out, "    /// {comment}\n    pub {name}: {},", spelt(ty))?;
    }
    writeln!(
        out,
        "}}\n{ALLOW}\nimpl {name} {{\n    /// All zeros, to fill in the padding with `..Self::ZERO`.\n    pub const ZERO: Self = Self {{"
    )?;
    for member in members.iter().skip(if *is_union { members.len() - 1 } else { 0 }) {
        writeln!(out, "        {}: {},", member.name, zero(&member.ty))?;
    }
    writeln!(out, "    }};")?;
    for member in members {
        member.accessors.iter().try_for_each(|accessor| write_accessor(out, member, accessor))?;
    }
    if *is_union {
        writeln!(out, "}}\nimpl ::core::fmt::Debug for {name} {{")?;
        writeln!(
            out,
            "    fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {{"
        )?;
        writeln!(
            out,
            "        formatter.debug_struct(\"{name}\").finish_non_exhaustive()\n    }}"
        )?;
    }
    writeln!(
        out,
        "}}\nconst _: () = {{\n    assert!(::core::mem::size_of::<{name}>() == {size});"
    )?;
    for Member { name: field, offset, size, ty, .. } in members {
        writeln!(out, "    assert!(::core::mem::offset_of!({name}, {field}) == {offset});")?;
        writeln!(out, "    assert!(::core::mem::size_of::<{}>() == {size});", spelt(ty))?;
    }
    writeln!(out, "}};")
}

/// Both functions work on the bytes that the field touches, as the low end of a `u128`.
fn write_accessor(out: &mut String, member: &Member, accessor: &Accessor) -> fmt::Result {
    let Accessor { getter, setter, comment, first_bit, width, base } = accessor;
    let (start, shift) = (first_bit / 8, first_bit % 8);
    let count = (shift + u64::from(*width)).div_ceil(8);
    let held = format!("self.{}[{start}..{}]", member.name, start + count);
    let load =
        format!("let mut bytes = [0; 16];\n        bytes[..{count}].copy_from_slice(&{held});");
    let (ty, below) = (spelt(&base.clone().into()), 128 - width);
    let wide = if matches!(base, Base::Signed(_)) { "i128" } else { "u128" };
    let value =
        format!("({wide}::from_le_bytes(bytes) << {} >> {below})", u64::from(below) - shift);
    let conversion = if *base == Base::Bool { "!= 0".into() } else { format!("as {ty}") };
    let mask = ((1_u128 << width) - 1) << shift;
    let head = format!("    /// {comment}\n    {ALLOW_CASTS}\n    pub fn");
    writeln!(
        out,
        "{head} {getter}(&self) -> {ty} {{\n        {load}\n        {value} {conversion}\n    }}"
    )?;
    writeln!(out, "{head} {setter}(&mut self, value: {ty}) {{\n        {load}")?;
    writeln!(
        out,
        "        let word = (u128::from_le_bytes(bytes) & !{mask:#x}) | (((value as u128) << {shift}) & {mask:#x});"
    )?;
    writeln!(out, "        {held}.copy_from_slice(&word.to_le_bytes()[..{count}]);\n    }}")
}

fn spelt(ty: &HostType) -> String {
    let base = match &ty.base {
        Base::Bool => "bool".into(),
        Base::Signed(bits) => format!("i{bits}"),
        Base::Unsigned(bits) => format!("u{bits}"),
        Base::Float => "f32".into(),
        Base::Double => "f64".into(),
        Base::Struct(name) | Base::Union(name) => name.clone(),
        Base::Anonymous(record) => record.name.clone(),
    };
    in_arrays(base, ty)
}

fn zero(ty: &HostType) -> String {
    let base = match &ty.base {
        Base::Bool => "false".into(),
        Base::Signed(_) | Base::Unsigned(_) => "0".into(),
        Base::Float | Base::Double => "0.0".into(),
        Base::Struct(name) | Base::Union(name) => format!("{name}::ZERO"),
        Base::Anonymous(record) => format!("{}::ZERO", record.name),
    };
    in_arrays(base, ty)
}

fn in_arrays(element: String, ty: &HostType) -> String {
    ty.lengths.iter().rev().fold(element, |text, length| format!("[{text}; {length}]"))
}
