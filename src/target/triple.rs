//! What a target triple implies.

use crate::base::name::Name;
use crate::options::Options;
use crate::syntax::Module;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Triple {
    pub name: Name,
    pub family: Family,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Nvptx,
    Amdgpu,
    Spir,
    Other,
}

/// The entries that every AMDGPU and SPIR layout has for vectors.
macro_rules! with_vectors {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            "-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-",
            $after
        )
    };
}

impl Triple {
    pub fn new(text: &[u8]) -> Self {
        let family = match text {
            _ if text.starts_with(b"nvptx") => Family::Nvptx,
            _ if ["amdgcn", "amdgpu", "r600"]
                .iter()
                .any(|arch| text.starts_with(arch.as_bytes())) =>
            {
                Family::Amdgpu
            }
            _ if text.starts_with(b"spir") => Family::Spir,
            _ => Family::Other,
        };
        Self { name: text.into(), family }
    }

    /// The module's triple, or else the one that the user gave.
    pub fn of(module: &Module<'_>, options: &Options) -> Option<Self> {
        let written =
            module.triple.map(|token| module.string(token)).filter(|text| !text.is_empty());
        let text = written.as_deref().or(options.target.as_deref().map(str::as_bytes))?;
        (!text.is_empty()).then(|| Self::new(text))
    }

    fn components(&self) -> impl Iterator<Item = &[u8]> {
        self.name.as_bytes().split(|&byte| byte == b'-')
    }

    fn arch(&self) -> &[u8] {
        self.components().next().unwrap_or_default()
    }

    /// Looks at every component after the first, as LLVM does when it normalises a triple.
    pub fn has_os(&self, os: &str) -> bool {
        self.components().skip(1).any(|component| component.starts_with(os.as_bytes()))
    }

    /// From LLVM 23, an AMD triple may name its GPU: `amdgpu9.42` is `gfx942`.
    pub fn gfx(&self) -> Option<String> {
        let (major, rest) =
            str::from_utf8(self.arch()).ok()?.strip_prefix("amdgpu")?.split_once('.')?;
        (rest.len() == 2).then(|| format!("gfx{major}{rest}"))
    }

    pub fn is_r600(&self) -> bool {
        self.arch() == b"r600"
    }

    /// The layout that clang 22 writes for this target.
    pub fn datalayout(&self) -> Option<&'static str> {
        let arch = self.arch();
        Some(match self.family {
            Family::Nvptx if arch.starts_with(b"nvptx64") => {
                "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
            }
            Family::Nvptx => {
                "e-p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
            }
            Family::Amdgpu if self.is_r600() => {
                with_vectors!("e-m:e-p:32:32-i64:64", "v2048:2048-n32:64-S32-A5-G1")
            }
            Family::Amdgpu => with_vectors!(
                "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64",
                "v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
            ),
            Family::Spir if arch == b"spir" => with_vectors!("e-p:32:32-i64:64", "G1"),
            Family::Spir if arch == b"spir64" => with_vectors!("e-i64:64", "G1"),
            Family::Spir if arch.starts_with(b"spirv32") => {
                with_vectors!("e-p:32:32-i64:64", "n8:16:32:64-G1")
            }
            Family::Spir if self.has_os("amdhsa") => {
                with_vectors!("e-i64:64", "n32:64-S32-G1-P4-A0")
            }
            Family::Spir if arch.starts_with(b"spirv64") => {
                with_vectors!("e-i64:64", "n8:16:32:64-G1")
            }
            Family::Spir | Family::Other => return None,
        })
    }
}
