//! `retarget`, as far as its text shows. `tests/outside/retarget` gives that text to the consumers.

mod cures;
mod miscompiles;
mod refusals;
mod splice;
mod versions;

use crate::common::text;
use llgraft::{Consumer, Diagnostic, Options};

#[derive(Clone, Copy, Debug)]
struct For(Consumer, Option<u32>);

const LLVM_7: For = For(Consumer::Llvm7, None);
const LLVM_14: For = For(Consumer::Llvm14, None);
const SM_75: For = For(Consumer::LibNvvm, Some(75));
const SM_90: For = For(Consumer::LibNvvm, Some(90));
const SM_100: For = For(Consumer::LibNvvm, Some(100));
const ALL: [For; 5] = [LLVM_7, LLVM_14, SM_75, SM_90, SM_100];

const NVPTX: &str = "target triple = \"nvptx64-nvidia-cuda\"\n";

/// One version or a range, such as `15-22`.
fn llvm(versions: &str) -> For {
    For(format!("llvm-{versions}").parse().unwrap(), None)
}

impl For {
    fn rewrite(
        self,
        source: &[u8],
    ) -> Result<llgraft::Rewrite<'_, llgraft::retarget::Notes>, Diagnostic> {
        llgraft::retarget(
            source,
            self.0,
            &self
                .1
                .map(|sm| llgraft::Gpu::Nvidia { sm, suffix: None })
                .into_iter()
                .fold(Options::new(), Options::gpu),
        )
    }

    /// The output, which a second run must leave alone.
    #[track_caller]
    fn output(self, source: impl AsRef<[u8]>) -> String {
        let output = self.rewrite(source.as_ref()).unwrap().to_vec();
        assert_eq!(
            text(self.rewrite(&output).unwrap().to_vec()),
            text(&output),
            "a second run for {self:?}"
        );
        text(output)
    }

    #[track_caller]
    fn writes(self, source: &str, expected: &[&str]) -> String {
        let output = self.output(source);
        let missing = expected.iter().find(|piece| !output.contains(**piece));
        assert_eq!(missing, None, "for {self:?}:\n{output}");
        output
    }

    #[track_caller]
    fn refuses(self, source: &str, construct: &str) {
        let error = self.rewrite(source.as_bytes()).unwrap_err();
        assert_eq!(error.code(), "cannot-retarget", "{error}");
        assert!(error.message().contains(construct), "for {self:?}: {error}");
    }
}

/// A function with this body, and some values to use in it.
fn function(body: &str) -> String {
    format!("define void @f(ptr %p, i32 %n, float %x) {{\n  {body}\n  ret void\n}}\n")
}
