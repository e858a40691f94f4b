//! Mutations that insert, delete and move instructions.

use super::keywords::{ON_FLOATS, ON_INTEGERS, may_be_atomic, operations_on, orderings};
use super::mutation::Mutate;
use super::operands::any_mask;
use super::site::{Site, may_follow_code};
use crate::ir::ty::{DOUBLE, FLOAT, HALF, I1, I8, I32, I64, Ty};
use crate::llvm::since;
use crate::syntax::{Instruction, Opcode};

pub(super) struct Insert;

impl Mutate for Insert {
    fn suits(&self, opcode: Opcode) -> bool {
        may_follow_code(opcode)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        if site.dice.one_in(8) {
            add_effect(site)?;
            return site.insert();
        }
        let (operand, ty) = site.operand(|_| true)?;
        let value = derived(site, &ty, &operand.value().to_string())?;
        site.feed(operand, value)
    }
}

/// Adds instructions that make another value of the same type from `old`.
pub(super) fn derived(site: &mut Site<'_, '_>, ty: &Ty, old: &str) -> Option<String> {
    let is_number = matches!(ty.lane(), Ty::Int(_) | Ty::Float(_));
    Some(match (site.dice.below(12), ty) {
        (0, _) => {
            let condition = site.condition();
            let other = site.value(ty);
            site.compute(format!("select i1 {condition}, {ty} {old}, {ty} {other}"))
        }
        (1, _) if site.has_since(since::FREEZE) => site.compute(format!("freeze {ty} {old}")),
        (2, _) => through_memory(site, ty, old)?,
        (3 | 4, _) if is_number => through_type(site, ty, old)?,
        (5 | 6, Ty::Int(_) | Ty::Float(_)) => through_vector(site, ty, old)?,
        (5 | 6, &Ty::Vector(lanes @ ..=64, _)) => shuffled(site, ty, lanes, old)?,
        (7, _) if is_number => {
            let (condition, other) = (site.comparison(ty, old), site.value(ty));
            let conditions = ty.with_lane(I1);
            site.compute(format!("select {conditions} {condition}, {ty} {old}, {ty} {other}"))
        }
        _ if is_number => arithmetic(site, ty, old),
        (3..7, Ty::Pointer(_, pointee)) => {
            let (element, index) = (pointee.as_deref().unwrap_or(&I8), site.dice.pick(&[I32, I64]));
            let (flag, distance) = (site.dice.pick(&["", "inbounds "]), site.value(&index));
            site.compute(format!("getelementptr {flag}{element}, {ty} {old}, {index} {distance}"))
        }
        (7, Ty::Pointer(..)) => {
            let number = site.compute(format!("ptrtoint {ty} {old} to i64"));
            let number = arithmetic(site, &I64, &number);
            site.compute(format!("inttoptr i64 {number} to {ty}"))
        }
        _ => return None,
    })
}

fn arithmetic(site: &mut Site<'_, '_>, ty: &Ty, old: &str) -> String {
    let opcode =
        site.dice.pick(if matches!(ty.lane(), Ty::Int(_)) { ON_INTEGERS } else { ON_FLOATS });
    let flag = site.dice.one_in(3).then(|| site.word(&format!("flag.{opcode}"), b"")).flatten();
    let (flag, other) = (flag.map(|word| format!(" {word}")).unwrap_or_default(), site.value(ty));
    let (left, right) = if site.dice.one_in(3) { (&*other, old) } else { (old, &*other) };
    site.compute(format!("{opcode}{flag} {ty} {left}, {right}"))
}

/// Converts a number to another type, works on it there, and converts it back.
fn through_type(site: &mut Site<'_, '_>, ty: &Ty, old: &str) -> Option<String> {
    let lane = match site.dice.one_in(3) {
        true => site.dice.pick(&[HALF, FLOAT, DOUBLE]),
        false => Ty::Int(site.dice.pick(&[1, 7, 8, 16, 24, 32, 33, 64, 128])),
    };
    let other = ty.with_lane(lane);
    let there = converted(site, ty, old, &other)?;
    let there = arithmetic(site, &other, &there);
    converted(site, &other, &there, ty)
}

/// `value` as a number of another type with as many lanes.
pub(super) fn converted(
    site: &mut Site<'_, '_>,
    from: &Ty,
    value: &str,
    to: &Ty,
) -> Option<String> {
    use std::cmp::Ordering::*;
    let casts: &[_] = match (from.lane(), to.lane(), from.lane_bits()?.cmp(&to.lane_bits()?)) {
        _ if from == to => return Some(value.into()),
        (Ty::Int(_), Ty::Int(_), Less) => &["zext", "sext"],
        (Ty::Int(_), Ty::Int(_), _) => &["trunc"],
        (Ty::Int(_), Ty::Float(_), Equal) => &["uitofp", "sitofp", "bitcast"],
        (Ty::Float(_), Ty::Int(_), Equal) => &["fptoui", "fptosi", "bitcast"],
        (Ty::Int(_), Ty::Float(_), _) => &["uitofp", "sitofp"],
        (Ty::Float(_), Ty::Int(_), _) => &["fptoui", "fptosi"],
        (Ty::Float(_), Ty::Float(_), Less) => &["fpext"],
        (Ty::Float(_), Ty::Float(_), Greater) => &["fptrunc"],
        _ => &["bitcast"],
    };
    let cast = site.dice.pick(casts);
    Some(site.compute(format!("{cast} {from} {value} to {to}")))
}

