//! Atomic instructions: operations that the consumer lacks, and orderings that it would pass over.

use super::expand::{Atomic, is_helper};
use super::layout::Placement;
use super::lowering::Lowering;
use super::words::{self, Verdict};
use crate::base::diagnostic::Result;
use crate::ir::ty::{Signature, Ty};
use crate::llvm::since;
use crate::syntax::{Attribute, Instruction, Opcode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ordering {
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcquireRelease,
    Sequential,
}

impl Ordering {
    const WORDS: [(Self, &str); 6] = [
        (Self::Unordered, "unordered"),
        (Self::Monotonic, "monotonic"),
        (Self::Acquire, "acquire"),
        (Self::Release, "release"),
        (Self::AcquireRelease, "acq_rel"),
        (Self::Sequential, "seq_cst"),
    ];

    fn of(flag: &Attribute<'_>) -> Option<Self> {
        Self::WORDS.iter().find(|(_, word)| flag.key() == *word).map(|&(ordering, _)| ordering)
    }

    pub fn as_str(self) -> &'static str {
        Self::WORDS.iter().find(|(ordering, _)| *ordering == self).map_or("", |(_, word)| word)
    }

    fn acquires(self) -> bool {
        matches!(self, Self::Acquire | Self::AcquireRelease | Self::Sequential)
    }

    fn releases(self) -> bool {
        matches!(self, Self::Release | Self::AcquireRelease | Self::Sequential)
    }

    /// The weakest that is as strong as both.
    fn join(self, other: Self) -> Self {
        match (self.acquires() || other.acquires(), self.releases() || other.releases()) {
            _ if self == Self::Sequential || other == Self::Sequential => Self::Sequential,
            (true, true) => Self::AcquireRelease,
            (true, false) => Self::Acquire,
            (false, true) => Self::Release,
            (false, false) => self,
        }
    }

    /// The strongest that a `cmpxchg` with this ordering may have when it fails.
    pub fn on_failure(self) -> Self {
        match self {
            Self::Release => Self::Monotonic,
            Self::AcquireRelease => Self::Acquire,
            other => other,
        }
    }
}

/// The words of an atomic instruction.
struct Words<'b> {
    flags: Vec<Attribute<'b>>,
    /// Two for `cmpxchg`.
    orderings: Vec<(Attribute<'b>, Ordering)>,
    scope: Option<Attribute<'b>>,
    /// All of `orderings` together.
    ordering: Ordering,
}

impl Words<'_> {
    /// PTX's word for the threads that the scope spans.
    fn level(&self) -> &'static str {
        match &*self.scope.and_then(|scope| scope.value()).unwrap_or_default() {
            b"\"singlethread\"" | b"\"block\"" => "cta",
            b"\"cluster\"" | b"\"device\"" => "gl",
            _ => "sys",
        }
    }
}

