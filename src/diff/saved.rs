//! Reads an [`Abi`] back from the output of `list --json`. `docs/json.md` specifies it.
//!
//! Fields that a release added are optional, and words from a later one read as unknown.

use super::interface::{Abi, Interface, MemoryUse, Slot};
use super::types::TRUNCATED;
use crate::base::diagnostic::SourceLine;
use crate::base::name::Name;
use crate::ir::ty::Ty;
use crate::ir::{Field, TypeKind, ValueType};
use crate::kernel::source_type::{Definitions, Variant, Variants};
use crate::kernel::{
    BitField, Enumerator, LaunchBounds, SourceArgument, SourceKind, SourceMember, SourceType,
};
use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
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
        for SavedFile { path, mut kernels } in listing.files {
            let file = Name::from(path);
            let modules = kernels.chunk_by_mut(|one, next| one.module == next.module);
            let definitions: Vec<_> = modules.flat_map(take_definitions).collect();
            let kernels = kernels.into_iter().zip(definitions);
            abi.kernels.extend(kernels.map(|(kernel, shared)| kernel.restored(&file, shared)));
        }
        Ok(abi)
    }
}

/// For each kernel of one module, the definitions of them all.
fn take_definitions(module: &mut [SavedKernel]) -> Vec<Definitions> {
    let sources = module.iter_mut().filter_map(|kernel| kernel.source.as_mut());
    let saved = sources.flat_map(|source| std::mem::take(&mut source.definitions));
    let all = Arc::new(saved.map(|(key, ty)| (key, ty.restored())).collect());
    vec![Definitions { all, own: 0..0 }; module.len()]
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
    cpu: Option<String>,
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
    directory: Option<String>,
    line: Option<u32>,
    #[serde(default)]
    definitions: BTreeMap<usize, SavedSourceType>,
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
    fn restored(self, file: &Name, definitions: Definitions) -> Interface {
        let source = self.source.unwrap_or_default();
        let directory = source.directory.map(Name::from_escaped);
        let in_directory = |file| SourceLine::joined(directory.as_ref(), &Name::from_escaped(file));
        Interface {
            file: file.clone(),
            module: self.module.map(Name::from_escaped),
            line: self.line,
            symbol: Name::from_escaped(self.symbol),
            demangled: self.demangled.map(Name::from_escaped),
            triple: self.target.triple.map(Name::from_escaped),
            cpu: self.cpu.map(Name::from_escaped),
            definitions,
            source_file: source.file.map(in_directory),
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
        let kind = TypeKind::from_word(self.kind.as_bytes());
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
    definition: Option<usize>,
    tag: Option<Box<SavedMember>>,
    variants: Option<Vec<SavedVariant>>,
    #[serde(default)]
    virtual_bases: Vec<Self>,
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
    #[serde(deserialize_with = "if_it_fits")]
    value: Option<i128>,
    digits: Option<String>,
}

/// No type of serde's holds both -1 and `u128::MAX`, so the largest values come as `digits` too.
fn if_it_fits<'de, D: Deserializer<'de>>(number: D) -> Result<Option<i128>, D::Error> {
    Ok(i128::deserialize(number).ok())
}

#[derive(Deserialize)]
struct SavedVariant {
    name: String,
    digits: Option<String>,
    definition: Option<usize>,
}

impl SavedMember {
    fn restored(self) -> SourceMember {
        SourceMember {
            name: self.name.map(Name::from_escaped),
            is_base: self.is_base,
            offset: self.offset,
            bit_field: self
                .bit_field
                .map(|SavedBitField { shift, width }| BitField { shift, width }),
            source_type: self.r#type.restored(),
        }
    }
}

impl SavedSourceType {
    fn restored(self) -> Arc<SourceType> {
        let element = self.element.map(|element| element.restored());
        let enumerator = |SavedEnumerator { name, value, digits }| {
            let value = value.or_else(|| Some(digits?.parse::<u128>().ok()? as i128))?;
            Some(Enumerator::new(Name::from_escaped(name), value, element.as_ref()?))
        };
        // An enum is unknown if a tool has rounded one of its values.
        let enumerators: Option<_> = self.enumerators.into_iter().map(enumerator).collect();
        let known = SourceKind::from_word(self.kind.as_bytes());
        let known = known.filter(|_| !self.truncated && enumerators.is_some());
        let variant = |SavedVariant { name, digits, definition }| Variant {
            name: Name::from_escaped(name),
            digits,
            definition,
        };
        let variants = self.variants.map(|cases| {
            let cases = cases.into_iter().map(variant).collect();
            Arc::new(Variants { tag: self.tag.map(|tag| tag.restored()), cases })
        });
        Arc::new(
            SourceType {
                spelling: Name::from_escaped(self.spelling),
                name: self.name.map(Name::from_escaped),
                count: self.count,
                element,
                members: self.members.into_iter().map(SavedMember::restored).collect(),
                enumerators: enumerators.unwrap_or_default(),
                definition: self.definition,
                variants,
                virtual_bases: self.virtual_bases.into_iter().map(Self::restored).collect(),
                ..SourceType::new(known.unwrap_or(SourceKind::Opaque), b"", self.size)
            }
            .measured(),
        )
    }
}
