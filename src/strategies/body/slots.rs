//! Memory that is only ever seen as one type: local variables, and arguments that are passed by
//! address. Nothing reads its bytes, so it may hold padding and NaNs.

use super::memory::space_of;
use super::{Builder, Line};
use crate::strategies::kernel::indirect_space;
use crate::strategies::plan::ParameterPlan;
use crate::strategies::spelling::commas;
use crate::strategies::symbols::{Reach, Value, address_space};
use crate::strategies::types::Ty;
use crate::syntax::Opcode::{Alloca, GetElementPtr};

#[derive(Clone)]
pub(super) struct Slot {
    address: Value,
    ty: Ty,
    identity: u64,
    is_aligned: bool,
}

impl Builder<'_, '_> {
    pub(super) fn add_parameter_slot(&mut self, plan: &ParameterPlan, name: String, reach: Reach) {
        let pointee = self.symbols.spell(&plan.ty);
        let (_, natural) = plan.ty.size_and_align(self.plan.architecture);
        self.scope.slots.push(Slot {
            address: self.symbols.pointer(&pointee, indirect_space(self.plan), name, reach),
            ty: plan.ty.without_alias().clone(),
            identity: plan.seed,
            is_aligned: plan.indirect >= Some(natural),
        });
    }

    /// `suffix` is an alignment, or empty.
    pub(super) fn alloca(&mut self, ty: &str, suffix: &str) -> Value {
        let (name, space) = (self.new_name('v'), self.plan.machine().private);
        let reach = Reach { may_be_private: true, ..Reach::default() };
        let pointer = self.symbols.pointer(ty, space, name.clone(), reach);
        let mut text = format!("alloca {ty}{suffix}{}", self.symbols.needed_alignment(ty));
        if space != 0 {
            text += &format!(", {}", address_space(space));
        }
        self.allocas.push(Line {
            result: Some(name),
            opcode: Alloca,
            ty: pointer.spelt_type.clone(),
            text,
        });
        pointer
    }

    pub(super) fn slot_step(&mut self) {
        let found = self.dice.favourite(self.scope.slots.iter(), |slot| slot.identity).cloned();
        let slot = match (found, self.dice.one_in(4)) {
            (Some(slot), false) => slot,
            _ => self.apart(Self::new_slot),
        };
        let is_aligned = slot.is_aligned && !slot.ty.has_packed_struct();
        let suffix = if is_aligned { "" } else { ", align 1" };
        let (path, leaf) = self.dice.pick(&slot.ty.leaves());
        let is_writable = space_of(&slot.address) != self.plan.machine().constant;
        let (is_store, is_whole) = (self.dice.one_in(2), self.dice.one_in(4));
        if is_store && is_writable && leaf.is_numeric() {
            let (value, address) = (self.operand(leaf), self.member_address(&slot, &path, leaf));
            self.store(&value, &address, suffix);
        } else {
            let (path, ty) = if is_whole { (Vec::new(), &slot.ty) } else { (path, leaf) };
            let (like, address) =
                (self.symbols.value(ty, ""), self.member_address(&slot, &path, ty));
            let value = self.load(&like, &address, suffix);
            self.offer_member(value);
        }
    }

    fn new_slot(&mut self) -> Slot {
        let ty = self.any_type();
        let initial = self.operand_or_constant(&ty);
        let address = self.alloca(&initial.spelt_type, "");
        self.store(&initial, &address, "");
        let slot = Slot { address, ty, identity: self.dice.roll(), is_aligned: true };
        self.scope.slots.push(slot.clone());
        slot
    }

    fn member_address(&mut self, slot: &Slot, path: &[usize], member: &Ty) -> Value {
        let Slot { address, ty, .. } = slot;
        if path.is_empty() {
            return address.clone();
        }
        let (whole, member) = (self.symbols.spell(ty), self.symbols.spell(member));
        let like =
            self.symbols.pointer(&member, space_of(address), String::new(), address.reach.clone());
        let indices = commas(path.iter().map(|index| format!("i32 {index}")));
        self.compute_like(
            GetElementPtr,
            &like,
            &format!("inbounds {whole}, {address}, i32 0, {indices}"),
        )
    }
}
