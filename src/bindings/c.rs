//! Bindings for C and C++.

use super::Names;
use super::items::{Accessor, Base, HostType, Item, Member, Record};
use crate::embed::format::fnv1a;
use std::fmt::{self, Write};

const PROLOGUE: &str = "
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LLGRAFT_ASSERT(condition) static_assert(condition, #condition)
#else
#define LLGRAFT_ASSERT(condition) _Static_assert(condition, #condition)
#endif
#pragma pack(push, 1)
";

/// What only the source's types need.
const HELPERS: &str = "
#include <stdbool.h>
#ifdef __GNUC__
#define LLGRAFT_ANONYMOUS __extension__
#define LLGRAFT_STATIC __attribute__((__unused__)) static
#else
#define LLGRAFT_ANONYMOUS
#define LLGRAFT_STATIC static
#endif
LLGRAFT_STATIC inline uint64_t llgraft_get_bits_(const uint8_t *bytes, size_t first, size_t width, int is_signed) {
    uint64_t value = 0, sign = (uint64_t)is_signed << (width - 1);
    for (size_t i = 0; i < width; i++) value |= (uint64_t)(bytes[(first + i) / 8] >> (first + i) % 8 & 1) << i;
    return (value ^ sign) - sign;
}
LLGRAFT_STATIC inline void llgraft_set_bits_(uint8_t *bytes, size_t first, size_t width, uint64_t value) {
    for (size_t i = 0; i < width; i++) {
        uint8_t *byte = &bytes[(first + i) / 8];
        const unsigned bit = 1u << (first + i) % 8;
        *byte = (uint8_t)(value >> i & 1 ? *byte | bit : *byte & ~bit);
    }
}
";

pub(super) fn write(names: Names, items: impl Iterator<Item = Item>) -> String {
    let mut out = format!("/* {} */\n", names.preamble().join("\n * "));
    let _ = guarded(&mut out, |out| {
        *out += PROLOGUE;
        if names == Names::Source {
            guarded(out, |out| out.write_str(HELPERS))?;
        }
        for item in items {
            match item {
                // Headers for two modules may both hold a type that their sources share.
                Item::Record(Record { is_shared: true, .. }) | Item::Constants { .. } => {
                    guarded(out, |out| write_item(out, &item))?;
                }
                _ => write_item(out, &item)?,
            }
        }
        out.write_str("\n#pragma pack(pop)\n#undef LLGRAFT_ASSERT\n")
    });
    out
}

/// The guard's name is a hash of the text, which is the same in every release and folder.
fn guarded(out: &mut String, write: impl FnOnce(&mut String) -> fmt::Result) -> fmt::Result {
    let opening = |hash: u64| format!("\n#ifndef LLGRAFT_{hash:016X}\n#define LLGRAFT_{hash:016X}");
    let start = out.len();
    *out += &opening(0);
    let text = out.len();
    write(out)?;
    out.replace_range(start..text, &opening(fnv1a(out[text..].bytes())));
    out.write_str("#endif\n")
}

fn write_item(out: &mut String, item: &Item) -> fmt::Result {
    match item {
        Item::Symbol { name, symbol, comment } => {
            write!(out, "\n/* {comment} */\n#define {name} \"")?;
            for &byte in symbol.as_bytes() {
                match byte {
                    b' '..=b'~' if !matches!(byte, b'"' | b'\\' | b'?') => out.push(byte as char),
                    // Octal escapes end after three digits; hexadecimal ones would run on.
                    _ => write!(out, "\\{byte:03o}")?,
                }
            }
            writeln!(out, "\"")
        }
        Item::Size { name, size } => writeln!(out, "enum {{ {name} = {size} }};"),
        Item::Comment(comment) => writeln!(out, "/* {comment} */"),
        Item::Alias { name, comment, size, ty } => {
            writeln!(
                out,
                "\n/* {comment} */\ntypedef {};\nLLGRAFT_ASSERT(sizeof({name}) == {size});",
                declaration(ty, name)
            )
        }
        Item::Hash { name, hash } => writeln!(out, "#define {name} UINT64_C({hash})"),
        Item::Constants { comment, base, values } => {
            writeln!(out)?;
            values.iter().try_for_each(|(name, value)| {
                writeln!(out, "{}; /* {comment} */", constant(name, *value, base))
            })
        }
        Item::Record(record) => write_record(out, record),
    }
}

/// A C enum holds only what an `int` does.
fn constant(name: &str, value: i128, base: &Base) -> String {
    let literal = match value {
        _ if i32::try_from(value.abs()).is_ok() => return format!("enum {{ {name} = {value} }}"),
        // The least value has no literal.
        ..0 => format!("{}LL - 1", value + 1),
        _ => format!("{value}ULL"),
    };
    format!(
        "LLGRAFT_STATIC const {} = ({})({literal})",
        declaration(&base.clone().into(), name),
        spelt(base)
    )
}

fn keyword(record: &Record) -> &'static str {
    if record.is_union { "union" } else { "struct" }
}

