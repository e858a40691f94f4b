//! Draws the types of a plan.

use crate::base::dice::Dice;
use crate::strategies::machine::{GLOBAL, Machine, SHARED};
use crate::strategies::types::{Float, I32, Ty};
use crate::strategies::{Architecture, Family, Generator, Profile, Spelling};

pub(super) struct TypeDrawer<'a> {
    settings: &'a Generator,
    architecture: Architecture,
    dice: Dice,
    pub palette: Vec<(u64, Ty)>,
}

impl<'a> TypeDrawer<'a> {
    pub fn new(settings: &'a Generator, architecture: Architecture, seed: u64) -> Self {
        let mut drawer = Self { settings, architecture, dice: Dice(seed), palette: Vec::new() };
        let mut types = vec![drawer.integer(), drawer.any_width()];
        if drawer.has(Family::Floats) {
            types.push(drawer.float());
        }
        if drawer.has(Family::Vectors) {
            types.extend((0..=drawer.dice.below(2)).map(|_| drawer.vector()));
        }
        // The SPIR-V backend fails on a `phi` or a `select` of aggregates.
        if drawer.has(Family::Aggregates) && !drawer.is_for_spirv() {
            types.push(drawer.aggregate(1, Self::field));
        }
        drawer.palette = types.into_iter().map(|ty| (drawer.dice.roll(), ty)).collect();
        drawer
    }

    fn has(&self, family: Family) -> bool {
        self.settings.families.contains(&family)
    }

    /// SPIR-V has only OpenCL's types.
    fn is_for_spirv(&self) -> bool {
        self.architecture == Architecture::Spir && self.settings.profile != Profile::Valid
    }

    fn integer(&mut self) -> Ty {
        Ty::Integer(self.dice.pick(&[32, 32, 64, 64, 16, 8]))
    }

    fn any_width(&mut self) -> Ty {
        match self.is_for_spirv() || self.dice.below(3) > 0 {
            true => self.integer(),
            false => Ty::Integer(self.dice.pick(&[128, 128, 1, 7, 24, 33, 48])),
        }
    }

    fn float(&mut self) -> Ty {
        use Float::*;
        // A CPU computes with narrow floats through helpers that not every system has.
        let kinds: &[_] = match self.settings.profile {
            Profile::Runs => &[(Single, 0), (Double, 0)],
            _ if self.is_for_spirv() => &[(Single, 0), (Double, 0), (Half, 0)],
            _ => &[(Single, 0), (Single, 0), (Double, 0), (Double, 0), (Half, 0), (Bfloat, 11)],
        };
        Ty::Float(self.dice.pick_since(self.settings.dialect.version(), kinds))
    }

    fn number(&mut self) -> Ty {
        if self.has(Family::Floats) && self.dice.below(5) < 2 {
            self.float()
        } else {
            self.integer()
        }
    }

    /// Of at most 32 bytes.
    fn vector(&mut self) -> Ty {
        let lane = self.number();
        let lanes = self.dice.pick(&[2, 2, 3, 4, 4, 4, 8, 16]).min(32 / lane.bytes());
        Ty::Vector(lanes, Box::new(lane))
    }

    fn field(&mut self) -> Ty {
        if self.has(Family::Vectors) && self.dice.one_in(6) { self.vector() } else { self.number() }
    }

    fn aggregate(&mut self, depth: u32, leaf: fn(&mut Self) -> Ty) -> Ty {
        let member = |this: &mut Self| match depth > 0 && this.dice.one_in(4) {
            true => this.aggregate(depth - 1, leaf),
            false => leaf(this),
        };
        let count = 1 + self.dice.below(3);
        if self.dice.one_in(3) {
            return Ty::Array(count, Box::new(member(self)));
        }
        let fields = (0..count).map(|_| member(self)).collect();
        let ty = Ty::Struct { fields, is_packed: self.dice.one_in(5) };
        if self.dice.one_in(2) { Ty::Named(Box::new(ty)) } else { ty }
    }

    pub fn kernel_parameter(&mut self) -> Ty {
        match self.dice.below(8) {
            0 | 1 => self.argument_pointer(),
            2 | 3 if self.has(Family::Aggregates) => {
                let ty = self.aggregate(2, Self::argument_field);
                self.perhaps_alias(ty)
            }
            _ => self.argument_leaf(),
        }
    }

    fn argument_pointer(&mut self) -> Ty {
        Ty::Pointer(self.dice.pick(Machine::of(self.architecture).argument_spaces))
    }

    fn argument_leaf(&mut self) -> Ty {
        let ty = match self.dice.below(8) {
            0 | 1 => self.argument_pointer(),
            2 if !self.is_for_spirv() => Ty::Integer(self.dice.pick(&[1, 128])),
            _ => match self.field() {
                // Where NVPTX puts an argument that is aligned to more depends on the GPU.
                Ty::Vector(lanes, lane) if self.architecture == Architecture::Nvptx => {
                    Ty::Vector(lanes.min(16 / lane.bytes()), lane)
                }
                ty => ty,
            },
        };
        self.perhaps_alias(ty)
    }

    /// Releases of LLVM disagree on where x86 puts an `i128` in a struct.
    fn argument_field(&mut self) -> Ty {
        let ty = self.argument_leaf();
        let is_disputed =
            ty.without_alias().bits() == 128 && self.settings.profile == Profile::Runs;
        if is_disputed { I32 } else { ty }
    }

    fn perhaps_alias(&mut self, ty: Ty) -> Ty {
        let is_alias = self.settings.spelling == Spelling::Awkward && self.dice.one_in(8);
        // LLVM has no alias of a named struct.
        if is_alias && !matches!(ty, Ty::Named(_)) { Ty::Named(Box::new(ty)) } else { ty }
    }

    /// The result of a helper. LLVM 7 on x86 returns a packed struct with aligned stores, which crash.
    pub fn returned(&mut self) -> Ty {
        let ty = self.passed();
        if self.settings.profile == Profile::Runs && ty.has_packed_struct() { I32 } else { ty }
    }

    /// A parameter of a helper.
    pub fn passed(&mut self) -> Ty {
        let generic = Machine::of(self.architecture).generic;
        match self.dice.one_in(3) {
            true => Ty::Pointer(self.dice.pick(&[generic, generic, GLOBAL, SHARED])),
            false => self.dice.pick(&self.palette).1,
        }
    }
}
