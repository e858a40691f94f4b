//! Picks the target and the datalayout for each kernel.

use super::marks::{Mark, Marks};
use super::model::{LayoutSource, Target};
use crate::Map;
use crate::base::diagnostic::Result;
use crate::ir::{DataLayout, Layouts};
use crate::options::Options;
use crate::syntax::Module;
use crate::target::{Family, Triple};
use std::sync::Arc;

/// What `-fcuda-short-ptr` adds to NVPTX's layout. Only the module's layout tells of that option.
const SHORT_POINTERS: &str = "-p3:32:32-p4:32:32-p5:32:32-p7:32:32";

pub(crate) struct Machine<'m> {
    pub triple: Option<Triple>,
    pub target: Arc<Target>,
    pub layouts: Layouts<'m>,
    /// The module's own layout, where the target's takes its place and the two differ.
    pub overruled: Option<Layouts<'m>>,
}

pub(crate) struct Targets<'m> {
    module: &'m Module<'m>,
    given: Option<Triple>,
    written: Option<DataLayout>,
    /// By the assumed triple, and whether the kernel is GenX.
    machines: Map<(Option<&'static str>, bool), Machine<'m>>,
}

/// The layouts of `triple`, or else of the target that `mark` implies.
pub(crate) fn layouts_for<'m>(
    module: &'m Module<'m>,
    triple: Option<Triple>,
    mark: Mark,
) -> Result<Layouts<'m>> {
    let mut targets = Targets { given: triple, ..Targets::new(module, &Options::new())? };
    let mut marks = Marks::default();
    marks.add(mark);
    let datalayout = targets.machine(marks, false).layouts.datalayout.clone();
    Ok(Layouts::new(module, datalayout))
}

impl<'m> Targets<'m> {
    pub fn new(module: &'m Module<'m>, options: &Options) -> Result<Self> {
        let written = DataLayout::of(module)?;
        Ok(Self { module, given: Triple::of(module, options), written, machines: Map::default() })
    }

    /// The same choice, with no layouts worked out yet.
    pub fn fresh(&self) -> Self {
        let (given, written) = (self.given.clone(), self.written.clone());
        Self { module: self.module, given, written, machines: Map::default() }
    }

    pub fn machine(&mut self, marks: Marks, is_genx: bool) -> &mut Machine<'m> {
        let assumed = if self.given.is_some() { None } else { self.implied_triple(marks) };
        let Self { module, given, written, machines } = self;
        machines.entry((assumed, is_genx)).or_insert_with(|| {
            let triple = given.clone().or(assumed.map(|triple| Triple::new(triple.as_bytes())));
            let family = triple.as_ref().map_or(Family::Other, |triple| triple.family);
            // SPIR's marks serve CPUs too, and GenX borrows its triple, so there the module knows best.
            let defers =
                written.is_some() && family == Family::Spir && (is_genx || assumed.is_some());
            let own = triple.as_ref().and_then(Triple::datalayout).filter(|_| !defers);
            let has_short_pointers = family == Family::Nvptx
                && written
                    .as_ref()
                    .is_some_and(|layout| layout.pointer(3).0 == 32 && layout.pointer(0).0 == 64);
            let short = if has_short_pointers { SHORT_POINTERS } else { "" };
            let own =
                own.and_then(|text| DataLayout::parse([text, short].concat().as_bytes()).ok());
            let overruled =
                written.clone().filter(|written| own.as_ref().is_some_and(|own| own != written));
            let (datalayout, source) = match (own, written.clone()) {
                (Some(own), _) => (own, LayoutSource::Target),
                (None, Some(written)) => (written, LayoutSource::Module),
                (None, None) => (DataLayout::default(), LayoutSource::Default),
            };
            let target = Target {
                triple: triple.as_ref().map(|triple| triple.name.clone()),
                assumed: assumed.is_some(),
                datalayout: source,
                has_parameter_block: matches!(family, Family::Nvptx | Family::Amdgpu),
                family,
            };
            let overruled = overruled.map(|layout| Layouts::new(module, layout));
            Machine {
                triple,
                target: Arc::new(target),
                layouts: Layouts::new(module, datalayout),
                overruled,
            }
        })
    }

    fn implied_triple(&self, marks: Marks) -> Option<&'static str> {
        let is_narrow = self.written.as_ref().is_some_and(|layout| layout.pointer(0).0 == 32);
        let has = |mark| marks.has(mark);
        let (wide, narrow) = if has(Mark::AmdgpuKernel) {
            ("amdgcn-amd-amdhsa", "amdgcn-amd-amdhsa")
        } else if has(Mark::PtxKernel) || has(Mark::NvvmAnnotations) {
            ("nvptx64-nvidia-cuda", "nvptx-nvidia-cuda")
        } else if has(Mark::GenxKernels) {
            ("genx64-unknown-unknown", "genx32-unknown-unknown")
        } else if has(Mark::SpirKernel) || has(Mark::OpenclKernels) {
            ("spir64-unknown-unknown", "spir-unknown-unknown")
        } else {
            return None;
        };
        Some(if is_narrow { narrow } else { wide })
    }
}
