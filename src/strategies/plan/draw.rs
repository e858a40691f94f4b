//! Draws a plan from a seed.

use super::draw_types::TypeDrawer;
use super::*;
use crate::base::dice::Dice;
use crate::strategies::Architecture::{Amdgpu, Cpu, Nvptx, Spir};
use crate::strategies::{Generator, Pointers, Spelling};

/// How deep branches and loops nest.
const DEEPEST: usize = 4;

struct Drawer<'a> {
    settings: &'a Generator,
    architecture: Architecture,
    dice: Dice,
    types: TypeDrawer<'a>,
    /// Each as often as it is to be chosen. The mix differs from module to module, since some
    /// faults need much of one family.
    families: Vec<Family>,
}

impl ModulePlan {
    pub fn draw(settings: &Generator, seed: u64) -> Self {
        let mut dice = Dice(seed);
        let architecture = settings.target.unwrap_or(dice.pick(match settings.profile {
            Profile::Valid => &[Nvptx, Amdgpu, Spir, Cpu],
            Profile::Compiles => &[Nvptx, Amdgpu],
            Profile::Runs => &[Cpu],
        }));
        let mut families = Vec::new();
        for &family in &settings.families {
            let weight = match family {
                Family::Arithmetic | Family::Memory | Family::Intrinsics => 3,
                Family::Floats | Family::Casts | Family::Vectors => 2,
                _ => 1,
            };
            families.extend(vec![family; weight * dice.pick(&[1, 1, 2, 6])]);
        }
        let types = TypeDrawer::new(settings, architecture, dice.roll());
        Drawer { settings, architecture, dice, types, families }.module()
    }
}

