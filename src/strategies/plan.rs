//! The choices behind a module. Each shrinks towards its plainest value.

use super::Architecture;
use super::types::{Ty, ty};
use crate::Linkage;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
pub(super) struct ModulePlan {
    pub architecture: Architecture,
    pub lacks_triple: bool,
    pub typed_pointers: bool,
    pub functions: Vec<FunctionPlan>,
    pub used_list: Option<UsedListPlan>,
    pub has_decoys: bool,
    pub style: Style,
}

#[derive(Clone, Debug)]
pub(super) struct Style {
    /// Picks the white space between tokens, round and round.
    pub gaps: Vec<u8>,
    pub crlf: bool,
    pub lacks_final_newline: bool,
}

#[derive(Clone, Debug)]
pub(super) struct FunctionPlan {
    pub stem: Vec<u8>,
    pub escapes_name: bool,
    pub linkage: Linkage,
    pub marking: Marking,
    pub parameters: Vec<ParameterPlan>,
    pub max_threads: Option<u32>,
    /// The bound is an annotation, or in an attribute group.
    pub is_indirect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marking {
    Convention,
    ConventionByNumber,
    /// The target's usual list.
    Metadata,
    Both,
    /// `!genx.kernels` on SPIR; elsewhere as `Metadata`.
    Genx,
    /// An ordinary function.
    None,
}

#[derive(Clone, Debug)]
pub(super) struct ParameterPlan {
    pub ty: Ty,
    /// `byval` or `byref`, with this `align`.
    pub indirect: Option<u64>,
    pub has_attributes: bool,
    pub is_unnamed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct UsedListPlan {
    pub name: &'static str,
    /// Never 0: the verifier rejects an empty list.
    pub length: usize,
}

pub(super) fn module(
    architecture: impl Strategy<Value = Architecture>,
) -> impl Strategy<Value = ModulePlan> {
    let rarely = || prop::bool::weighted(0.2);
    let used_list = (select(vec!["llvm.compiler.used", "llvm.used"]), 1..4_usize)
        .prop_map(|(name, length)| UsedListPlan { name, length });
    let style = (prop_oneof![Just(Vec::new()), vec(any::<u8>(), 0..24)], rarely(), rarely())
        .prop_map(|(gaps, crlf, lacks_final_newline)| Style { gaps, crlf, lacks_final_newline });
    (
        architecture,
        rarely(),
        any::<bool>(),
        vec(function(), 0..5),
        prop::option::of(used_list),
        any::<bool>(),
        style,
    )
        .prop_map(
            |(
                architecture,
                lacks_triple,
                typed_pointers,
                functions,
                used_list,
                has_decoys,
                style,
            )| ModulePlan {
                architecture,
                // Nothing else would say that it is for a CPU.
                lacks_triple: lacks_triple
                    && matches!(architecture, Architecture::Nvptx | Architecture::Amdgpu),
                typed_pointers,
                functions,
                used_list,
                has_decoys,
                style,
            },
        )
}

fn function() -> impl Strategy<Value = FunctionPlan> {
    use {Linkage::*, Marking::*};
    let known: [&[u8]; 7] =
        [b"k", b"_Z4fillPf", b"define", b"a.b$-", b"two words", b"\x01raw", b"q\"\\;}\n\xFF"];
    let stem =
        prop_oneof![3 => select(known.map(<[u8]>::to_vec).to_vec()), 1 => vec(1..=255_u8, 1..6)];
    let linkage = select(vec![External, WeakOdr, LinkonceOdr, Weak, Linkonce, Internal, Private]);
    let marking = select(vec![Convention, ConventionByNumber, Metadata, Both, Genx, None]);
    let parameter =
        (ty(), prop::option::weighted(0.2, select(vec![8, 1, 16])), any::<bool>(), any::<bool>())
            .prop_map(|(ty, indirect, has_attributes, is_unnamed)| ParameterPlan {
                ty,
                indirect,
                has_attributes,
                is_unnamed,
            });
    (
        stem,
        prop::bool::weighted(0.2),
        linkage,
        marking,
        vec(parameter, 0..5),
        prop::option::weighted(0.3, 1..=1024_u32),
        any::<bool>(),
    )
        .prop_map(
            |(stem, escapes_name, linkage, marking, parameters, max_threads, is_indirect)| {
                FunctionPlan {
                    stem,
                    escapes_name,
                    linkage,
                    marking,
                    parameters,
                    max_threads,
                    is_indirect,
                }
            },
        )
}
