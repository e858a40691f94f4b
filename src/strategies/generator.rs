//! The builder.

use super::plan::ModulePlan;
use super::render::render;
use super::shrink::Shrinker;
use super::{Architecture, Dialect, Family, GeneratedModule, Pointers, Profile, Spelling};
use crate::Diagnostic;
use std::ops::RangeInclusive;

/// Says which modules to generate. It works from a seed, and with the feature `proptest` is a strategy.
///
/// ```
/// use llgraft::strategies::{Architecture, Family, Generator};
/// use llgraft::syntax::Opcode;
///
/// let generator = Generator::new()
///     .target(Architecture::Amdgpu)
///     .kernels(1..=1)
///     .instructions(5..=10)
///     .families([Family::Switches]);
/// let module = generator.generate(7)?;
/// let instructions = module.kernels()[0].instructions();
/// assert!(instructions.iter().any(|each| each.opcode() == Opcode::Switch));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    pub(super) profile: Profile,
    pub(super) target: Option<Architecture>,
    pub(super) dialect: Dialect,
    pub(super) pointers: Option<Pointers>,
    pub(super) spelling: Spelling,
    pub(super) kernels: RangeInclusive<usize>,
    pub(super) arguments: RangeInclusive<usize>,
    pub(super) instructions: RangeInclusive<usize>,
    pub(super) families: Vec<Family>,
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl Generator {
    /// With the default that each method names.
    pub fn new() -> Self {
        Self {
            profile: Profile::Compiles,
            target: None,
            dialect: Dialect::Llvm22,
            pointers: None,
            spelling: Spelling::Plain,
            kernels: 1..=3,
            arguments: 0..=8,
            instructions: 0..=40,
            families: Family::ALL.to_vec(),
        }
    }

    /// The default is [`Profile::Compiles`].
    pub fn profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// By default each module picks one: any under [`Profile::Valid`], NVPTX or AMDGPU under
    /// [`Profile::Compiles`], and the CPU under [`Profile::Runs`].
    pub fn target(self, target: Architecture) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The default is [`Dialect::Llvm22`].
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// By default pointers are typed up to LLVM 14, and opaque after it.
    pub fn pointers(self, pointers: Pointers) -> Self {
        Self { pointers: Some(pointers), ..self }
    }

    /// The default is [`Spelling::Plain`].
    pub fn spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// How many kernels a module has. The default is `1..=3`.
    pub fn kernels(self, kernels: RangeInclusive<usize>) -> Self {
        Self { kernels, ..self }
    }

    /// How many arguments a kernel has. The default is `0..=8`.
    pub fn arguments(self, arguments: RangeInclusive<usize>) -> Self {
        Self { arguments, ..self }
    }

    /// How many instructions are chosen for a kernel. The default is `0..=40`.
    ///
    /// Each brings those that feed it, guard it and store its result, so a body is about four
    /// times as long.
    pub fn instructions(self, instructions: RangeInclusive<usize>) -> Self {
        Self { instructions, ..self }
    }

    /// The families to choose instructions from. The default is all of them.
    pub fn families(self, families: impl IntoIterator<Item = Family>) -> Self {
        Self { families: families.into_iter().collect(), ..self }
    }

    /// The module of this seed. It fails only if the settings contradict each other.
    pub fn generate(&self, seed: u64) -> Result<GeneratedModule, Diagnostic> {
        Ok(render(&self.plan(seed)?))
    }

    /// Takes parts out of the module of this seed for as long as `still_fails` says so. The
    /// result keeps to the settings, so their lower bounds limit how small it gets.
    ///
    /// ```
    /// use llgraft::strategies::{GeneratedModule, Generator};
    ///
    /// let generator = Generator::new();
    /// let has_udiv = |module: &GeneratedModule| module.to_string().contains("udiv");
    /// let seed = (0..).find(|&seed| has_udiv(&generator.generate(seed).unwrap())).unwrap();
    /// let small = generator.shrink(seed, has_udiv)?;
    /// assert!(has_udiv(&small) && small.to_string().lines().count() < 30);
    /// # Ok::<(), llgraft::Diagnostic>(())
    /// ```
    pub fn shrink(
        &self,
        seed: u64,
        mut still_fails: impl FnMut(&GeneratedModule) -> bool,
    ) -> Result<GeneratedModule, Diagnostic> {
        let mut shrinker = Shrinker::new(self.clone(), self.plan(seed)?);
        shrinker.simplify();
        while shrinker.is_trying() {
            match still_fails(&shrinker.current()) {
                true => shrinker.simplify(),
                false => shrinker.complicate(),
            };
        }
        Ok(shrinker.current())
    }

    pub(super) fn plan(&self, seed: u64) -> Result<ModulePlan, Diagnostic> {
        match self.contradiction() {
            Some(message) => Err(Diagnostic::error("generator-settings", message)),
            None => Ok(ModulePlan::draw(self, seed)),
        }
    }

    fn contradiction(&self) -> Option<&'static str> {
        let is_for_a_gpu = self.target.is_some_and(|target| target != Architecture::Cpu);
        if self.profile == Profile::Runs && is_for_a_gpu {
            Some("modules that run are for the CPU target alone")
        } else if self.pointers == Some(Pointers::Opaque) && self.dialect.version() < 15 {
            Some("opaque pointers need the dialect of LLVM 15 or later")
        } else if [&self.kernels, &self.arguments, &self.instructions].iter().any(|n| n.is_empty())
        {
            Some("the range of kernels, arguments or instructions is empty")
        } else if self.families.is_empty() && *self.instructions.end() > 0 {
            Some("there is no family to choose instructions from")
        } else {
            None
        }
    }
}