impl Lowering<'_> {
    /// Rewrites what is atomic about an instruction. Returns whether all of it was replaced.
    pub fn atomic(&mut self, instruction: Instruction<'_>) -> Result<bool> {
        let (flags, opcode) = (instruction.flags()?, instruction.opcode());
        let orderings: Vec<_> =
            flags.iter().filter_map(|flag| Some((*flag, Ordering::of(flag)?))).collect();
        let Some(ordering) = orderings.iter().map(|&(_, ordering)| ordering).reduce(Ordering::join)
        else {
            return Ok(false);
        };
        self.recipes.trace.is_spoilt = true;
        let scope = flags.iter().find(|flag| flag.key() == "syncscope").copied();
        let mut words = Words { flags, orderings, scope, ordering };
        let consumer = &self.survey.consumer;
        let is_update = matches!(opcode, Opcode::AtomicRmw | Opcode::CmpXchg);
        let needs_barriers = self.survey.target.is_nvptx()
            && match opcode {
                _ if !consumer.is_recent() => {
                    is_update || scope.is_some() || !consumer.is_new_nvvm()
                }
                // The reference passes over its ordering too. A helper stands for one.
                Opcode::AtomicRmw => false,
                _ if is_helper(&instruction.body().function().name()) => false,
                Opcode::CmpXchg => !consumer.reads(since::ORDERED_EXCHANGES),
                _ => {
                    (ordering.acquires() || ordering.releases())
                        && !consumer.reads(since::ORDERED_ACCESSES)
                }
            };
        if needs_barriers {
            if self.add_barriers(instruction, &words) {
                return Ok(true);
            }
            words.ordering = Ordering::Monotonic;
        }
        if !is_update {
            self.check_atomic_access(instruction, needs_barriers)?;
            if needs_barriers {
                self.make_volatile(instruction, &words);
            }
            return Ok(false);
        }
        if self.expand_update(instruction, &words)? {
            return Ok(true);
        }
        match words.orderings[..] {
            _ if needs_barriers => words
                .orderings
                .iter()
                .for_each(|(word, _)| self.patch.replace(word.range(), "monotonic")),
            [(success, _), _] if !consumer.reads(since::ANY_FAILURE_ORDERING) => {
                let (_, failure) = words.orderings[1];
                if failure == Ordering::Sequential || words.orderings[0].1 == Ordering::Monotonic {
                    self.patch.replace(success.range(), words.ordering.as_str());
                }
            }
            _ => {}
        }
        if let Some(align) =
            instruction.clause("align")?.filter(|_| !consumer.reads(since::ALIGNED_ATOMICS))
        {
            self.patch.remove(align.range());
        }
        Ok(false)
    }

    /// Puts `membar` before a release and after an acquire. Returns whether that is all: a fence.
    fn add_barriers(&mut self, instruction: Instruction<'_>, words: &Words<'_>) -> bool {
        let (opcode, range) = (instruction.opcode(), instruction.range());
        let (is_before, is_after) = match opcode {
            Opcode::Load => (words.ordering == Ordering::Sequential, words.ordering.acquires()),
            Opcode::Store => (words.ordering.releases(), false),
            _ => (words.ordering.releases(), words.ordering.acquires()),
        };
        if !is_before && !is_after {
            return false;
        }
        let level = words.level();
        let Some(barrier) =
            self.intrinsic(&format!("nvvm.membar.{level}"), &Signature::new(Ty::Void, []))
        else {
            self.refuse(range, "this ordering");
            return false;
        };
        let call = barrier.call([""; 0]);
        if opcode == Opcode::Fence {
            self.replace_operation(instruction, call);
            return true;
        }
        if is_before {
            self.patch.insert_line_before(range.start, &call);
        }
        if is_after {
            self.patch.insert_line_after(range, &call);
        }
        false
    }

    /// On NVPTX a volatile access is a relaxed one.
    fn make_volatile(&mut self, instruction: Instruction<'_>, words: &Words<'_>) {
        let is_volatile = words.flags.iter().any(|flag| flag.key() == "volatile");
        let is_relaxed =
            matches!(words.orderings[..], [(_, Ordering::Monotonic | Ordering::Unordered)]);
        if is_relaxed && words.scope.is_none() && self.survey.consumer.needs_nvvm_form {
            return;
        }
        for flag in words.flags.iter().filter(|_| instruction.opcode() != Opcode::Fence) {
            match &*flag.key() {
                b"atomic" if !is_volatile => self.patch.replace(flag.range(), "volatile"),
                b"volatile" => {}
                _ => self.patch.remove(flag.range()),
            }
        }
    }

    /// A volatile access of more than 64 bits would be two.
    fn check_atomic_access(
        &mut self,
        instruction: Instruction<'_>,
        becomes_volatile: bool,
    ) -> Result<()> {
        let stored = instruction.operand(0)?.and_then(|value| value.ty());
        let Some(written) = instruction.written_type()?.or(stored) else { return Ok(()) };
        let ty = &self.read_type(written)?.ty;
        if ty.is_vector() && !self.survey.consumer.reads(since::ATOMIC_VECTOR_ACCESSES)
            || becomes_volatile && ty.lane_bits() > Some(64)
        {
            let construct = format!("an atomic `{}` of `{written}`", instruction.opcode());
            self.refuse(instruction.word().range(), construct);
        }
        Ok(())
    }

    /// Replaces an `atomicrmw` or a `cmpxchg` that the consumer lacks by a call. Returns whether it did.
    fn expand_update(&mut self, instruction: Instruction<'_>, words: &Words<'_>) -> Result<bool> {
        let (survey, opcode) = (self.survey, instruction.opcode());
        let operands: Vec<_> = instruction.operands()?.collect();
        let [address, value, ..] = operands[..] else { return Ok(false) };
        let (Some(pointer), Some(written)) = (address.ty(), value.ty()) else { return Ok(false) };
        let (space, ty) = (
            self.read_type(pointer)?.ty.space().unwrap_or(0),
            self.check_type(written)?.ty.clone(),
        );
        let lanes = if let Ty::Vector(length, _) = ty { length } else { 1 };
        let pointer_bits = ty.space().map(|space| survey.target.layouts.1.pointer(space).0);
        let bits =
            ty.lane_bits().map(u64::from).or(pointer_bits).unwrap_or(0).saturating_mul(lanes);

        let is_modifier = |flag: &&Attribute<'_>| {
            Ordering::of(flag).is_some()
                || matches!(&*flag.key(), b"volatile" | b"weak" | b"syncscope")
        };
        let others: Vec<_> = words.flags.iter().filter(|flag| !is_modifier(flag)).collect();
        let operation = match (opcode, &others[..]) {
            (Opcode::CmpXchg, []) => "cmpxchg".to_owned(),
            (Opcode::AtomicRmw, [only]) if words::flag(opcode, &only.key()).is_some() => {
                only.to_string()
            }
            // The plain way refuses the word.
            _ => return Ok(false),
        };
        // The backend would make it atomic within the GPU. Nothing outside that sees the other address spaces.
        let misses_scope = !survey.consumer.is_recent()
            || opcode == Opcode::CmpXchg
                && !survey.consumer.reads(since::SCOPED_EXCHANGES)
                && !is_helper(&instruction.body().function().name());
        let spans_system = survey.target.is_nvptx()
            && misses_scope
            && self.traits.has_system_atomics
            && words.level() == "sys"
            && space <= 1;
        let is_known = !spans_system && self.has_update(&operation, &ty, bits);
        let is_aligned = instruction.align()?.is_none_or(|bytes| bytes.saturating_mul(8) >= bits);
        if !is_aligned && (!is_known || !survey.consumer.reads(since::ALIGNED_ATOMICS)) {
            self.refuse(
                instruction.word().range(),
                format!("`{opcode}` with less than its natural alignment"),
            );
        }
        if is_known {
            return Ok(false);
        }
        self.check_layout(written, Placement::Aligned)?;
        let atomic = Atomic {
            operation: &operation,
            pointer: self.types.pointer_to(ty.clone(), space),
            ty,
            bits,
            spans_system,
            ordering: words.ordering,
            scope: words.scope.map(|scope| scope.to_string()),
            is_volatile: words.flags.iter().any(|flag| flag.key() == "volatile"),
        };
        let Some(callee) = self.atomic_helper(&atomic) else {
            self.refuse(
                instruction.word().range(),
                format!("an atomic `{operation}` of `{written}`"),
            );
            return Ok(true);
        };
        let (own, mut address) = self.argument(address)?;
        if own != atomic.pointer {
            let cast = self.locals.fresh(instruction.body());
            let line = format_args!("{cast} = bitcast {own} {address} to {}", atomic.pointer);
            self.patch.insert_line_before(instruction.range().start, line);
            address = cast.to_string();
        }
        let mut arguments = vec![address];
        for &operand in &operands[1..] {
            arguments.push(self.argument(operand)?.1);
        }
        self.replace_operation(instruction, callee.call(arguments));
        Ok(true)
    }

    fn has_update(&self, operation: &str, ty: &Ty, bits: u64) -> bool {
        let consumer = &self.survey.consumer;
        let since = match (operation, ty) {
            (_, Ty::Vector(..) | Ty::Scalable(..)) => since::ATOMIC_VECTORS,
            ("xchg", Ty::Float(_)) => since::ATOMIC_FLOATS,
            ("xchg", Ty::Pointer(..)) => since::ATOMIC_POINTERS,
            _ => 0,
        };
        let word = words::flag(Opcode::AtomicRmw, operation.as_bytes());
        let is_read =
            operation == "cmpxchg" || words::verdict(word, consumer.range.first) == Verdict::Keep;
        let is_compiled = !self.survey.target.is_nvptx()
            || consumer.has_all_nvptx_atomics()
            || operation != "nand" && matches!(bits, 32 | 64);
        consumer.reads(since)
            && is_read
            && is_compiled
            && (!ty.is_bfloat_bits() || operation == "xchg")
    }
}
