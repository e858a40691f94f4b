//! Mutations of an instruction's keywords.

use super::mutation::Mutate;
use super::site::Site;
use crate::ir::ty::Ty;
use crate::llvm::keywords;
use crate::syntax::Opcode::{self, *};
use crate::syntax::{Attribute, Instruction};

pub(super) const ON_INTEGERS: &[Opcode] =
    &[Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor];
pub(super) const ON_FLOATS: &[Opcode] = &[FAdd, FSub, FMul, FDiv, FRem];
/// The opcodes of each row take and give the same types.
const ALIKE: [&[Opcode]; 5] =
    [ON_INTEGERS, ON_FLOATS, &[ZExt, SExt], &[FPToUI, FPToSI], &[UIToFP, SIToFP]];

/// The flags of an instruction that are what the keywords' table calls `group`, or a member of it.
fn flags_in<'b>(instruction: Instruction<'b>, group: &str) -> Vec<Attribute<'b>> {
    let mut flags = instruction.flags().unwrap_or_default();
    flags.retain(|flag| keywords::word(&flag.key()).names().any(|fact| fact.starts_with(group)));
    flags
}

/// The fact of the operations that `atomicrmw` does to this type.
pub(super) fn operations_on(ty: &Ty) -> &'static str {
    if matches!(ty.lane(), Ty::Float(_)) { "operation.float" } else { "operation.integer" }
}

pub(super) struct Opcodes;

impl Mutate for Opcodes {
    fn suits(&self, opcode: Opcode) -> bool {
        opcode == AtomicRmw || ALIKE.iter().any(|row| row.contains(&opcode))
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let at = site.at;
        if at.opcode() == AtomicRmw {
            let (old, ty) = (flags_in(at, "operation").pop()?, site.read(at.ty().ok()?)?);
            let new = site.word(operations_on(&ty), &old.key())?;
            return site.editor.replace(old, new).ok();
        }
        let row = ALIKE.iter().find(|row| row.contains(&at.opcode()))?;
        let &new = site.choose(row.iter().filter(|&&other| other != at.opcode()))?;
        for flag in at.flags().ok()? {
            if !site.original.allows(keywords::word(&flag.key()).as_modifier_of(new)) {
                site.editor.remove(flag).ok()?;
            }
        }
        site.editor.replace(at.word(), new).ok()
    }
}

pub(super) struct Predicates;

impl Mutate for Predicates {
    fn suits(&self, opcode: Opcode) -> bool {
        matches!(opcode, ICmp | FCmp)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let old = flags_in(site.at, "predicate").pop()?;
        let new = site.word(&format!("predicate.{}", site.at.opcode()), &old.key())?;
        site.editor.replace(old, new).ok()
    }
}

pub(super) struct Flags;

impl Mutate for Flags {
    fn suits(&self, opcode: Opcode) -> bool {
        !opcode.is_terminator() && !matches!(opcode, Fence | Unknown)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let at = site.at;
        if let Some(old) = at.clause("align").ok()?.filter(|_| site.dice.one_in(2)) {
            let new = Some(1_u64 << site.dice.below(8)).filter(|&new| Some(new) != old.number())?;
            return site.editor.replace(old, format!("align {new}")).ok();
        }
        let flags = at.flags().ok()?;
        let find = |word: &str| flags.iter().find(|flag| flag.key() == word);
        let is_float = || Some(matches!(site.read(at.ty().ok()?)?.lane(), Ty::Float(_)));
        let like = match at.opcode() {
            Call if is_float()? => FAdd,
            Call => {
                return match flags.first() {
                    Some(old) => site.editor.remove(old).ok(),
                    None => site.editor.replace(at.word(), "tail call").ok(),
                };
            }
            Phi | Select if !is_float()? => return None,
            opcode => opcode,
        };
        let word = site.word(&format!("flag.{like}"), b"")?;
        // These imply other flags, so adding one beside them may change nothing.
        let implying = find("fast").or(find("inbounds").filter(|_| word == "nusw"));
        if let Some(old) = find(word).or(implying) {
            return site.editor.remove(old).ok();
        }
        let before = find("atomic").or(find("weak")).copied().unwrap_or(at.word());
        let end = before.range().end;
        site.editor.splice(end..end, format!(" {word}")).ok()
    }
}

pub(super) struct Orderings;

impl Mutate for Orderings {
    fn suits(&self, opcode: Opcode) -> bool {
        matches!(opcode, Load | Store | AtomicRmw | CmpXchg | Fence)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let (at, old) = (site.at, flags_in(site.at, "ordering"));
        let place = site.dice.below(old.len().max(1) as u64) as usize;
        let new = site.dice.pick(orderings(at.opcode(), place));
        let Some(first) = old.first() else { return make_atomic(site, new) };
        if site.dice.one_in(4) {
            return match at.clause("syncscope").ok()? {
                Some(scope) => site.editor.remove(scope).ok(),
                None => site.editor.insert_before(first, "syncscope(\"singlethread\")").ok(),
            };
        }
        (old[place].key() != new).then(|| site.editor.replace(old[place], new).ok())?
    }
}

/// What the ordering at `place` of an instruction may be.
pub(super) fn orderings(opcode: Opcode, place: usize) -> &'static [&'static str] {
    match (opcode, place) {
        (Load, _) => &["unordered", "monotonic", "acquire", "seq_cst"],
        (Store, _) => &["unordered", "monotonic", "release", "seq_cst"],
        (Fence, _) => &["acquire", "release", "acq_rel", "seq_cst"],
        (_, 0) => &["monotonic", "acquire", "release", "acq_rel", "seq_cst"],
        _ => &["monotonic", "acquire", "seq_cst"],
    }
}

pub(super) fn may_be_atomic(ty: &Ty) -> bool {
    matches!(ty, Ty::Int(8 | 16 | 32 | 64) | Ty::Pointer(..))
        || matches!(ty, Ty::Float(float) if float.bits() <= 64)
}

fn make_atomic(site: &mut Site<'_, '_>, ordering: &str) -> Option<()> {
    let at = site.at;
    let ty = if at.opcode() == Load { at.ty().ok()? } else { at.operand(0).ok()??.ty()? };
    (may_be_atomic(&site.read(ty)?) && at.align().ok()?.is_some()).then_some(())?;
    let (word, address) = (at.word().range().end, at.address().ok()??.range().end);
    site.editor.splice(word..word, " atomic").ok()?;
    site.editor.splice(address..address, format!(" {ordering}")).ok()
}
