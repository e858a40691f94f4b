//! Pointers into buffers, and accesses through them.
//!
//! A buffer is plain bytes, which any numeric type may read or write. Every index is masked to the
//! pointer's room, so no access leaves its buffer.

use super::{Builder, LEAST_ROOM, NOTHING, READ, WRITE};
use crate::strategies::machine::{GLOBAL, SHARED};
use crate::strategies::symbols::{Reach, Value};
use crate::strategies::types::{I8, I32, I64, Ty};
use crate::strategies::{Architecture, GeneratedEffects};
use crate::syntax::Opcode::{self, *};

/// What a pointer is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Read,
    Write,
    /// GPUs have no atomics on private memory.
    Atomic,
}

impl Builder<'_, '_> {
    pub(super) fn memory_step(&mut self) {
        let ty = self.choose_type(Ty::fills_its_bytes, I32);
        let flags = if self.dice.one_in(10) { "volatile" } else { "" };
        match self.dice.below(13) {
            0..3 => {
                let (address, like) =
                    (self.address(Purpose::Read, &ty), self.symbols.value(&ty, ""));
                let operands = format!(
                    "{flags} {}, {address}, align {}",
                    like.spelt_type,
                    self.alignment(&ty)
                );
                self.note(&address, READ);
                let value = self.compute(Load, &ty, &operands);
                self.offer(value);
            }
            3..7 => {
                let value = self.operand(&ty);
                let value = self.without_nan(value);
                let address = self.address(Purpose::Write, &ty);
                let operands = format!("{flags} {value}, {address}, align {}", self.alignment(&ty));
                self.note(&address, WRITE);
                self.perform(Store, operands.trim_start());
            }
            7..9 => {
                let pointer = self.derived_pointer();
                self.offer(pointer);
            }
            9 => self.annotated_load(),
            _ => self.slot_step(),
        }
    }

    /// `suffix` is all that follows the address.
    pub(super) fn load(&mut self, like: &Value, address: &Value, suffix: &str) -> Value {
        self.note(address, READ);
        self.compute_like(Load, like, &format!("{}, {address}{suffix}", like.spelt_type))
    }

    pub(super) fn store(&mut self, value: &Value, address: &Value, suffix: &str) {
        self.note(address, WRITE);
        self.perform(Store, &format!("{value}, {address}{suffix}"));
    }

    fn alignment(&mut self, ty: &Ty) -> u64 {
        let whole = ty.bytes().next_power_of_two().min(16);
        self.dice.pick(&[whole, whole, whole, ty.scalar().bytes(), 1])
    }

    /// A pointer in scope, or else one to a buffer of the module or of the function.
    pub(super) fn pointer(&mut self, purpose: Purpose) -> Value {
        self.apart(|this| {
            let machine = this.plan.machine();
            let suits = |value: &Value| match purpose {
                _ if !matches!(value.ty, Ty::Pointer(_)) => false,
                Purpose::Read => true,
                _ if value.ty == Ty::Pointer(machine.constant) => false,
                Purpose::Write => true,
                Purpose::Atomic => !value.reach.may_be_private,
            };
            let source = this.dice.below(4);
            let found = if this.dice.one_in(4) { None } else { this.find(suits) };
            found.unwrap_or_else(|| match source {
                0 => this.symbols.buffer(SHARED),
                1 if purpose == Purpose::Read => this.symbols.buffer(machine.constant),
                2 if purpose != Purpose::Atomic => this.private_buffer(),
                _ => this.symbols.buffer(GLOBAL),
            })
        })
    }

    pub(super) fn pointer_in(&mut self, space: u32) -> Value {
        let machine = self.plan.machine();
        match self.find(|value| value.ty == Ty::Pointer(space)) {
            Some(found) if self.dice.below(4) > 0 => found,
            _ if space == machine.generic => {
                let any = self.pointer(Purpose::Write);
                self.in_space(&any, space)
            }
            _ if space == machine.private => self.private_buffer(),
            _ => self.symbols.buffer(space),
        }
    }

    fn private_buffer(&mut self) -> Value {
        let zero = self.symbols.zero(&Ty::Array(LEAST_ROOM / 4, Box::new(I32)));
        let mut buffer = self.alloca(&zero.spelt_type, ", align 16");
        self.store(&zero, &buffer, ", align 16");
        buffer.reach.room = LEAST_ROOM;
        let buffer = self.pointing_to(&buffer, &I32);
        self.scope.add_input(buffer.clone(), self.dice.roll());
        buffer
    }

