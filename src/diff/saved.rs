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
use crate::kernel::{Enumerator, LaunchBounds, SourceKind, SourceMember, SourceType};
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
    let all = Arc::new(saved.collect());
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
    symbol: Name,
    demangled: Option<Name>,
    line: usize,
    module: Option<Name>,
    cpu: Option<Name>,
    source: Option<SavedSource>,
    target: SavedTarget,
    args: Vec<Slot>,
    launch_bounds: LaunchBounds,
    memory: Option<MemoryUse>,
}

#[derive(Default, Deserialize)]
struct SavedSource {
    file: Option<Name>,
    directory: Option<Name>,
    line: Option<u32>,
    #[serde(default)]
    definitions: BTreeMap<usize, Arc<SourceType>>,
}

#[derive(Deserialize)]
struct SavedTarget {
    triple: Option<Name>,
}

impl SavedKernel {
    fn restored(self, file: &Name, definitions: Definitions) -> Interface {
        let source = self.source.unwrap_or_default();
        let in_directory = |file| SourceLine::joined(source.directory.as_ref(), &file);
        Interface {
            file: file.clone(),
            module: self.module,
            line: self.line,
            symbol: self.symbol,
            demangled: self.demangled,
            triple: self.target.triple,
            cpu: self.cpu,
            definitions,
            source_file: source.file.map(in_directory),
            source_line: source.line,
            args: self.args,
            bounds: self.launch_bounds,
            memory: self.memory,
        }
    }
}

#[derive(Deserialize)]
struct SavedValueType {
    ir: Name,
    kind: String,
    size: Option<u64>,
    align: Option<u64>,
    bits: Option<u32>,
    address_space: Option<u32>,
    count: Option<u64>,
    element: Option<Arc<ValueType>>,
    #[serde(default)]
    fields: Vec<Field>,
    #[serde(default)]
    truncated: bool,
}

impl<'de> Deserialize<'de> for ValueType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedValueType::deserialize(deserializer)?;
        let kind = TypeKind::from_word(saved.kind.as_bytes()).unwrap_or(TypeKind::Unknown);
        let mut ty = Self::new(kind, &Ty::Void);
        (ty.ir, ty.size, ty.align, ty.bits) = (saved.ir, saved.size, saved.align, saved.bits);
        (ty.address_space, ty.count) = (saved.address_space, saved.count);
        (ty.element, ty.fields) = (saved.element, saved.fields);
        ty.problem = saved.truncated.then_some(TRUNCATED);
        Ok(ty)
    }
}

#[derive(Deserialize)]
struct SavedSourceType {
    spelling: Name,
    kind: String,
    size: Option<u64>,
    name: Option<Name>,
    typedef: Option<Name>,
    #[serde(default)]
    r#const: bool,
    count: Option<u64>,
    element: Option<Arc<SourceType>>,
    #[serde(default)]
    members: Arc<[SourceMember]>,
    #[serde(default)]
    enumerators: Vec<SavedEnumerator>,
    definition: Option<usize>,
    tag: Option<SourceMember>,
    variants: Option<Vec<Variant>>,
    #[serde(default)]
    virtual_bases: Arc<[Arc<SourceType>]>,
    #[serde(default)]
    truncated: bool,
}

#[derive(Deserialize)]
struct SavedEnumerator {
    name: Name,
    #[serde(deserialize_with = "if_it_fits")]
    value: Option<i128>,
    digits: Option<String>,
}

/// No type of serde's holds both -1 and `u128::MAX`, so the largest values come as `digits` too.
fn if_it_fits<'de, D: Deserializer<'de>>(number: D) -> Result<Option<i128>, D::Error> {
    Ok(i128::deserialize(number).ok())
}

impl<'de> Deserialize<'de> for SourceType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedSourceType::deserialize(deserializer)?;
        let enumerator = |SavedEnumerator { name, value, digits }| {
            let value = value.or_else(|| Some(digits?.parse::<u128>().ok()? as i128))?;
            Some(Enumerator::new(name, value, saved.element.as_ref()?))
        };
        // An enum is unknown if a tool has rounded one of its values.
        let enumerators: Option<_> = saved.enumerators.into_iter().map(enumerator).collect();
        let known = SourceKind::from_word(saved.kind.as_bytes());
        let known = known.filter(|_| !saved.truncated && enumerators.is_some());
        let ty = Self {
            spelling: saved.spelling,
            name: saved.name,
            typedef: saved.typedef,
            is_const: saved.r#const,
            count: saved.count,
            element: saved.element,
            members: saved.members,
            enumerators: enumerators.unwrap_or_default(),
            definition: saved.definition,
            variants: saved.variants.map(|cases| Arc::new(Variants { tag: saved.tag, cases })),
            virtual_bases: saved.virtual_bases,
            ..Self::new(known.unwrap_or(SourceKind::Opaque), b"", saved.size)
        };
        Ok(ty.measured())
    }
}
