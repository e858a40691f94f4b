//! Mutations that add blocks.

use super::instructions::{add_effect, derived};
use super::mutation::Mutate;
use super::site::{Site, may_follow_code};
use crate::ir::ty::{I32, Ty};
use crate::syntax::Opcode;

/// An `alloca` that leaves the entry block needs a dynamic stack, which few GPUs have.
fn may_start_block(opcode: Opcode) -> bool {
    may_follow_code(opcode) && opcode != Opcode::Alloca
}

pub(super) struct Split;

impl Mutate for Split {
    fn suits(&self, opcode: Opcode) -> bool {
        may_start_block(opcode)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        site.editor.split_block(site.at).ok().map(drop)
    }
}

pub(super) struct Branches;

impl Mutate for Branches {
    fn suits(&self, opcode: Opcode) -> bool {
        may_start_block(opcode)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let (usual, other) = (site.fresh(), site.fresh());
        fork(site, &usual, &other);
        site.label(&other);
        let joined = site.operand(|_| true).filter(|_| !site.dice.one_in(3));
        let Some((operand, ty)) = joined else {
            add_effect(site);
            let ending = match site.dice.below(4) {
                0 => "unreachable".into(),
                1 => format!("br label {usual}"),
                _ => match site.read(site.at.body().function().return_type().ok()?)? {
                    Ty::Void => "ret void".into(),
                    ty => format!("ret {ty} {}", site.value(&ty)),
                },
            };
            site.line(ending);
            site.label(&usual);
            return end_block(site);
        };
        let old = operand.value().to_string();
        let new = derived(site, &ty, &old).unwrap_or_else(|| site.value(&ty));
        let lines = site.take_lines();
        let ending =
            |rest: &str| format!("{lines}\nbr label {rest}\n\n{}:\nbr label {rest}", &usual[1..]);
        site.editor.split_block_with(site.at, ending).ok()?;
        let phi = site.compute(format!("phi {ty} [ {new}, {other} ], [ {old}, {usual} ]"));
        site.feed(operand, phi)
    }
}

/// Adds a terminator that goes to either block.
fn fork(site: &mut Site<'_, '_>, usual: &str, other: &str) {
    let key = site.local_for(site.at, |_, ty| matches!(ty, Ty::Int(2..)));
    let line = match key.filter(|_| site.dice.one_in(3)) {
        Some((key, ty)) => {
            let numbers = (0..=site.dice.below(5)).map(|_| site.constant(ty));
            let numbers = crate::Set::from_iter(numbers).into_iter();
            let cases = String::from_iter(numbers.map(|it| format!(" {ty} {it}, label {other}")));
            format!("switch {ty} {key}, label {usual} [{cases} ]")
        }
        None => format!("br i1 {}, label {other}, label {usual}", site.condition()),
    };
    site.line(line);
}

/// Puts the new lines before the site, and lets their last block go on to it.
fn end_block(site: &mut Site<'_, '_>) -> Option<()> {
    let lines = site.take_lines();
    site.editor.split_block_with(site.at, |rest| format!("{lines}\nbr label {rest}")).ok().map(drop)
}

pub(super) struct Loops;

impl Mutate for Loops {
    fn suits(&self, opcode: Opcode) -> bool {
        may_start_block(opcode) && !opcode.is_terminator()
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let (first, last) = (site.at, site.at.block().terminator()?);
        let after = first.index() + 1 + site.dice.below(8) as usize;
        let after = first.body().instruction(after.min(last.index()))?;
        let [before, latch, next, goes_on] = std::array::from_fn(|_| site.fresh());
        let trips =
            if site.dice.one_in(2) { site.value(&I32) } else { site.dice.below(9).to_string() };

        let enter = |head: &str| format!("br label {before}\n\n{}:\nbr label {head}", &before[1..]);
        let head = site.editor.split_block_with(first, enter).ok()?;
        let counter = site.compute(format!("phi i32 [ 0, {before} ], [ {next}, {latch} ]"));
        // The first instruction works on its own last result, so that the loop cannot be hoisted away.
        let result = first.result().and_then(|it| Some((it, site.original.type_of(it)?)));
        match result.and_then(|(result, ty)| Some((result, site.operand(|own| own == ty)?))) {
            Some((result, (operand, ty))) => {
                let start = operand.value();
                let phi =
                    site.compute(format!("phi {ty} [ {start}, {before} ], [ {result}, {latch} ]"));
                site.feed(operand, phi)?;
            }
            None => site.insert()?,
        }
        site.line(format!("br label {latch}"));
        site.label(&latch);
        site.line(format!(
            "{next} = add i32 {counter}, 1\n{goes_on} = icmp ult i32 {next}, {trips}"
        ));
        let lines = site.take_lines();
        let ending = |rest: &str| format!("{lines}\nbr i1 {goes_on}, label {head}, label {rest}");
        site.editor.split_block_with(after, ending).ok().map(drop)
    }
}
