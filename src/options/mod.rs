//! What the user may choose.

pub(crate) mod gpu;
pub(crate) mod rules;

use crate::base::diagnostic::{Diagnostic, Group, Result};
use crate::base::name::Name;
use crate::base::pattern::Pattern;
use crate::base::words::words;
use crate::options::gpu::Gpu;
use crate::options::rules::{Level, Rule, RuleSet};

/// Settings for [`inject`](crate::inject) and the other entry points. Each reads those that concern it.
///
/// ```
/// use llgraft::{Emit, Keep, Options};
/// let options = Options::new().emit([Emit::Info, Emit::Layout]).keep(Keep::Used);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) format: InfoFormat,
    pub(crate) keep: Keep,
    pub(crate) emit: Vec<Emit>,
    pub(crate) target: Option<String>,
    pub(crate) kernels: Vec<Name>,
    /// Those of `kernels` that draw no warning.
    pub(crate) known_kernels: Vec<Name>,
    pub(crate) requires_kernels: bool,
    pub(crate) cpu: Option<u32>,
    pub(crate) cpu_suffix: Option<char>,
    pub(crate) ptx: Option<u32>,
    pub(crate) gfx: Option<String>,
    /// The GPU and the PTX version of a kernel that names none, where those of llc would not do.
    pub(crate) unnamed_target: Option<(u32, u32)>,
    pub(crate) budgets: Vec<(Budget, u64)>,
    pub(crate) source_types: bool,
    pub(crate) effects: bool,
    pub(crate) only: Vec<Pattern>,
    pub(crate) levels: Vec<(RuleSet, Level)>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