fn through_vector(site: &mut Site<'_, '_>, ty: &Ty, old: &str) -> Option<String> {
    let lanes = site.dice.pick(&[1, 2, 2, 3, 4, 4, 8]);
    let vector = Ty::vector(lanes, false, ty.clone());
    let (others, lane) = (site.value(&vector), site.dice.below(lanes));
    let all = site.compute(format!("insertelement {vector} {others}, {ty} {old}, i32 {lane}"));
    let all = match site.dice.one_in(3) {
        true => shuffled(site, &vector, lanes, &all)?,
        false => arithmetic(site, &vector, &all),
    };
    let lane = if site.dice.one_in(4) { site.value(&I32) } else { lane.to_string() };
    Some(site.compute(format!("extractelement {vector} {all}, i32 {lane}")))
}

fn shuffled(site: &mut Site<'_, '_>, ty: &Ty, lanes: u64, old: &str) -> Option<String> {
    let (other, mask) = (site.value(ty), any_mask(site, 2 * lanes, lanes)?);
    Some(site.compute(format!("shufflevector {ty} {old}, {ty} {other}, <{lanes} x i32> {mask}")))
}

/// A pointer through which a `ty` can be reached, with its type.
fn address(site: &mut Site<'_, '_>, ty: &Ty) -> Option<String> {
    let points_at_it =
        |own: &Ty| matches!(own, Ty::Pointer(_, to) if to.as_deref().is_none_or(|to| to == ty));
    site.local_for(site.at, |_, own| points_at_it(own)).map(|(local, own)| format!("{own} {local}"))
}

fn through_memory(site: &mut Site<'_, '_>, ty: &Ty, old: &str) -> Option<String> {
    let address = address(site, ty)?;
    if may_be_atomic(ty) && ty.space().is_none() && site.dice.one_in(2) {
        let operation = site.word(operations_on(ty), b"")?;
        let ordering = site.dice.pick(orderings(Opcode::AtomicRmw, 0));
        return Some(
            site.compute(format!("atomicrmw {operation} {address}, {ty} {old} {ordering}")),
        );
    }
    Some(site.compute(format!("load {ty}, {address}")))
}

/// Adds an instruction that matters though nothing uses it.
pub(super) fn add_effect(site: &mut Site<'_, '_>) -> Option<()> {
    let line = if site.dice.one_in(5) {
        format!("fence {}", site.dice.pick(orderings(Opcode::Fence, 0)))
    } else {
        let (value, ty) = site.local_for(site.at, |_, _| true)?;
        format!("store {ty} {value}, {}", address(site, ty)?)
    };
    site.line(line);
    Some(())
}

pub(super) struct Delete;

impl Mutate for Delete {
    fn suits(&self, opcode: Opcode) -> bool {
        !opcode.is_terminator() && (opcode == Opcode::Phi || may_follow_code(opcode))
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        if let Some(result) = site.at.result() {
            let value = site.value(site.original.type_of(result)?);
            site.editor.replace_uses(result, value).ok()?;
        }
        site.editor.erase(site.at).ok()
    }
}

pub(super) struct Move;

impl Mutate for Move {
    fn suits(&self, opcode: Opcode) -> bool {
        !opcode.is_terminator() && may_follow_code(opcode)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let (at, body) = (site.at, site.at.body());
        let inputs = at.operands().ok()?.filter_map(|it| it.local()?.as_instruction());
        let inputs = Vec::from_iter(inputs);
        let is_passable =
            |it: &Instruction<'_>| it.block() == at.block() && may_follow_code(it.opcode());
        // Each place is the instruction that it goes before.
        let above = (0..at.index()).rev().map_while(|index| body.instruction(index));
        let above = above.take_while(|it| is_passable(it) && !inputs.contains(it));
        let users = at.result().map(|result| result.users()).unwrap_or_default();
        let below = (at.index() + 1..).map_while(|index| body.instruction(index));
        let below = below.take_while(|it| !it.opcode().is_terminator() && !users.contains(it));
        let below = below.filter_map(|passed| body.instruction(passed.index() + 1));
        let dominator = at.block().immediate_dominator().ok()?.and_then(|block| block.terminator());
        let dominator =
            dominator.filter(|&end| inputs.iter().all(|it| it.dominates(end).unwrap_or(false)));
        let place = site.choose(above.take(8).chain(below.take(8)).chain(dominator))?;
        site.editor.insert_before(place, at).ok()?;
        site.editor.remove(at).ok()
    }
}
