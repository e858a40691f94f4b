//! Reads an [`Abi`] back from the output of `list --json`. `docs/json.md` specifies it.
//!
//! Fields that a release added are optional, and words from a later one read as unknown.

use super::interface::{Abi, Interface, MemoryUse, Slot};
use super::types::TRUNCATED;
use crate::base::name::Name;
use crate::ir::ty::Ty;
use crate::kernel::{
    BitField, Enumerator, LaunchBounds, SourceArgument, SourceKind, SourceMember, SourceType,
};
use crate::target::{Field, TypeKind, ValueType};
use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use std::sync::Arc;

impl<'de> Deserialize<'de> for Abi {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let listing = SavedListing::deserialize(deserializer)?;
        if listing.schema != 1 {
            return Err(D::Error::custom(format!(
                "its schema is {}, which needs a later release",
                listing.schema
            )));
        }
        if !listing.errors.is_empty() {
            return Err(D::Error::custom(
                "it has `errors`, so the kernels of some files are missing",
            ));
        }
        let mut abi = Self { kernels: Vec::new(), files: listing.files.len() };
        for SavedFile { path, kernels } in listing.files {
            let file = Name::from(path);
            abi.kernels.extend(kernels.into_iter().map(|kernel| kernel.restored(&file)));
        }
        Ok(abi)
    }
}

#[derive(Deserialize)]
struct SavedListing {
    schema: u32,
    files: Vec<SavedFile>,
    #[serde(default)]
    errors: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct SavedFile {
    path: String,
    kernels: Vec<SavedKernel>,
}

#[derive(Deserialize)]
struct SavedKernel {
    symbol: String,
    demangled: Option<String>,
    line: usize,
    module: Option<String>,
    source: Option<SavedSource>,
    target: SavedTarget,
    args: Vec<SavedArgument>,
    #[serde(with = "SavedBounds")]
    launch_bounds: LaunchBounds,
    memory: Option<MemoryUse>,
}

#[derive(Default, Deserialize)]
struct SavedSource {
    file: Option<String>,
    line: Option<u32>,
}

#[derive(Deserialize)]
struct SavedTarget {
    triple: Option<String>,
}

#[derive(Deserialize)]
#[serde(remote = "LaunchBounds")]
struct SavedBounds {
    max_threads: Option<u32>,
    min_threads: Option<u32>,
    max_dims: Option<[u32; 3]>,
    required_dims: Option<[u32; 3]>,
    cluster_dims: Option<[u32; 3]>,
    min_blocks: Option<u32>,
    max_registers: Option<u32>,
    max_cluster_rank: Option<u32>,
}

impl SavedKernel {
    fn restored(self, file: &Name) -> Interface {
        let source = self.source.unwrap_or_default();
        Interface {
            file: file.clone(),
            module: self.module.map(Name::from_escaped),
            line: self.line,
            symbol: Name::from_escaped(self.symbol),
            demangled: self.demangled.map(Name::from_escaped),
            triple: self.target.triple.map(Name::from_escaped),
            source_file: source.file.map(Name::from_escaped),
            source_line: source.line,
            args: self.args.into_iter().map(SavedArgument::restored).collect(),
            bounds: self.launch_bounds,
            memory: self.memory,
        }
    }
}

#[derive(Deserialize)]
struct SavedArgument {
    name: Option<String>,
    offset: Option<u64>,
    align: Option<u64>,
    r#type: SavedValueType,
    source: Option<SavedSourceArgument>,
}

#[derive(Deserialize)]
struct SavedSourceArgument {
    name: Option<String>,
    index: usize,
    r#type: SavedSourceType,
    piece_offset: Option<u64>,
}

impl SavedArgument {
    fn restored(self) -> Slot {
        Slot {
            name: self.name.map(Name::from_escaped),
            offset: self.offset,
            align: self.align,
            value_type: self.r#type.restored(),
            source: self.source.map(|source| SourceArgument {
                name: source.name.map(Name::from_escaped),
                index: source.index,
                source_type: source.r#type.restored(),
                piece_offset: source.piece_offset,
            }),
        }
    }
}

#[derive(Deserialize)]
struct SavedValueType {
    ir: String,
    kind: String,
    size: Option<u64>,
    bits: Option<u32>,
    address_space: Option<u32>,
    count: Option<u64>,
    element: Option<Box<Self>>,
    #[serde(default)]
    fields: Vec<SavedField>,
    #[serde(default)]
    truncated: bool,
}

#[derive(Deserialize)]
struct SavedField {
    offset: u64,
    r#type: SavedValueType,
}

impl SavedValueType {
    fn restored(self) -> Arc<ValueType> {
        let kind = TypeKind::ALL.into_iter().find(|kind| kind.as_str() == self.kind);
        let kind = kind.unwrap_or(TypeKind::Unknown);
        let mut ty = ValueType::new(kind, &Ty::Void).without_size(TRUNCATED);
        ty.problem.take_if(|_| !self.truncated);
        ty.ir = Name::from_escaped(self.ir);
        (ty.size, ty.bits, ty.address_space, ty.count) =
            (self.size, self.bits, self.address_space, self.count);
        ty.element = self.element.map(|element| element.restored());
        let field =
            |field: SavedField| Field { offset: field.offset, value_type: field.r#type.restored() };
        ty.fields = self.fields.into_iter().map(field).collect();
        Arc::new(ty)
    }
}

#[derive(Deserialize)]
struct SavedSourceType {
    spelling: String,
    kind: String,
    size: Option<u64>,
    name: Option<String>,
    count: Option<u64>,
    element: Option<Box<Self>>,
    #[serde(default)]
    members: Vec<SavedMember>,
    #[serde(default)]
    enumerators: Vec<SavedEnumerator>,
    #[serde(default)]
    truncated: bool,
}

#[derive(Deserialize)]
struct SavedMember {
    name: Option<String>,
    is_base: bool,
    offset: u64,
    bit_field: Option<SavedBitField>,
    r#type: SavedSourceType,
}

#[derive(Deserialize)]
struct SavedBitField {
    shift: u8,
    width: u32,
}

#[derive(Deserialize)]
struct SavedEnumerator {
    name: String,
    value: i128,
}

impl SavedSourceType {
    fn restored(self) -> Arc<SourceType> {
        let known =
            SourceKind::ALL.into_iter().find(|kind| kind.as_str() == self.kind && !self.truncated);
        let members = self.members.into_iter().map(|member| SourceMember {
            name: member.name.map(Name::from_escaped),
            is_base: member.is_base,
            offset: member.offset,
            bit_field: member
                .bit_field
                .map(|SavedBitField { shift, width }| BitField { shift, width }),
            source_type: member.r#type.restored(),
        });
        let enumerators = self.enumerators.into_iter().map(|SavedEnumerator { name, value }| {
            Enumerator { name: Name::from_escaped(name), value }
        });
        Arc::new(
            SourceType {
                spelling: Name::from_escaped(self.spelling),
                name: self.name.map(Name::from_escaped),
                count: self.count,
                element: self.element.map(|element| element.restored()),
                members: members.collect(),
                enumerators: enumerators.collect(),
                ..SourceType::new(known.unwrap_or(SourceKind::Opaque), b"", self.size)
            }
            .measured(),
        )
    }
}
