//! Bindings for C and C++.

use super::PREAMBLE;
use super::model::{Base, HostType, Item};
use crate::format::fnv1a;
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

pub(super) fn write(items: &[Item]) -> String {
    let mut body = String::new();
    for item in items {
        let mut text = String::new();
        let _ = write_item(&mut text, item);
        // Headers for two modules may both hold a struct that their sources share.
        let is_shared = matches!(item, Item::Struct { name, .. } if name.starts_with("ir_"));
        body += &if is_shared { guarded(&text) } else { text };
    }
    let text = guarded(&format!("{PROLOGUE}{body}\n#pragma pack(pop)\n#undef LLGRAFT_ASSERT\n"));
    format!("/* {} */\n{text}", PREAMBLE.join("\n * "))
}

/// The guard's name is an FNV-1a hash of the text, which is the same in every release and folder.
fn guarded(text: &str) -> String {
    let hash = fnv1a(text.bytes());
    format!("\n#ifndef LLGRAFT_{hash:016X}\n#define LLGRAFT_{hash:016X}{text}#endif\n")
}

fn write_item(out: &mut String, item: &Item) -> fmt::Result {
    match item {
        Item::Symbol { name, symbol, comment } => {
            // Octal escapes end after three digits; hexadecimal ones would run on.
            let byte = |&byte: &u8| match byte {
                b' '..=b'~' if !b"\"\\?".contains(&byte) => (byte as char).to_string(),
                _ => format!("\\{byte:03o}"),
            };
            writeln!(
                out,
                "\n/* {comment} */\n#define {name} \"{}\"",
                symbol.as_bytes().iter().map(byte).collect::<String>()
            )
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
        Item::Struct { name, comment, size, members } => {
            writeln!(out, "\n/* {comment} */\ntypedef struct {name} {{")?;
            for member in members {
                writeln!(
                    out,
                    "    {}; /* {} */",
                    declaration(&member.ty, &member.name),
                    member.comment
                )?;
            }
            writeln!(out, "}} {name};\nLLGRAFT_ASSERT(sizeof({name}) == {size});")?;
            members.iter().try_for_each(|member| {
                let (field, offset, size) = (&member.name, member.offset, member.size);
                writeln!(out, "LLGRAFT_ASSERT(offsetof({name}, {field}) == {offset} && sizeof((({name} *)0)->{field}) == {size});")
            })
        }
    }
}

fn declaration(ty: &HostType, name: &str) -> String {
    let base = match &ty.base {
        Base::Signed(bits) => format!("int{bits}_t"),
        Base::Unsigned(bits) => format!("uint{bits}_t"),
        Base::Float => "float".into(),
        Base::Double => "double".into(),
        // With the tag, a member of the same name cannot hide it in C++.
        Base::Struct(name) => format!("struct {name}"),
    };
    ty.lengths.iter().fold(format!("{base} {name}"), |text, length| format!("{text}[{length}]"))
}