fn write_record(out: &mut String, record: &Record) -> fmt::Result {
    let Record { name, comment, size, .. } = record;
    writeln!(out, "\n/* {comment} */\ntypedef {} {name} {{", keyword(record))?;
    write_members(out, record, "    ")?;
    writeln!(out, "}} {name};\nLLGRAFT_ASSERT(sizeof({name}) == {size});")?;
    let flattened = record.flattened();
    for (offset, Member { name: field, size, .. }) in &flattened {
        writeln!(
            out,
            "LLGRAFT_ASSERT(offsetof({name}, {field}) == {offset} && sizeof((({name} *)0)->{field}) == {size});"
        )?;
    }
    flattened.iter().try_for_each(|(_, member)| {
        member.accessors.iter().try_for_each(|accessor| write_accessor(out, name, member, accessor))
    })
}

fn write_members(out: &mut String, record: &Record, indent: &str) -> fmt::Result {
    record.members.iter().try_for_each(|member| match member.anonymous() {
        Some(inner) => {
            writeln!(out, "{indent}LLGRAFT_ANONYMOUS {} {{", keyword(inner))?;
            write_members(out, inner, &format!("{indent}    "))?;
            writeln!(out, "{indent}}};")
        }
        None => {
            writeln!(
                out,
                "{indent}{}; /* {} */",
                declaration(&member.ty, &member.name),
                member.comment
            )
        }
    })
}

fn write_accessor(
    out: &mut String,
    record: &str,
    member: &Member,
    accessor: &Accessor,
) -> fmt::Result {
    let Accessor { getter, setter, comment, first_bit, width, base } = accessor;
    let (ty, is_signed) = (spelt(base), u8::from(matches!(base, Base::Signed(_))));
    let place = format!("self->{}, {first_bit}, {width}", member.name);
    writeln!(out, "/* {comment} */\nLLGRAFT_STATIC inline {ty} {getter}(const {record} *self) {{")?;
    writeln!(out, "    return ({ty})llgraft_get_bits_({place}, {is_signed});\n}}")?;
    writeln!(out, "LLGRAFT_STATIC inline void {setter}({record} *self, {ty} value) {{")?;
    writeln!(out, "    llgraft_set_bits_({place}, (uint64_t)value);\n}}")
}

fn spelt(base: &Base) -> String {
    match base {
        Base::Bool => "bool".into(),
        Base::Signed(bits) => format!("int{bits}_t"),
        Base::Unsigned(bits) => format!("uint{bits}_t"),
        Base::Float => "float".into(),
        Base::Double => "double".into(),
        // With the tag, a member of the same name cannot hide it in C++.
        Base::Struct(name) => format!("struct {name}"),
        Base::Union(name) => format!("union {name}"),
        Base::Anonymous(record) => keyword(record).into(),
    }
}

fn declaration(ty: &HostType, name: &str) -> String {
    let declaration = [&spelt(&ty.base), " ", name].concat();
    ty.lengths.iter().fold(declaration, |text, length| format!("{text}[{length}]"))
}
