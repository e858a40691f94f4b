//! Host types for the types of the IR.

use super::identifiers::{inert, wanted};
use super::items::{Base, HostType, Member, Record, is_word};
use super::kernels::Builder;
use super::{Language, Names};
use crate::ir::{TypeKind, ValueType};
use std::borrow::Cow;
use std::sync::Arc;

impl Builder<'_> {
    /// `ty` has a size, and it is not 0. `hint` is the name for a struct that has none.
    pub fn ir_type(&mut self, ty: &Arc<ValueType>, hint: &[u8]) -> HostType {
        let size = ty.size.unwrap_or(1);
        match (ty.kind, &ty.element) {
            (TypeKind::Float, _) if size == 4 => Base::Float.into(),
            (TypeKind::Double, _) if size == 8 => Base::Double.into(),
            (TypeKind::Integer, _) if ty.bits != Some(1) && self.has_integer_of(size) => {
                Base::Signed(size * 8).into()
            }
            (TypeKind::Struct, _) => self.ir_struct(ty, size, hint),
            (TypeKind::Array | TypeKind::Vector, Some(element)) => {
                // A vector's padding counts as more lanes. Lanes that are not whole bytes have no host type.
                let fits = |&lane: &u64| {
                    ty.kind == TypeKind::Array
                        || element.bits.map(u64::from) == Some(lane * 8)
                            && size.is_multiple_of(lane)
                };
                match element.size.filter(fits) {
                    Some(lane) => self.ir_type(element, hint).repeated(size / lane),
                    None => HostType::bytes(size),
                }
            }
            _ => HostType::raw(size),
        }
    }

    pub fn has_integer_of(&self, size: u64) -> bool {
        is_word(size) || size == 16 && self.settings.language == Language::Rust
    }

    pub fn ir_comment(&self, ty: &ValueType) -> String {
        ["`", &inert(&self.spelling(ty)), "`"].concat()
    }

    fn spelling<'t>(&self, ty: &'t ValueType) -> Cow<'t, [u8]> {
        match self.settings.names {
            Names::Ir => ty.ir.as_bytes().into(),
            Names::Source => ty.ir_without_numbers().into(),
        }
    }

    fn ir_struct(&mut self, ty: &Arc<ValueType>, size: u64, hint: &[u8]) -> HostType {
        if let Some(known) = self.by_address.get(&Arc::as_ptr(ty).cast()) {
            return known.clone();
        }
        // Empty fields are left out, as C has no empty members.
        let members = ty.fields.iter().enumerate().filter_map(|(index, field)| {
            let (name, ty) = (format!("f{index}"), &field.value_type);
            let size = ty.size.filter(|&size| size > 0)?;
            let host_type = self.ir_type(ty, &[hint, b"_", name.as_bytes()].concat());
            Some(Member::new(name, self.ir_comment(ty), field.offset, size, host_type))
        });
        let members = members.collect();
        let members = self.named_and_padded(members, size);

        let spelling = self.spelling(ty);
        let written = spelling.strip_prefix(b"%").map(|name| {
            name.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\"")).unwrap_or(name)
        });
        // Each prefix keeps it apart from the host's own types.
        let name = match (written, self.settings.names) {
            (Some(name), Names::Source) if name.ends_with(b".anon") => wanted(hint),
            (None, Names::Source) => wanted(hint),
            (Some(name), _) => format!("ir_{}", wanted(name)),
            (None, Names::Ir) => format!("{}_struct", self.stem),
        };
        let (comment, is_shared) = (self.ir_comment(ty), name.starts_with("ir_"));
        let name =
            self.declare(Record { name, comment, size, is_union: false, is_shared, members });
        let host_type = HostType::from(Base::Struct(name));
        self.by_address.insert(Arc::as_ptr(ty).cast(), host_type.clone());
        host_type
    }
}
