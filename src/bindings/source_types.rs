//! Host types for the types of the source.

use super::Language;
use super::identifiers::{Scope, inert, wanted, words};
use super::items::{Accessor, Base, HostType, Item, Member, Record, is_word};
use super::kernels::{Builder, padded};
use crate::kernel::{BitField, SourceKind, SourceType};
use std::sync::Arc;

/// A member of a struct, of one of its bases, or of an anonymous struct in it.
struct Field<'t> {
    /// An anonymous union has none, nor has an anonymous struct in a union.
    name: Option<String>,
    offset: u64,
    bit_field: Option<BitField>,
    ty: &'t SourceType,
    /// How many bases lie between. Of two fields with one name, the nearer keeps it, as in C++.
    distance: usize,
}

impl Field<'_> {
    fn end(&self) -> u64 {
        let bits = |bits: BitField| (u64::from(bits.shift) + u64::from(bits.width)).div_ceil(8);
        self.offset + self.bit_field.map_or(self.ty.size.unwrap_or(0), bits)
    }
}

/// Bases are flattened since C++ lays later members in their tail padding.
fn collect_fields<'t>(
    ty: &'t SourceType,
    start: u64,
    distance: usize,
    fields: &mut Vec<Field<'t>>,
) {
    for member in ty.members.iter().filter(|member| !member.source_type.is_empty()) {
        let (offset, inner) = (start + member.offset, &*member.source_type);
        let name = match (&member.name, inner.kind) {
            (Some(name), _) => Some(wanted(name.as_bytes())),
            (None, SourceKind::Struct) if ty.kind == SourceKind::Struct => {
                collect_fields(inner, offset, distance + usize::from(member.is_base), fields);
                continue;
            }
            (None, SourceKind::Struct | SourceKind::Union) => None,
            (None, _) => Some("unnamed".into()),
        };
        fields.push(Field { name, offset, bit_field: member.bit_field, ty: inner, distance });
    }
}

/// The fields of a struct by offset. One marked `[[no_unique_address]]` may have the next in its
/// tail padding, and then gives way to its own fields.
fn struct_fields(ty: &SourceType) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    collect_fields(ty, 0, 0, &mut fields);
    fields.sort_by_key(|field| field.offset);
    let (mut fields, mut apart) = (fields.into_iter().peekable(), Vec::new());
    while let Some(field) = fields.next() {
        let is_overlapped = fields
            .peek()
            .is_some_and(|next| (field.offset + 1..field.end()).contains(&next.offset));
        match &field.name {
            Some(outer) if is_overlapped && field.ty.kind == SourceKind::Struct => {
                let first = apart.len();
                collect_fields(field.ty, field.offset, field.distance, &mut apart);
                for name in apart[first..].iter_mut().filter_map(|inner| inner.name.as_mut()) {
                    *name = format!("{outer}_{name}");
                }
            }
            _ => apart.push(field),
        }
    }
    apart.sort_by_key(|field| field.offset);
    apart
}

fn comment(ty: &SourceType) -> String {
    format!("`{}`", inert(ty.spelling.as_bytes()))
}

/// `src_` keeps a type apart from the host's own copy of it.
fn type_name(ty: &SourceType, hint: &[u8]) -> Vec<u8> {
    ty.name
        .as_ref()
        .map_or_else(|| hint.to_vec(), |name| [b"src_", &words(name.as_bytes())[..]].concat())
}