    /// The address of some element, if the memory is seen as an array of `ty`.
    pub(super) fn address(&mut self, purpose: Purpose, ty: &Ty) -> Value {
        let base = self.pointer(purpose);
        self.apart(|this| {
            let base = this.pointing_to(&base, ty);
            let count = 1 << (base.reach.room / ty.bytes().next_power_of_two()).ilog2();
            let index = match (this.dice.below(4), this.scope.counter.clone()) {
                (0, None) => return base,
                (1, _) => this.symbols.integer(&I64, this.dice.below(count).into()),
                (0 | 2, Some(counter)) => this.with_number(And, &counter, i128::from(count) - 1),
                _ => {
                    let ty = this.dice.pick(&[I32, I64]);
                    this.index_below(&ty, count)
                }
            };
            this.offset(&base, ty, &index)
        })
    }

    /// `index` is not negative, and stays within the buffer.
    pub(super) fn offset(&mut self, base: &Value, element: &Ty, index: &Value) -> Value {
        let flags = [("inbounds", 0), ("inbounds", 0), ("", 0), ("inbounds nuw", 19)];
        let flags = self.dice.pick_since(self.plan.version(), &flags);
        let element = self.symbols.spell(element);
        self.compute_like(GetElementPtr, base, &format!("{flags} {element}, {base}, {index}"))
    }

    /// With typed pointers this takes a `bitcast`.
    pub(super) fn pointing_to(&mut self, pointer: &Value, pointee: &Ty) -> Value {
        self.recast(BitCast, pointer, pointee, space_of(pointer))
    }

    pub(super) fn in_space(&mut self, pointer: &Value, space: u32) -> Value {
        self.recast(AddrSpaceCast, pointer, &I32, space)
    }

    fn recast(&mut self, opcode: Opcode, pointer: &Value, pointee: &Ty, space: u32) -> Value {
        let pointee = self.symbols.spell(pointee);
        let like = self.symbols.pointer(&pointee, space, String::new(), pointer.reach.clone());
        match like.spelt_type == pointer.spelt_type {
            true => pointer.clone(),
            false => self.compute_like(opcode, &like, &format!("{pointer} to {}", like.spelt_type)),
        }
    }

    /// A pointer that is made from another, in one of the ways that an analysis must follow.
    fn derived_pointer(&mut self) -> Value {
        let base = self.pointer(Purpose::Write);
        let generic = self.plan.machine().generic;
        match self.dice.below(9) {
            0 | 1 if space_of(&base) != generic => self.in_space(&base, generic),
            2 | 3 => {
                let (other, condition) = (self.operand(&base.ty), self.condition());
                self.select(&condition, &base, &other)
            }
            4 => {
                self.note_capture(&base);
                let is_short =
                    self.plan.architecture == Architecture::Amdgpu && space_of(&base) > GLOBAL;
                let number = self.cast(PtrToInt, "", &base, if is_short { &I32 } else { &I64 });
                self.compute_like(IntToPtr, &base, &format!("{number} to {}", base.spelt_type))
            }
            5 => {
                let cell = self.alloca(&base.spelt_type, "");
                self.through(&cell, &base)
            }
            6 => {
                self.note(&base, GeneratedEffects { escapes: true, ..NOTHING });
                let cell = self
                    .symbols
                    .variable("cell", &Value { text: "zeroinitializer".into(), ..base.clone() });
                self.through(&cell, &base)
            }
            _ => {
                let bytes = 16 * self.dice.below((base.reach.room - LEAST_ROOM) / 16 + 1);
                let (start, index) =
                    (self.pointing_to(&base, &I8), self.symbols.integer(&I64, bytes.into()));
                let moved = self.offset(&start, &I8, &index);
                let reach = Reach { room: base.reach.room - bytes, ..base.reach };
                Value { reach, ..self.pointing_to(&moved, &I32) }
            }
        }
    }

    /// Stores a pointer, and loads it again.
    fn through(&mut self, cell: &Value, pointer: &Value) -> Value {
        self.note_capture(pointer);
        self.store(pointer, cell, "");
        self.load(pointer, cell, "")
    }
}

pub(super) fn space_of(pointer: &Value) -> u32 {
    match pointer.ty {
        Ty::Pointer(space) => space,
        _ => 0,
    }
}
