//! Mutations of what an instruction is given.

use super::mutation::Mutate;
use super::site::Site;
use crate::ir::ty::Ty;
use crate::llvm::since;
use crate::syntax::Opcode;

pub(super) struct Operands;

impl Mutate for Operands {
    fn suits(&self, opcode: Opcode) -> bool {
        !matches!(opcode, Opcode::Alloca | Opcode::Fence | Opcode::Unreachable | Opcode::Unknown)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let (operand, ty) = site.operand(|_| true)?;
        let old = operand.value();
        if site.at.opcode() != Opcode::Phi && site.dice.one_in(3) {
            let others = site.operands().into_iter();
            let others = others.filter(|(it, own)| *own == ty && it.value().text() != old.text());
            let other = site.choose(others)?.0.value();
            site.editor.replace(old, other).ok()?;
            return site.editor.replace(other, old).ok();
        }
        // A phi uses its value at the end of the block that it comes from.
        let user = match site.at.opcode() {
            Opcode::Phi => {
                let (_, block) = *site.at.incoming().ok()?.get(operand.position())?;
                block.local()?.as_block()?.terminator()?
            }
            _ => site.at,
        };
        let (new, _) = site.local_for(user, |it, own| *own == ty && Some(it) != operand.local())?;
        site.editor.replace(old, new).ok()
    }
}

pub(super) struct Constants;

impl Mutate for Constants {
    fn suits(&self, opcode: Opcode) -> bool {
        Operands.suits(opcode)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        if site.at.opcode() == Opcode::ShuffleVector && site.dice.one_in(2) {
            return change_mask(site);
        }
        let (operand, ty) = site.operand(|_| true)?;
        let old = operand.value();
        // A constant for a local mostly lets a compiler fold the code away, so that is rarer.
        let odds = if ty.space().is_some() { 10 } else { 3 };
        (!old.is_local() && ty.space().is_none() || site.dice.one_in(odds)).then_some(())?;
        let new = match site.dice.below(16) {
            0 => "undef".into(),
            1 if site.has_since(since::POISON) => "poison".into(),
            _ => site.constant(&ty),
        };
        let is_same_float = old.float().is_some_and(|it| format!("0x{:016X}", it.to_bits()) == new);
        (old.text() != new.as_str() && !is_same_float).then_some(())?;
        site.editor.replace(old, new).ok()
    }
}

fn change_mask(site: &mut Site<'_, '_>) -> Option<()> {
    let length = |place| match site.read(site.at.operand(place).ok()??.ty()?)? {
        Ty::Vector(length @ ..=256, _) => Some(length),
        _ => None,
    };
    let (inputs, lanes) = (2 * length(0)?, length(2)?);
    let mask = any_mask(site, inputs, lanes)?;
    site.editor.replace(site.at.operand(2).ok()??.value(), mask).ok()
}

/// A shuffle's mask that picks `lanes` times among `inputs` lanes.
pub(super) fn any_mask(site: &mut Site<'_, '_>, inputs: u64, lanes: u64) -> Option<String> {
    let picks = (0..lanes).map(|_| Some(format!("i32 {}", site.dice.roll().checked_rem(inputs)?)));
    Some(format!("<{}>", picks.collect::<Option<Vec<_>>>()?.join(", ")))
}