impl Builder<'_> {
    /// A member that has yet to get a legal name. `hint` is the name for a type that has none.
    pub fn source_member(
        &mut self,
        name: &[u8],
        offset: u64,
        ty: &SourceType,
        hint: &[u8],
    ) -> Option<Member> {
        let size = ty.size.filter(|_| !ty.is_empty())?;
        Some(Member::new(wanted(name), comment(ty), offset, size, self.source_type(ty, size, hint)))
    }

    fn source_type(&mut self, ty: &SourceType, size: u64, hint: &[u8]) -> HostType {
        match (ty.kind, &ty.element) {
            (SourceKind::Bool, _) if size == 1 => Base::Bool.into(),
            (SourceKind::Signed, _) if self.has_integer_of(size) => Base::Signed(size * 8).into(),
            (SourceKind::Unsigned, _) if self.has_integer_of(size) => {
                Base::Unsigned(size * 8).into()
            }
            (SourceKind::Float, _) if size == 4 => Base::Float.into(),
            (SourceKind::Float, _) if size == 8 => Base::Double.into(),
            (SourceKind::Enum, element) => self.enumeration(ty, element.as_deref(), size, hint),
            (SourceKind::Array | SourceKind::Vector, Some(element)) => {
                // A vector's padding counts as one more lane.
                match element.size.filter(|&lane| !element.is_empty() && size.is_multiple_of(lane))
                {
                    Some(lane) => self.source_type(element, lane, hint).repeated(size / lane),
                    None => HostType::bytes(size),
                }
            }
            (SourceKind::Struct | SourceKind::Union, _) => self.source_record(ty, size, hint),
            _ => HostType::raw(size),
        }
    }

    fn enumeration(
        &mut self,
        ty: &SourceType,
        integer: Option<&SourceType>,
        size: u64,
        hint: &[u8],
    ) -> HostType {
        if !is_word(size) {
            return HostType::bytes(size);
        }
        let (base, least) = match integer.map(|integer| integer.kind) {
            Some(SourceKind::Signed) => (Base::Signed(size * 8), -(1_i128 << (size * 8 - 1))),
            _ => (Base::Unsigned(size * 8), 0),
        };
        let name = type_name(ty, hint);
        let is_new = self
            .by_address
            .insert(Arc::as_ptr(&ty.enumerators).cast(), base.clone().into())
            .is_none();
        if is_new && self.enums.insert((name.clone(), ty.enumerators.clone())) {
            let range = least..least + (1 << (size * 8));
            let held = ty.enumerators.iter().filter(|value| range.contains(&value.value));
            let values: Vec<_> = held
                .map(|value| {
                    (self.global(&[&name, &b"_"[..], value.name.as_bytes()].concat()), value.value)
                })
                .collect();
            if !values.is_empty() {
                let comment = format!(
                    "A value of `{}`.",
                    inert(ty.name.as_ref().unwrap_or(&ty.spelling).as_bytes())
                );
                self.items.push(Item::Constants { comment, base: base.clone(), values });
            }
        }
        base.into()
    }

    fn source_record(&mut self, ty: &SourceType, size: u64, hint: &[u8]) -> HostType {
        if let Some(known) = self.by_address.get(&Arc::as_ptr(&ty.members).cast()) {
            return known.clone();
        }
        let name = type_name(ty, hint);
        let mut record = self.record(ty, size, &name, &mut Scope::new(self.settings));
        (record.name, record.is_shared) = (wanted(&name), ty.name.is_some());
        let base = if record.is_union { Base::Union } else { Base::Struct };
        let host_type = HostType::from(base(self.declare(record)));
        self.by_address.insert(Arc::as_ptr(&ty.members).cast(), host_type.clone());
        host_type
    }

    /// A record with no name yet. Its anonymous members share `scope` with it.
    fn record(&mut self, ty: &SourceType, size: u64, hint: &[u8], scope: &mut Scope<'_>) -> Record {
        let is_union = ty.kind == SourceKind::Union;
        let mut fields = Vec::new();
        match is_union {
            true => collect_fields(ty, 0, 0, &mut fields),
            false => fields = struct_fields(ty),
        }
        // Types come first, as a member must not take the name of one.
        let types: Vec<_> = fields.iter().map(|field| self.field_type(field, hint)).collect();
        let mut nearest_first: Vec<_> = fields.iter_mut().collect();
        nearest_first.sort_by_key(|field| field.distance);
        for name in nearest_first.into_iter().filter_map(|field| field.name.as_mut()) {
            *name = self.member_name(scope, name);
        }

        let mut members = Vec::new();
        for (field, host_type) in fields.iter().zip(types) {
            let member = self.member(field, host_type, hint, scope);
            match is_union {
                true => members.push(in_union(member, scope)),
                false => append(&mut members, member, scope),
            }
        }
        if is_union {
            let name = scope.claim(b"_bytes");
            members.push(Member::new(name, "All of it.".into(), 0, size, HostType::bytes(size)));
        } else {
            members = padded(members, size, scope, |_, _| ());
        }
        let comment = format!("`{}`", inert(ty.name.as_ref().unwrap_or(&ty.spelling).as_bytes()));
        Record { name: String::new(), comment, size, is_union, is_shared: false, members }
    }

    fn field_type(&mut self, field: &Field<'_>, hint: &[u8]) -> Option<HostType> {
        let hint = [hint, b"_", field.name.as_ref()?.as_bytes()].concat();
        Some(self.source_type(field.ty, field.ty.size?, &hint))
    }

    /// The bytes of a bit field have no name yet, since its neighbours may join them.
    fn member(
        &mut self,
        field: &Field<'_>,
        ty: Option<HostType>,
        hint: &[u8],
        scope: &mut Scope<'_>,
    ) -> Member {
        let (offset, size) = (field.offset, field.end() - field.offset);
        let (Some(name), Some(ty)) = (field.name.clone(), ty) else {
            let inner = Base::Anonymous(Box::new(self.record(field.ty, size, hint, scope)));
            return Member::new(
                scope.claim(b"anon"),
                comment(field.ty),
                offset,
                size,
                inner.into(),
            );
        };
        let Some(BitField { shift, width }) = field.bit_field else {
            return Member::new(name, comment(field.ty), offset, size, ty);
        };
        let is_integer = matches!(ty.base, Base::Bool | Base::Signed(_) | Base::Unsigned(_));
        if !is_integer || !ty.lengths.is_empty() || width > 64 {
            let comment = format!("{width} bits from bit {shift}: too wide for accessors.");
            return Member::new(name, comment, offset, size, HostType::bytes(size));
        }
        // In Rust, a method cannot have the name of the constant.
        let is_taken = self.settings.language == Language::Rust && name == "ZERO";
        let name = if is_taken { scope.claim(b"ZERO") } else { name };
        let setter = match self.settings.language {
            Language::Rust => scope.claim(format!("set_{name}").as_bytes()),
            Language::C | Language::Python => name.clone(),
        };
        let comment = format!("{}, in {width} of its bits.", comment(field.ty));
        let accessor = Accessor {
            getter: name,
            setter,
            comment,
            first_bit: shift.into(),
            width,
            base: ty.base,
        };
        let bytes =
            Member::new(String::new(), "Bit fields.".into(), offset, size, HostType::bytes(size));
        Member { accessors: vec![accessor], ..bytes }
    }

    /// Names what takes its name from the record `outer`: its anonymous members' types, and in C
    /// its accessors.
    pub fn name_inner_parts(&mut self, record: &mut Record, outer: &str) {
        for member in &mut record.members {
            if let Base::Anonymous(inner) = &mut member.ty.base {
                inner.name = self.global(format!("{outer}_{}", member.name).as_bytes());
                self.name_inner_parts(inner, outer);
            }
            for accessor in &mut member.accessors {
                if self.settings.language == Language::C {
                    accessor.getter =
                        self.global(format!("{outer}_get_{}", accessor.getter).as_bytes());
                    accessor.setter =
                        self.global(format!("{outer}_set_{}", accessor.setter).as_bytes());
                }
            }
        }
    }
}

