//! Bindings for Python, as ctypes classes.

use super::Names;
use super::items::{Accessor, Base, HostType, Item, Member, Record};
use std::fmt::{self, Write};

const CHECK: &str = r#"

def _check(ty: Any, size: int, members: dict[str, tuple[int, int]]) -> None:
    """Refuses a ctypes that lays a type out otherwise than the device does."""
    found = {name: (getattr(ty, name).offset, getattr(ty, name).size) for name in members}
    if ctypes.sizeof(ty) != size or found != members:
        raise AssertionError(f"{ty.__name__} is not laid out as on the device")
"#;

const BIT_HELPERS: &str = r#"

def _get_bits(held: ctypes.Array[ctypes.c_uint8], first: int, width: int, *, signed: bool) -> int:
    value = (int.from_bytes(bytes(held), "little") >> first) & ((1 << width) - 1)
    return value - (1 << width) if signed and value >> (width - 1) else value


def _set_bits(held: ctypes.Array[ctypes.c_uint8], first: int, width: int, value: int) -> None:
    mask = ((1 << width) - 1) << first
    word = (int.from_bytes(bytes(held), "little") & ~mask) | ((value << first) & mask)
    ctypes.memmove(held, word.to_bytes(len(held), "little"), len(held))
"#;

pub(super) fn write(names: Names, items: impl Iterator<Item = Item>) -> String {
    let mut items = items.peekable();
    let preamble = names.preamble();
    let mut out = format!("\"\"\"{}\n\n{}\n\"\"\"\n", preamble[0], preamble[1..].join("\n"));
    if items.peek().is_none() {
        return out;
    }
    out += "\n# The names are the kernels' own, whatever Python's conventions.\n";
    out += "# ruff: noqa: E741, N801, N802, N815, N816, RUF100\n";
    out += "\nfrom __future__ import annotations\n\nimport ctypes\nfrom typing import Any, Final\n";
    out += CHECK;
    let (helpers_end, mut has_bit_fields) = (out.len(), false);
    for item in items {
        has_bit_fields |= matches!(&item, Item::Record(record) if record.has_bit_fields());
        let _ = write_item(&mut out, &item);
    }
    if has_bit_fields {
        out.insert_str(helpers_end, BIT_HELPERS);
    }
    out
}

/// With no second `#`, no tool takes a part of it for a directive.
fn remark(comment: &str) -> String {
    format!("# {}", comment.replace('#', "_"))
}

fn write_item(out: &mut String, item: &Item) -> fmt::Result {
    match item {
        Item::Symbol { name, symbol, comment } => {
            let text = symbol.as_bytes().escape_ascii();
            writeln!(out, "\n\n{}\n{name}: Final = b\"{text}\"", remark(comment))
        }
        Item::Size { name, size } => writeln!(out, "{name}: Final = {size}"),
        Item::Hash { name, hash } => writeln!(out, "{name}: Final = {hash}"),
        Item::Comment(comment) => writeln!(out, "{}", remark(comment)),
        Item::Constants { comment, values, .. } => {
            writeln!(out)?;
            let comment = remark(comment);
            values
                .iter()
                .try_for_each(|(name, value)| writeln!(out, "{name}: Final = {value}  {comment}"))
        }
        Item::Alias { name, comment, size, ty } => {
            let (comment, ty) = (remark(comment), spelt(ty));
            writeln!(out, "\n{comment}\n{name} = {ty}\n_check({name}, {size}, {{}})")
        }
        Item::Record(record) => write_class(out, record),
    }
}

fn write_class(out: &mut String, record: &Record) -> fmt::Result {
    let Record { name, comment, size, members, .. } = record;
    members.iter().filter_map(Member::anonymous).try_for_each(|inner| write_class(out, inner))?;
    let parent = if record.is_union { "Union" } else { "Structure" };
    writeln!(out, "\n\n{}\nclass {name}(ctypes.{parent}):", remark(comment))?;
    // Without it, a misspelt member becomes a new attribute, and the kernel gets a zero.
    writeln!(out, "    __slots__ = ()")?;
    // From Python 3.14, `_pack_` needs a `_layout_`. With no bit fields, any gives the same.
    writeln!(out, "    _pack_ = 1\n    _layout_ = \"ms\"")?;
    let anonymous = members.iter().filter(|member| member.anonymous().is_some());
    let anonymous: Vec<_> = anonymous.map(|member| format!("\"{}\",", member.name)).collect();
    if !anonymous.is_empty() {
        writeln!(out, "    _anonymous_ = ({})", anonymous.join(" "))?;
    }
    writeln!(out, "    _fields_ = (")?;
    for member in members {
        writeln!(out, "        (\"{}\", {}),", member.name, spelt(&member.ty))?;
    }
    writeln!(out, "    )")?;

    let flattened = record.flattened();
    for (_, Member { name, ty, comment, .. }) in &flattened {
        writeln!(out, "    {name}: {}  {}", annotation(ty), remark(comment))?;
    }
    for (_, member) in &flattened {
        member.accessors.iter().try_for_each(|accessor| write_property(out, member, accessor))?;
    }
    let places = flattened
        .iter()
        .map(|(at, member)| format!("\"{}\": ({at}, {})", member.name, member.size));
    writeln!(out, "\n\n_check({name}, {size}, {{{}}})", places.collect::<Vec<_>>().join(", "))
}

fn write_property(out: &mut String, member: &Member, accessor: &Accessor) -> fmt::Result {
    let Accessor { getter: name, comment, first_bit, width, base, .. } = accessor;
    let place = format!("self.{}, {first_bit}, {width}", member.name);
    let (ty, value) = match base {
        Base::Bool => ("bool", format!("_get_bits({place}, signed=False) != 0")),
        Base::Signed(_) => ("int", format!("_get_bits({place}, signed=True)")),
        _ => ("int", format!("_get_bits({place}, signed=False)")),
    };
    writeln!(out, "\n    {}\n    @property\n    def {name}(self) -> {ty}:", remark(comment))?;
    writeln!(out, "        return {value}\n\n    @{name}.setter")?;
    writeln!(out, "    def {name}(self, value: {ty}) -> None:\n        _set_bits({place}, value)")
}

fn class(base: &Base) -> String {
    match base {
        Base::Bool => "ctypes.c_bool".into(),
        Base::Signed(bits) => format!("ctypes.c_int{bits}"),
        Base::Unsigned(bits) => format!("ctypes.c_uint{bits}"),
        Base::Float => "ctypes.c_float".into(),
        Base::Double => "ctypes.c_double".into(),
        Base::Struct(name) | Base::Union(name) => name.clone(),
        Base::Anonymous(record) => record.name.clone(),
    }
}

fn spelt(ty: &HostType) -> String {
    ty.lengths.iter().rev().fold(class(&ty.base), |text, length| format!("{text} * {length}"))
}

/// ctypes turns a member that is a number into Python's own.
fn annotation(ty: &HostType) -> String {
    match &ty.base {
        Base::Bool if ty.lengths.is_empty() => "bool".into(),
        Base::Signed(_) | Base::Unsigned(_) if ty.lengths.is_empty() => "int".into(),
        Base::Float | Base::Double if ty.lengths.is_empty() => "float".into(),
        base => ty.lengths.iter().fold(class(base), |text, _| format!("ctypes.Array[{text}]")),
    }
}
