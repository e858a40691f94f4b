//! What LLVM's verifier, llc and ptxas refuse in a module for NVPTX or AMDGPU.
//!
//! Most modules have nothing to refuse, so the work has two stages. [`survey`] searches the text and
//! reads few instructions. Only if that finds a suspect does [`program`] work out what is sure to be
//! compiled.

mod aliases;
mod atomics;
mod calls;
mod functions;
mod instructions;
mod memory;
mod names;
mod program;
mod stack;
mod survey;
mod toolchain;
mod variables;

use super::Route;
use super::gpus::{Candidates, Gpus};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::ir::Layouts;
use crate::kernel::{Mark, Marked, layouts_for};
use crate::options::Options;
use crate::syntax::{Linkage, Module, Symbol};
use crate::target::{Family, Triple};
pub(super) use memory::with_variables;
use program::Program;

const SHARED_SPACE: u32 = 3;
const CONSTANT_SPACE: u32 = 4;
const PRIVATE_SPACE: u32 = 5;

pub(super) struct Backend<'m> {
    module: &'m Module<'m>,
    pub family: Family,
    /// `None` if the kernels' marks imply the family.
    triple: Option<Triple>,
    pub gpus: Gpus,
    /// For each symbol, whether this backend takes it for a kernel.
    is_entry: Vec<bool>,
}

impl<'m> Backend<'m> {
    /// `None` for any other target, and where marks of both leave the target open.
    pub fn of(
        module: &'m Module<'m>,
        kernels: &[Marked],
        options: &Options,
    ) -> Result<Option<Self>> {
        let triple = Triple::of(module, options);
        let has = |mark| kernels.iter().any(|kernel| kernel.marks.has(mark));
        let family = match &triple {
            Some(triple) if triple.is_r600() => Family::Other,
            Some(triple) => triple.family,
            None if has(Mark::AmdgpuKernel) && has(Mark::PtxKernel) => Family::Other,
            None if has(Mark::AmdgpuKernel) => Family::Amdgpu,
            None if has(Mark::PtxKernel) || has(Mark::NvvmAnnotations) => Family::Nvptx,
            None => Family::Other,
        };
        let marks = match family {
            Family::Nvptx => [Mark::PtxKernel, Mark::NvvmAnnotations],
            Family::Amdgpu => [Mark::AmdgpuKernel, Mark::SpirKernel],
            Family::Spir | Family::Other => return Ok(None),
        };
        let mut is_entry = vec![false; module.symbols().len()];
        for kernel in kernels {
            is_entry[kernel.id] = marks.iter().any(|&mark| kernel.marks.has(mark));
        }
        let gpus = Gpus::of(module, family, triple.as_ref(), options)?;
        Ok(Some(Self { module, family, triple, gpus, is_entry }))
    }

    pub fn is_entry(&self, symbol: Symbol<'_>) -> bool {
        self.is_entry[symbol.index()]
    }

    fn entries(&self) -> impl Iterator<Item = Symbol<'m>> {
        self.module.symbols().filter(|&symbol| self.is_entry(symbol))
    }

    pub fn gpu(&self, symbol: Symbol<'_>) -> Candidates<'_> {
        self.gpus.for_symbol(symbol)
    }

    fn is_nvptx(&self) -> bool {
        self.family == Family::Nvptx
    }

    fn has_os(&self, os: &str) -> bool {
        self.triple.as_ref().is_some_and(|triple| triple.has_os(os))
    }

    pub fn check(
        &self,
        options: &Options,
        route: Route,
        found: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let layouts = &mut self.layouts()?;
        let mut survey = survey::of(self);
        let suspects = std::mem::take(&mut survey.suspects);
        let mut program = Program::new(self, route, survey);
        for (function, suspect) in suspects {
            if suspect.is_verifiers || program.is_kept(function) {
                found.push(suspect.finding);
            }
        }
        toolchain::check(self, options, found);
        functions::check(&mut program, layouts, found)?;
        variables::check(&mut program, layouts, found)?;
        aliases::check(self, found);
        names::check(&mut program, found);
        memory::check(&mut program, layouts, found)?;
        stack::check(&mut program, layouts, found)?;
        Ok(())
    }

    pub fn layouts(&self) -> Result<Layouts<'m>> {
        let mark = if self.is_nvptx() { Mark::PtxKernel } else { Mark::AmdgpuKernel };
        layouts_for(self.module, self.triple.clone(), mark)
    }

    /// Whether llc is sure to compile a function, whoever calls it.
    pub fn always_compiles(&self, function: Symbol<'_>) -> bool {
        let linkage = function.linkage();
        function.is_definition()
            && linkage != Linkage::AvailableExternally
            && match self.gpu(function) {
                Candidates::Nvidia(_) => true,
                Candidates::Amd(amd) => {
                    !linkage.is_local() && !amd.may_be_deleted && !self.is_inlined(function)
                }
            }
    }

    /// Whether llc puts a function's code into its callers, and may then delete it.
    fn is_inlined(&self, function: Symbol<'_>) -> bool {
        use Linkage::{AvailableExternally, Internal, Linkonce, LinkonceOdr, Private};
        matches!(self.gpu(function), Candidates::Amd(amd) if amd.is_always_inlined)
            && matches!(
                function.linkage(),
                Internal | Private | Linkonce | LinkonceOdr | AvailableExternally
            )
    }
}

/// LLVM's own variables, such as `@llvm.used`, which no backend prints.
fn is_llvms_own(symbol: Symbol<'_>) -> bool {
    let name = symbol.name();
    let section = || symbol.qualifier("section").ok().flatten().and_then(|section| section.value());
    name.starts_with(b"llvm.")
        || symbol.as_variable().is_some()
            && (name.starts_with(b"nvvm.") || section().is_some_and(|it| it == "llvm.metadata"))
}