/// Adds the next member of a struct. Bit fields that share a byte share a member.
fn append(members: &mut Vec<Member>, mut member: Member, scope: &mut Scope<'_>) {
    match members.last_mut().filter(|last| member.offset < last.offset + last.size) {
        Some(last) if !last.accessors.is_empty() && !member.accessors.is_empty() => {
            let gap = member.offset - last.offset;
            last.size = last.size.max(gap + member.size);
            last.ty = HostType::bytes(last.size);
            let moved = |accessor: Accessor| Accessor {
                first_bit: accessor.first_bit + gap * 8,
                ..accessor
            };
            last.accessors.extend(member.accessors.into_iter().map(moved));
        }
        Some(last) => {
            let name = member.accessors.first().map_or(&member.name, |accessor| &accessor.getter);
            last.comment += &format!(" `{name}` overlaps it, at offset {}.", member.offset);
        }
        None => {
            if !member.accessors.is_empty() {
                member.name = scope.claim(format!("_bits{}", member.offset).as_bytes());
            }
            members.push(member);
        }
    }
}

/// Wraps a bit field in a struct, where its accessors need no `unsafe`, and so any member that
/// does not start the union.
fn in_union(member: Member, scope: &mut Scope<'_>) -> Member {
    if member.accessors.is_empty() && member.offset == 0 {
        return member;
    }
    let (size, comment, mut members) =
        (member.offset + member.size, member.comment.clone(), Vec::new());
    append(&mut members, member, scope);
    let members = padded(members, size, scope, |_, _| ());
    let record = Record {
        name: String::new(),
        comment: comment.clone(),
        size,
        is_union: false,
        is_shared: false,
        members,
    };
    Member::new(scope.claim(b"anon"), comment, 0, size, Base::Anonymous(Box::new(record)).into())
}