impl Options {
    /// The defaults of the command line.
    pub fn new() -> Self {
        Self {
            format: InfoFormat::default(),
            keep: Keep::default(),
            emit: vec![Emit::Info],
            target: None,
            kernels: Vec::new(),
            known_kernels: Vec::new(),
            requires_kernels: false,
            cpu: None,
            cpu_suffix: None,
            ptx: None,
            gfx: None,
            unnamed_target: None,
            budgets: Vec::new(),
            source_types: true,
            effects: false,
            only: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// The encoding of `<kernel>_kernel_info`.
    pub fn format(self, format: InfoFormat) -> Self {
        Self { format, ..self }
    }

    /// The list that keeps new globals alive.
    pub fn keep(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    /// The globals to embed, beside the kinds that the file already holds.
    pub fn emit(self, kinds: impl IntoIterator<Item = Emit>) -> Self {
        Self { emit: kinds.into_iter().collect(), ..self }
    }

    /// The triple to assume if the module has none.
    pub fn target(self, triple: impl Into<String>) -> Self {
        Self { target: Some(triple.into()), ..self }
    }

    /// Takes the function of this name for a kernel, if the module defines one. Calls add up.
    ///
    /// On a GPU triple there is a warning, since the function does not become an entry point.
    pub fn kernel(mut self, name: impl Into<Name>) -> Self {
        self.kernels.push(name.into());
        self
    }

    /// As [`kernel`](Self::kernel), for a standing choice such as a project's: it draws no warning.
    pub fn known_kernel(mut self, name: impl Into<Name>) -> Self {
        let name = name.into();
        self.known_kernels.push(name.clone());
        self.kernel(name)
    }

    /// Makes it an error, with the code `no-kernels`, if [`inject`](crate::inject), [`list`](crate::list),
    /// [`analyze`](crate::analyze) or [`lint`](crate::lint) finds no kernel. A build wants that, since a
    /// module that has lost its marks would otherwise pass.
    pub fn require_kernels(self, are_required: bool) -> Self {
        Self { requires_kernels: are_required, ..self }
    }

    pub(crate) fn check_kernel_count(&self, count: usize) -> Result<()> {
        if self.requires_kernels && count == 0 {
            return Err(Diagnostic::error(
                "no-kernels",
                "no kernels were found, and one is required",
            ));
        }
        Ok(())
    }

    /// The NVIDIA architecture, 70 for `sm_70`, in place of each kernel's `"target-cpu"`.
    pub fn sm(self, version: u32) -> Self {
        Self { cpu: Some(version), cpu_suffix: None, ..self }
    }

    /// As [`sm`](Self::sm), for a name that ends in a letter: 90 and `'a'` for `sm_90a`.
    pub fn sm_with_suffix(self, version: u32, suffix: char) -> Self {
        Self { cpu: Some(version), cpu_suffix: Some(suffix), ..self }
    }

    /// The AMD GPU, such as `gfx90a`, that [`lint`](crate::lint) takes for functions with no
    /// `"target-cpu"`. As in llc, a function's own wins.
    pub fn gfx(self, name: impl Into<String>) -> Self {
        Self { gfx: Some(name.into()), ..self }
    }

    /// As [`sm`](Self::sm) or [`gfx`](Self::gfx), for a GPU that was read from its name.
    pub fn gpu(self, gpu: Gpu) -> Self {
        match gpu {
            Gpu::Nvidia { sm, suffix } => Self { cpu: Some(sm), cpu_suffix: suffix, ..self },
            Gpu::Amd(name) => self.gfx(name),
        }
    }

    /// The PTX version, 77 for 7.7, in place of each kernel's `"target-features"`.
    pub fn ptx(self, version: u32) -> Self {
        Self { ptx: Some(version), ..self }
    }

    /// Whether [`list`](crate::list) and [`analyze`](crate::analyze) read the source's names and
    /// types from debug info. They do by default.
    pub fn source_types(self, are_wanted: bool) -> Self {
        Self { source_types: are_wanted, ..self }
    }

    /// Whether [`analyze`](crate::analyze) works out each kernel's [`Effects`](crate::Effects). It
    /// does not by default.
    pub fn effects(self, are_wanted: bool) -> Self {
        Self { effects: are_wanted, ..self }
    }

    /// Has [`list`](crate::list) and [`analyze`](crate::analyze) leave out the kernels that no such
    /// pattern matches. Calls add up.
    pub fn only(mut self, pattern: impl Into<Pattern>) -> Self {
        self.only.push(pattern.into());
        self
    }

    /// Sets a lint rule's level. The last call that covers a finding counts.
    pub fn level(mut self, rule: Rule, level: Level) -> Self {
        self.levels.push((RuleSet::One(rule), level));
        self
    }

    /// As [`level`](Self::level), for the findings in a group, whatever their rules.
    pub fn group_level(mut self, group: Group, level: Level) -> Self {
        self.levels.push((RuleSet::Group(group), level));
        self
    }

    /// Sets several levels as the command's flags do: in any order, a rule's own wins over that of a
    /// group, and a group's over that of all.
    pub fn levels(mut self, levels: impl IntoIterator<Item = (RuleSet, Level)>) -> Self {
        let mut widest_first = Vec::from_iter(levels);
        widest_first.sort_by_key(|(rules, _)| match rules {
            RuleSet::All => 0,
            RuleSet::Group(_) => 1,
            RuleSet::One(_) => 2,
        });
        self.levels.extend(widest_first);
        self
    }

    /// The most bytes of one kind of memory that [`lint`](crate::lint) allows a kernel.
    pub fn budget(mut self, kind: Budget, bytes: u64) -> Self {
        self.budgets.retain(|budget| budget.0 != kind);
        self.budgets.push((kind, bytes));
        self
    }
}

/// A kind of memory that can have a [budget](Options::budget).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// Static shared memory.
    Shared,
    /// The `alloca`s of a kernel and of all that it calls.
    Private,
    /// The parameter block.
    Parameters,
}

words!(Budget as "budget" { Shared "shared", Private "private", Parameters "parameters" });

/// The encoding of `<kernel>_kernel_info`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "config", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum InfoFormat {
    /// One little-endian `u32` for each parameter.
    #[default]
    Binary,
    /// Type names joined by `;`, then a NUL.
    Text,
}

words!(InfoFormat as "format" { Binary "binary", Text "text" });

/// The list that keeps llgraft's globals from being optimised away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "config", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Keep {
    /// `@llvm.compiler.used`
    #[default]
    CompilerUsed,
    /// `@llvm.used`, which also keeps them exported through `internalize`.
    Used,
    /// No list.
    None,
}

words!(Keep as "list" { CompilerUsed "compiler-used", Used "used", None "none" });

/// A kind of global that [`inject`](crate::inject) can embed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "config", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Emit {
    /// `<kernel>_kernel_info`: a type code for each parameter.
    Info,
    /// `<kernel>_kernel_layout`: the parameter block and the launch bounds.
    Layout,
    /// The 14 `_cl_kernel_*` tables of SnuCL-style OpenCL runtimes.
    ClTables,
    /// `<kernel>_kernel_abi_hash`: a [hash](crate::AbiHash) of the whole layout of the block.
    AbiHash,
}

words!(Emit as "kind of global" { Info "info", Layout "layout", ClTables "cl-tables", AbiHash "abi-hash" });
