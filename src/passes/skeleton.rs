//! The module that Polly's GPU code generator starts from.

use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::edit::quoted;
use crate::edit::rename::reference;
use crate::target::{Family, Triple};

/// Builds a module with one kernel, which takes a pointer for each array and has an empty body.
///
/// ```
/// let text = llgraft::Skeleton::new("kernel_0").array("A").array("B").build()?;
/// assert!(text.contains("define ptx_kernel void @kernel_0(ptr %A, ptr %B) {"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Skeleton {
    name: Name,
    arrays: Vec<Name>,
    triple: String,
    typed_pointers: bool,
}

impl Skeleton {
    /// A kernel of this name, for `nvptx64-nvidia-cuda`, with opaque pointers.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            arrays: Vec::new(),
            triple: "nvptx64-nvidia-cuda".into(),
            typed_pointers: false,
        }
    }

    /// Adds a parameter of this name.
    pub fn array(mut self, name: impl Into<Name>) -> Self {
        self.arrays.push(name.into());
        self
    }

    /// An NVPTX, AMDGPU or SPIR triple.
    pub fn target(self, triple: impl Into<String>) -> Self {
        Self { triple: triple.into(), ..self }
    }

    /// Writes `i8*` in place of `ptr`, as LLVM 14 and earlier need.
    pub fn typed_pointers(self, typed_pointers: bool) -> Self {
        Self { typed_pointers, ..self }
    }

    /// The module's text.
    ///
    /// # Errors
    /// If the target is not one of those above, or a name is empty, repeated or not allowed in IR.
    pub fn build(&self) -> Result<String> {
        let triple = Triple::new(self.triple.as_bytes());
        let Some(datalayout) = triple.datalayout() else {
            return Err(Diagnostic::error(
                "unsupported-target",
                format!(
                    "{} is not a GPU target that llgraft knows",
                    Quoted(self.triple.as_bytes())
                ),
            )
            .with_help(
                "try nvptx64-nvidia-cuda, nvptx-nvidia-cuda, amdgcn-amd-amdhsa, spir64 or spirv64",
            ));
        };
        // Only NVPTX takes a generic pointer for a global one.
        let (convention, space) = match triple.family {
            Family::Nvptx => ("ptx_kernel", ""),
            Family::Amdgpu => ("amdgpu_kernel", " addrspace(1)"),
            _ => ("spir_kernel", " addrspace(1)"),
        };
        let pointer =
            if self.typed_pointers { format!("i8{space}*") } else { format!("ptr{space}") };
        let arrays = self.checked_names()?;
        let parameters: Vec<_> =
            arrays.iter().map(|array| format!("{pointer} {}", reference(b'%', array))).collect();
        // Labels and parameters share one namespace.
        let mut label = "entry".to_owned();
        while arrays.contains(label.as_bytes()) {
            label.push('_');
        }
        let [file, triple] = [self.name.as_bytes(), self.triple.as_bytes()].map(quoted);
        let id = file.trim_matches('"');
        let (name, parameters) = (reference(b'@', self.name.as_bytes()), parameters.join(", "));
        Ok(format!(
            "; ModuleID = '{id}'\nsource_filename = {file}\ntarget datalayout = \"{datalayout}\"\ntarget triple = {triple}\n\n\
             define {convention} void {name}({parameters}) {{\n{label}:\n  ret void\n}}\n"
        ))
    }

    fn checked_names(&self) -> Result<Set<&[u8]>> {
        let invalid = |name: &[u8], problem| {
            Err(Diagnostic::error("invalid-name", format!("the name {} {problem}", Quoted(name))))
        };
        if self.name.as_bytes().starts_with(b"llvm.") {
            return invalid(self.name.as_bytes(), "is kept for LLVM's intrinsics");
        }
        if let Some(name) = self
            .arrays
            .iter()
            .chain([&self.name])
            .map(Name::as_bytes)
            .find(|name| name.is_empty() || name.contains(&0))
        {
            return invalid(name, "is empty or holds a NUL");
        }
        let mut arrays = Set::default();
        match self.arrays.iter().map(Name::as_bytes).find(|&name| !arrays.insert(name)) {
            Some(name) => invalid(name, "is given to two arrays"),
            None => Ok(arrays),
        }
    }
}