impl Drawer<'_> {
    fn is_awkward(&self) -> bool {
        self.settings.spelling == Spelling::Awkward
    }

    /// Whether what backends refuse is allowed.
    fn is_unrestricted(&self) -> bool {
        self.settings.profile == Profile::Valid
    }

    fn module(mut self) -> ModulePlan {
        let Generator { profile, dialect, pointers, .. } = *self.settings;
        let has_calls = self.families.contains(&Family::Calls);
        let has_helpers = has_calls && *self.settings.instructions.end() > 0;
        let helpers = if has_helpers { self.dice.within(&(1..=3)) } else { 0 };
        let kernels = self.dice.within(&self.settings.kernels);
        let mut functions: Vec<_> = (0..kernels).map(|_| self.function()).collect();
        if self.is_unrestricted() && self.dice.one_in(3) {
            let bystander = FunctionPlan { marking: Marking::None, ..self.function() };
            functions.insert(self.dice.within(&(0..=kernels)), bystander);
        }
        // Nothing but its header says that a module is for a CPU, and LLVM 7 needs the layout.
        let may_lack_header = self.is_unrestricted() && self.architecture != Cpu;
        let lacks_layout = may_lack_header && dialect != Dialect::Llvm7 && self.dice.below(4) > 0;
        let has_used_list = (self.is_unrestricted()
            || self.is_awkward() && self.architecture != Spir)
            && self.dice.one_in(2);
        ModulePlan {
            profile,
            architecture: self.architecture,
            dialect,
            has_opaque_pointers: dialect.version() >= 15 && pointers != Some(Pointers::Typed),
            families: self.settings.families.clone(),
            helpers: (0..helpers).map(|_| self.helper()).collect(),
            functions,
            lacks_triple: lacks_layout && self.architecture != Spir && self.dice.one_in(4),
            lacks_layout,
            used_list: has_used_list.then(|| UsedListPlan {
                name: self.dice.pick(&["llvm.compiler.used", "llvm.used"]),
                length: self.dice.within(&(1..=3)),
            }),
            has_decoys: self.is_awkward() && self.dice.one_in(2),
            style: self.style(),
            palette: self.types.palette,
        }
    }

    fn style(&mut self) -> Style {
        use LocalNames::*;
        if !self.is_awkward() {
            return Style { locals: self.dice.pick(&[Plain, Numbered]), ..Style::default() };
        }
        let gaps = if self.dice.one_in(3) { 0 } else { self.dice.below(24) };
        Style {
            gaps: (0..gaps).map(|_| self.dice.roll() as u8).collect(),
            crlf: self.dice.one_in(5),
            lacks_final_newline: self.dice.one_in(5),
            locals: self.dice.pick(&[Plain, Numbered, Odd]),
        }
    }

    fn function(&mut self) -> FunctionPlan {
        use {Linkage::*, Marking::*};
        let linkages: &[_] = match self.settings.profile {
            Profile::Valid => &[External, WeakOdr, LinkonceOdr, Weak, Linkonce, Internal, Private],
            Profile::Compiles => &[External, External, WeakOdr],
            Profile::Runs => &[External, External, WeakOdr, Internal],
        };
        let markings: &[_] = match self.architecture {
            _ if self.is_unrestricted() => &[Convention, Metadata, Both, Genx],
            Nvptx => &[Convention, Convention, Metadata, Both],
            Amdgpu | Spir => &[Convention],
            // `main` could not call a `spir_kernel`.
            Cpu => &[Metadata],
        };
        let marking = match self.dice.pick(markings) {
            Convention if self.is_awkward() && self.dice.one_in(2) => ConventionByNumber,
            marking => marking,
        };
        let arguments = self.dice.within(&self.settings.arguments);
        let parameters = (0..arguments).map(|_| self.kernel_parameter()).collect();
        let steps = self.dice.within(&self.settings.instructions);
        FunctionPlan {
            stem: self.stem(),
            escapes_name: self.is_awkward() && self.dice.one_in(5),
            linkage: self.dice.pick(linkages),
            marking,
            max_threads: self.dice.one_in(3).then(|| 1 + self.dice.below(1024) as u32),
            has_other_spelling: self.dice.one_in(2),
            body: BodyPlan { seed: self.dice.roll(), parameters, steps: self.steps(steps, 0) },
        }
    }

    fn stem(&mut self) -> Vec<u8> {
        let stems: [&[u8]; 7] =
            [b"k", b"_Z4fillPf", b"define", b"a.b$-", b"two words", b"\x01raw", b"q\"\\;}\n\xFF"];
        match (self.is_awkward(), self.is_unrestricted()) {
            (false, _) => stems[0].to_vec(),
            (true, false) => self.dice.pick(&stems[..3]).to_vec(),
            (true, true) if self.dice.one_in(4) => {
                (0..=self.dice.below(5)).map(|_| 1 + self.dice.below(255) as u8).collect()
            }
            (true, true) => self.dice.pick(&stems).to_vec(),
        }
    }

    fn kernel_parameter(&mut self) -> ParameterPlan {
        let ty = self.types.kernel_parameter();
        // The bare `byval` of LLVM 7 is an error to later releases, and it has no `byref`.
        let is_indirect = self.settings.dialect != Dialect::Llvm7
            && self.dice.one_in(if ty.is_aggregate() { 2 } else { 10 });
        ParameterPlan {
            seed: self.dice.roll(),
            ty,
            indirect: is_indirect.then(|| self.dice.pick(&[8, 1, 16])),
            has_attributes: self.dice.one_in(2),
            is_unnamed: self.is_awkward() && self.dice.one_in(2),
        }
    }

    fn helper(&mut self) -> HelperPlan {
        let parameters = (0..self.dice.below(4)).map(|_| ParameterPlan {
            seed: self.dice.roll(),
            ty: self.types.passed(),
            indirect: None,
            has_attributes: false,
            is_unnamed: false,
        });
        let parameters = parameters.collect();
        let steps = self.dice.within(&(0..=self.settings.instructions.end().div_ceil(4).min(20)));
        HelperPlan {
            result: (!self.dice.one_in(4)).then(|| self.types.returned()),
            body: BodyPlan { seed: self.dice.roll(), parameters, steps: self.steps(steps, 0) },
        }
    }

    /// Exactly `left` steps, with those in their arms.
    fn steps(&mut self, mut left: usize, depth: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        while left > 0 {
            left -= 1;
            let family = self.dice.pick(&self.families);
            let arm_count = match family {
                Family::Branches | Family::Loops => 2,
                Family::Switches => self.dice.within(&(2..=5)),
                _ => 0,
            };
            let mut arms = Vec::new();
            for _ in 0..arm_count {
                let most = if depth + 1 < DEEPEST { left.min(12 / arm_count) } else { 0 };
                let length = self.dice.within(&(0..=most));
                left -= length;
                arms.push(self.steps(length, depth + 1));
            }
            steps.push(Step { family, seed: self.dice.roll(), arms });
        }
        steps
    }
}
