//! The values that dominate the point at hand, and how steps choose among them.

use super::Builder;
use super::slots::Slot;
use crate::base::dice::mix;
use crate::strategies::symbols::Value;
use crate::strategies::types::{I32, Ty};
use crate::syntax::Opcode;

#[derive(Default)]
pub(super) struct Scope {
    values: Vec<Entry>,
    pub slots: Vec<Slot>,
    /// That of the innermost loop.
    pub counter: Option<Value>,
}

struct Entry {
    value: Value,
    identity: u64,
    must_be_stored: bool,
}

/// A height of the scope, to return to.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    values: usize,
    slots: usize,
}

impl Scope {
    pub fn depth(&self) -> Depth {
        Depth { values: self.values.len(), slots: self.slots.len() }
    }

    /// Adds a value that may go unused.
    pub fn add_input(&mut self, value: Value, identity: u64) {
        self.values.push(Entry { value, identity, must_be_stored: false });
    }
}

impl Builder<'_, '_> {
    /// Lets later steps use a result.
    pub(super) fn offer(&mut self, value: Value) {
        let must_be_stored = !matches!(value.ty, Ty::Pointer(_));
        self.scope.values.push(Entry { value, identity: self.dice.roll(), must_be_stored });
    }

    /// Drops what was added since `depth`, and stores the results that nothing used.
    pub(super) fn leave(&mut self, depth: Depth) {
        self.scope.slots.truncate(depth.slots);
        for entry in self.scope.values.split_off(depth.values) {
            if entry.must_be_stored {
                self.store_result(entry.value);
            }
        }
    }

    fn store_result(&mut self, value: Value) {
        if value.ty.is_aggregate() {
            for (path, leaf) in value.ty.leaves().into_iter().filter(|(_, ty)| ty.is_numeric()) {
                let leaf = self.extract(&value, &path, leaf);
                self.store_result(leaf);
            }
        } else if !value.ty.fills_its_bytes() {
            let wide = self.cast(Opcode::ZExt, "", &value, &widened(&value.ty));
            self.store_result(wide);
        } else {
            let value = self.without_nan(value);
            let variable = self.symbols.result_variable(&value.ty);
            self.store(&value, &variable, "");
        }
    }

    /// One of the palette's types that suit, or else `fallback`.
    pub(super) fn choose_type(&mut self, suits: impl Fn(&Ty) -> bool, fallback: Ty) -> Ty {
        let suitable = self.plan.palette.iter().filter(|(_, ty)| suits(ty));
        let favourite = self.dice.favourite(suitable, |(identity, _)| *identity);
        favourite.map_or(fallback, |(_, ty)| ty.clone())
    }

    pub(super) fn any_type(&mut self) -> Ty {
        self.choose_type(|_| true, I32)
    }

    pub(super) fn numeric_type(&mut self) -> Ty {
        self.choose_type(Ty::is_numeric, I32)
    }

    /// A value in scope that suits, most likely a recent one. Whether one is taken depends on its
    /// identity and not on its place, so that the choice holds when shrinking removes others.
    pub(super) fn find(&mut self, suits: impl Fn(&Value) -> bool) -> Option<Value> {
        let taste = self.dice.roll();
        let mut chosen = None;
        for entry in self.scope.values.iter_mut().rev().filter(|entry| suits(&entry.value)) {
            let is_liked = mix(taste, entry.identity).is_multiple_of(2);
            chosen = Some(entry);
            if is_liked {
                break;
            }
        }
        let entry = chosen?;
        entry.must_be_stored = false;
        Some(entry.value.clone())
    }

    /// A value of this type that no compiler knows.
    pub(super) fn operand(&mut self, ty: &Ty) -> Value {
        self.apart(|this| {
            let source = this.dice.below(8);
            let found = match ty {
                Ty::Pointer(space) => Some(this.pointer_in(*space)),
                _ if source == 0 => None,
                _ if source < 3 && ty.is_numeric() => {
                    this.find(|value| value.ty.is_numeric()).map(|value| this.convert(value, ty))
                }
                _ => this.find(|value| value.ty == *ty),
            };
            found.unwrap_or_else(|| this.input(ty))
        })
    }

    pub(super) fn operand_or_constant(&mut self, ty: &Ty) -> Value {
        self.apart(|this| match this.dice.one_in(3) && !matches!(ty, Ty::Pointer(_)) {
            true => this.symbols.constant(ty, &mut this.dice),
            false => this.operand(ty),
        })
    }

    /// Not `first`, since an operation on one value twice mostly folds away.
    pub(super) fn other_operand(&mut self, first: &Value) -> Value {
        self.apart(|this| match this.operand(&first.ty) {
            same if same.text == first.text && same.ty.is_numeric() => this.input(&same.ty),
            other => other,
        })
    }

    pub(super) fn two_operands(&mut self, ty: &Ty) -> (Value, Value) {
        let first = self.operand(ty);
        let second = self.apart(|this| match this.dice.one_in(3) {
            true => this.symbols.constant(ty, &mut this.dice),
            false => this.other_operand(&first),
        });
        (first, second)
    }

    /// Loads a value from a variable of its own.
    fn input(&mut self, ty: &Ty) -> Value {
        let stored = if ty.is_numeric() { widened(ty) } else { ty.clone() };
        let initial = self.symbols.constant(&stored, &mut self.dice);
        let variable = self.symbols.variable("in", &initial);
        let mut value = self.load(&initial, &variable, "");
        if stored != *ty {
            value = self.cast(Opcode::Trunc, "", &value, ty);
        }
        self.scope.add_input(value.clone(), self.dice.roll());
        value
    }
}

/// The narrowest type that holds a numeric one and fills its bytes.
fn widened(ty: &Ty) -> Ty {
    match ty.fills_its_bytes() {
        true => ty.clone(),
        false => ty.with_scalar(Ty::Integer(ty.bits().next_power_of_two().max(8))),
    }
}
