//! The part of a kernel's facts that a host relies on.

use crate::base::diagnostic::SourceLine;
use crate::base::name::Name;
use crate::ir::ValueType;
use crate::kernel::source_type::Definitions;
use crate::kernel::title::{OpenmpName, without_signature};
use crate::kernel::{Kernel, LaunchBounds, SourceArgument};
use memchr::memmem;
use std::sync::Arc;

/// The kernels of some files, as one side of a [`diff`](crate::diff()).
///
/// With the `serde` feature, it can also be deserialized from the output of `llgraft list --json`.
#[derive(Clone, Debug, Default)]
pub struct Abi {
    pub(super) kernels: Vec<Interface>,
    pub(super) files: usize,
}

impl Abi {
    /// Adds the kernels of the file at `path`. Memory use is compared only if both sides come
    /// from [`analyze`](crate::analyze).
    pub fn add(&mut self, path: impl Into<Name>, kernels: &[Kernel]) {
        let file = path.into();
        self.kernels.extend(kernels.iter().map(|kernel| Interface::new(&file, kernel)));
        self.files += 1;
    }

    /// Whether it has no kernels.
    pub fn is_empty(&self) -> bool {
        self.kernels.is_empty()
    }

    /// Adds the files of `other`.
    pub fn append(&mut self, other: Self) {
        self.kernels.extend(other.kernels);
        self.files += other.files;
    }
}

#[derive(Clone, Debug)]
pub(super) struct Interface {
    pub file: Name,
    pub module: Option<Name>,
    pub line: usize,
    pub symbol: Name,
    pub demangled: Option<Name>,
    pub triple: Option<Name>,
    /// Its `"target-cpu"`.
    pub cpu: Option<Name>,
    pub definitions: Definitions,
    pub source_file: Option<Name>,
    pub source_line: Option<u32>,
    pub args: Vec<Slot>,
    pub bounds: LaunchBounds,
    pub memory: Option<MemoryUse>,
}

/// An argument.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub(super) struct Slot {
    pub name: Option<Name>,
    pub offset: Option<u64>,
    pub align: Option<u64>,
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub value_type: Arc<ValueType>,
    pub source: Option<SourceArgument>,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub(super) struct MemoryUse {
    pub shared: Option<u64>,
    pub dynamic_shared: bool,
    pub private: u64,
}

impl Interface {
    fn new(file: &Name, kernel: &Kernel) -> Self {
        let args = kernel.args.iter().map(|arg| Slot {
            name: arg.name.clone(),
            offset: arg.offset,
            align: arg.align,
            value_type: arg.value_type.clone(),
            source: arg.source.as_deref().cloned(),
        });
        let source = kernel.source.as_ref();
        Self {
            file: file.clone(),
            module: kernel.module.clone(),
            line: kernel.line,
            symbol: kernel.symbol.clone(),
            demangled: kernel.demangled.clone(),
            triple: kernel.target.triple.clone(),
            cpu: kernel.cpu.clone(),
            definitions: source.map(|source| source.definitions.clone()).unwrap_or_default(),
            source_file: source.and_then(|source| {
                Some(SourceLine::joined(source.directory.as_ref(), source.file.as_ref()?))
            }),
            source_line: source.and_then(|source| source.line),
            args: args.collect(),
            bounds: kernel.launch_bounds.clone(),
            memory: kernel.memory.as_ref().map(|memory| MemoryUse {
                shared: memory.shared,
                dynamic_shared: memory.dynamic_shared,
                private: memory.private,
            }),
        }
    }

    pub fn openmp(&self) -> Option<OpenmpName<'_>> {
        OpenmpName::parse(self.symbol.as_bytes())
    }

    /// Its name for people, which stays when its parameters change.
    pub fn title(&self) -> Name {
        match (&self.demangled, self.openmp()) {
            (Some(demangled), _) => without_signature(demangled.as_bytes()).into(),
            (None, Some(region)) => region.title()[..].into(),
            (None, None) => self.symbol.clone(),
        }
    }

    /// The symbol, less what clang derives from the source's path and lines. Only a host that is
    /// compiled together with the kernel can know that part.
    pub fn lasting_symbol(&self) -> &[u8] {
        let symbol = self.symbol.as_bytes();
        let hash_marks = [".intern.", "__intern__"]
            .iter()
            .filter_map(|mark| memmem::find(symbol, mark.as_bytes()));
        self.openmp().map_or_else(
            || &symbol[..hash_marks.min().unwrap_or(symbol.len())],
            |region| region.function,
        )
    }

    pub fn architecture(&self) -> Option<Name> {
        self.triple.as_ref()?.as_bytes().split(|&byte| byte == b'-').next().map(Name::from)
    }

    /// In a bundle, the end of its module's name: `gfx90a:xnack+`.
    pub fn bundle_target(&self) -> Option<&[u8]> {
        let module = self.module.as_ref()?.as_bytes();
        let start =
            ["-gfx", "-sm_"].iter().find_map(|gpu| memmem::rfind(module, gpu.as_bytes()))?;
        // A part of a lit test may be named for a GPU too.
        Some(&module[start + 1..]).filter(|target| !target.contains(&b'.'))
    }

    pub fn gpu(&self) -> Option<&[u8]> {
        let target = self.bundle_target().or(self.cpu.as_ref().map(Name::as_bytes))?;
        target.split(|&byte| byte == b':').next()
    }

    /// The last `parts` parts of its file's path.
    pub fn path_end(&self, parts: usize) -> Vec<&[u8]> {
        self.file.as_bytes().rsplit(|byte| b"/\\".contains(byte)).take(parts).collect()
    }
}
