//! What the user may choose.

mod gpu;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Name;
use crate::base::pattern::Pattern;
use crate::base::words::words;
use crate::edit::Keep;

pub(crate) use gpu::Sm;
pub use gpu::{Gpu, PtxVersion};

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
    pub(crate) sm: Option<Sm>,
    pub(crate) ptx: Option<u32>,
    pub(crate) gfx: Option<String>,
    /// The GPU and the PTX version of a kernel that names none, where those of llc would not do.
    pub(crate) unnamed_target: Option<(u32, u32)>,
    pub(crate) source_types: bool,
    pub(crate) effects: bool,
    pub(crate) only: Vec<Pattern>,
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
            sm: None,
            ptx: None,
            gfx: None,
            unnamed_target: None,
            source_types: true,
            effects: false,
            only: Vec::new(),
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
    /// [`analyze`](crate::analyze) or [`lint`](crate::lint()) finds no kernel. A build wants that, since a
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

    /// The GPU to compile for. NVIDIA's takes the place of each kernel's `"target-cpu"`. AMD's is for the
    /// functions that have none, as in llc.
    pub fn gpu(self, gpu: Gpu) -> Self {
        match gpu {
            Gpu::Nvidia { sm, suffix } => Self { sm: Some(Sm { number: sm, suffix }), ..self },
            Gpu::Amd(name) => Self { gfx: Some(name), ..self },
        }
    }

    /// The PTX version, in place of that in each kernel's `"target-features"`.
    pub fn ptx(self, version: PtxVersion) -> Self {
        Self { ptx: Some(version.0), ..self }
    }

    /// Whether [`list`](crate::list) and [`analyze`](crate::analyze) read the source's names and
    /// types from debug info. They do by default.
    pub fn source_types(self, are_wanted: bool) -> Self {
        Self { source_types: are_wanted, ..self }
    }

    /// Whether [`analyze`](crate::analyze) works out each kernel's [`Effects`](crate::kernel::Effects). It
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
}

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
