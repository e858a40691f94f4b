//! `@llvm.used` and `@llvm.compiler.used`: reads them, and spells their entries.

use super::array::Array;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::options::Keep;
use crate::syntax::{Linkage, Opcode, Symbol, TypeForm, Value};
use std::io::Write;

pub(crate) const LISTS: [(Keep, &str); 2] =
    [(Keep::CompilerUsed, "llvm.compiler.used"), (Keep::Used, "llvm.used")];

pub(crate) struct UsedList<'m> {
    pub symbol: Symbol<'m>,
    pub array: Array<'m>,
    pub element: Element<'m>,
    /// The `@name` in each entry.
    pub names: Vec<Option<Span>>,
}

impl<'m> UsedList<'m> {
    pub fn read(symbol: Symbol<'m>) -> Result<Self> {
        let array = symbol.as_variable().map_or(Ok(None), Array::read)?;
        let array = array
            .ok_or_else(|| malformed(symbol, "this is not an array with a list of entries"))?;
        let TypeForm::Pointer { address_space, pointee } = array.element.form()? else {
            return Err(malformed(symbol, "its entries are not pointers"));
        };
        if symbol.linkage() != Linkage::Appending {
            return Err(malformed(symbol, "its linkage is not `appending`"));
        }
        let name = |entry: &Value<'_>| match entry.ty() {
            Some(_) => Ok(entry.without(&[Opcode::BitCast, Opcode::AddrSpaceCast])?.symbol_span()),
            None => Err(malformed(symbol, "an entry is not a typed constant")),
        };
        let names = array.entries.iter().map(name).collect::<Result<_>>()?;
        let text = symbol.module().text(array.element.span().unwrap_or_default());
        Ok(Self {
            symbol,
            array,
            element: Element { text, is_opaque: pointee.is_none(), address_space },
            names,
        })
    }
}

pub(crate) fn malformed(list: Symbol<'_>, reason: &str) -> Diagnostic {
    Diagnostic::error("malformed-used-list", format!("{} is malformed", Quoted(&list.reference())))
        .at(list.name_span(), reason)
        .with_help("it must read `appending global [N x ptr] [ptr @a, ...]`, with N entries")
}

/// A list's element type.
#[derive(Clone, Copy)]
pub(crate) struct Element<'a> {
    pub text: &'a [u8],
    pub is_opaque: bool,
    address_space: u32,
}

/// A variable to be listed, as it is spelt in its definition.
pub(crate) struct Listed<'a> {
    pub name: &'a [u8],
    pub ty: &'a [u8],
    pub address_space: u32,
}

impl Element<'_> {
    pub fn of_new_list(is_opaque: bool) -> Self {
        Self { text: if is_opaque { b"ptr" } else { b"i8*" }, is_opaque, address_space: 0 }
    }

    /// The entries, each with `, ` before it.
    pub fn entries<'a>(&self, variables: impl Iterator<Item = Listed<'a>>) -> Vec<u8> {
        let mut out = Vec::with_capacity(variables.size_hint().1.unwrap_or(0) * 96);
        // What stands before and after the name is spelt once for each run of like variables.
        let (mut shape, mut before, mut after) = (None, Vec::new(), Vec::new());
        for variable in variables {
            let own = Some((
                if self.is_opaque { None } else { Some(variable.ty) },
                variable.address_space,
            ));
            if shape != own {
                (shape, (before, after)) = (own, self.around_name(&variable));
            }
            out.extend_from_slice(&before);
            out.extend_from_slice(variable.name);
            out.extend_from_slice(&after);
        }
        out
    }

    fn around_name(&self, variable: &Listed<'_>) -> (Vec<u8>, Vec<u8>) {
        let same_space = variable.address_space == self.address_space;
        let mut before = [b", ", self.text, b" "].concat();
        if same_space && self.is_opaque {
            return (before, Vec::new());
        }
        before.extend_from_slice(if same_space { b"bitcast (" } else { b"addrspacecast (" });
        before.extend_from_slice(if self.is_opaque { b"ptr" } else { variable.ty });
        write_address_space(&mut before, variable.address_space);
        before.extend_from_slice(if self.is_opaque { b" " } else { b"* " });
        (before, [b" to ", self.text, b")"].concat())
    }
}

/// With a space before it, and nothing at all for space 0.
pub(crate) fn write_address_space(out: &mut Vec<u8>, space: u32) {
    match space {
        0 => {}
        1 => out.extend_from_slice(b" addrspace(1)"),
        _ => drop(write!(out, " addrspace({space})")),
    }
}
