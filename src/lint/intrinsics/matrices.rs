//! The shapes of AMD's matrix intrinsics that each GPU takes, at each size of a wave.

use super::{Table, find};
use crate::ir::signatures::Instance;
use crate::ir::ty::Signature;
use crate::lint::gpus::amd::Gfx;
use crate::llvm::intrinsics::Intrinsic;
use std::sync::LazyLock;

/// The LLVM that `codegen/matrices.py` asked.
const PROBED: u32 = 22;

/// After each name, entries such as `gfx1100/32=v8f32.v16f16`: the suffixes that a GPU and a wave take.
static ROWS: LazyLock<Table<(&str, &str)>> = LazyLock::new(|| {
    let rows = include_str!("matrices.txt").lines().filter_map(|line| line.split_once(' '));
    rows.map(|row| (row.0.as_bytes(), row)).collect()
});

/// One matrix intrinsic.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Matrix {
    /// Without `llvm.amdgcn.`.
    name: &'static str,
    entries: &'static str,
}

pub(in crate::lint) struct Shape {
    pub gpus: Gfx,
    pub wave: u32,
    /// The end of the name, as in `v8f32.v16f16`. It is empty where the types are fixed.
    pub suffix: &'static str,
}

impl Matrix {
    pub fn named(name: &[u8]) -> Option<Self> {
        let (name, entries) = find(&ROWS, name.strip_prefix(b"llvm.amdgcn.")?)?;
        Some(Self { name, entries })
    }

    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        let entry = |entry: &'static str| {
            let (target, suffixes) = entry.split_once('=')?;
            let (gpu, wave) = target.split_once('/')?;
            let (gpus, wave) = (Gfx::named(gpu.as_bytes()), wave.parse().ok()?);
            Some(suffixes.split(',').map(move |suffix| Shape { gpus, wave, suffix }))
        };
        self.entries.split(' ').filter_map(entry).flatten()
    }

    pub fn holders(self) -> Gfx {
        self.shapes().map(|shape| shape.gpus).collect()
    }

    pub fn is_overloaded(self) -> bool {
        self.shapes().any(|shape| !shape.suffix.is_empty())
    }

    /// LLVM goes by a call's types, whatever its name says. `None` if the verifier refuses them.
    pub fn suffix_of(self, called: &Signature) -> Option<String> {
        let name = format!("llvm.amdgcn.{}", self.name);
        let forms = Intrinsic::named(&name)?.forms();
        let mut recent = forms.filter(|(versions, _)| versions.iter().any(|it| it >= PROBED));
        let mut instance = recent.find_map(|(_, form)| Instance::of(form, called))?;
        // A fourth is the index of `swmmac`, which may have nearly any type.
        instance.slots.truncate(3);
        Some(instance.name("")?.trim_start_matches('.').into())
    }
}
