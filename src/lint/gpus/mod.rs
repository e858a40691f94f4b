//! The GPUs that code may be compiled for. A refusal is certain if it holds for each of them.

pub(super) mod amd;
pub(super) mod nvidia;

use crate::base::diagnostic::Result;
use crate::options::Options;
use crate::syntax::{Attributes, Module, Symbol};
use crate::target::{Family, Triple};
use amd::Amd;
use nvidia::Nvidia;

pub(super) enum Gpus {
    /// llc takes one GPU for the whole module.
    Nvidia(Nvidia),
    /// Each function may have its own.
    Amd { distinct: Vec<Amd>, by_symbol: Vec<u32> },
}

/// Those that one function may be compiled for.
#[derive(Clone, Copy, derive_more::Display)]
pub(super) enum Candidates<'a> {
    Nvidia(&'a Nvidia),
    Amd(&'a Amd),
}

/// What a definition's attributes say of its GPU.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Stated {
    /// An NVIDIA GPU, and a version of PTX.
    nvptx: (Option<crate::options::Sm>, Option<u32>),
    cpu: Option<Vec<u8>>,
    features: Vec<u8>,
    is_always_inlined: bool,
}

impl Stated {
    fn by(attributes: &Attributes<'_>) -> Self {
        let cpu =
            attributes.string("target-cpu").filter(|cpu| !cpu.is_empty() && *cpu != "generic");
        Self {
            nvptx: crate::kernel::analysis::NvptxTarget::stated(attributes),
            cpu: cpu.map(|cpu| cpu.to_vec()),
            features: attributes.string("target-features").unwrap_or_default().to_vec(),
            is_always_inlined: attributes.has("alwaysinline"),
        }
    }

    /// Those that are switched on, without their `+`.
    fn features(&self) -> impl Iterator<Item = &[u8]> {
        self.features.split(|&byte| byte == b',').filter_map(|feature| feature.strip_prefix(b"+"))
    }
}

impl Gpus {
    pub fn of(
        module: &Module<'_>,
        family: Family,
        triple: Option<&Triple>,
        options: &Options,
    ) -> Result<Self> {
        let (stated, by_symbol) = read_statements(module)?;
        Ok(match family {
            Family::Nvptx => Self::Nvidia(Nvidia::new(&stated, options)),
            _ => {
                let chosen = options.gfx.clone().or_else(|| triple?.gfx());
                Self::Amd { distinct: Amd::for_each(&stated, chosen.as_deref()), by_symbol }
            }
        })
    }

    pub fn for_symbol(&self, symbol: Symbol<'_>) -> Candidates<'_> {
        match self {
            Self::Nvidia(nvidia) => Candidates::Nvidia(nvidia),
            Self::Amd { distinct, by_symbol } => {
                Candidates::Amd(&distinct[by_symbol[symbol.index()] as usize])
            }
        }
    }

    /// What stands in for a GPU, if none is named anywhere.
    pub fn assumption(&self) -> Option<&'static str> {
        match self {
            Self::Nvidia(nvidia) => (!nvidia.is_named()).then_some(nvidia::ANY),
            Self::Amd { distinct, .. } => (!distinct[0].is_named()).then_some(amd::ANY),
        }
    }
}

/// Each distinct statement, the empty one first, and the index of each symbol's.
fn read_statements(module: &Module<'_>) -> Result<(Vec<Stated>, Vec<u32>)> {
    let mut distinct = crate::Set::from_iter([Stated::default()]);
    let mut by_symbol = vec![0; module.symbols().len()];
    let index_of = |attributes: &Attributes<'_>| distinct.insert_full(Stated::by(attributes)).0;
    for read in module.read_attributes_once(index_of) {
        let (function, index) = read?;
        by_symbol[function.index()] = index as u32;
    }
    Ok((distinct.into_iter().collect(), by_symbol))
}
