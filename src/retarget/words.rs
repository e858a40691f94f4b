//! Which keywords may be dropped for a consumer that lacks them. Any other that it lacks is refused, so one
//! from a later LLVM can never be dropped or passed on by mistake.

use super::consumer::Abilities;
use crate::llvm::{Opcode, Versions, keywords, since};

/// Each has the first version that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// It only allows or steers optimisation, so it can go where it is not known.
    Hint(u32),
    /// The program may mean something else without it.
    Needed(u32),
}

use Word::{Hint, Needed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Keep,
    Drop,
    Refuse,
}

pub(super) fn verdict(word: Option<Word>, version: u32) -> Verdict {
    match word {
        Some(Hint(since) | Needed(since)) if since <= version => Verdict::Keep,
        Some(Hint(_)) => Verdict::Drop,
        Some(Needed(_)) | None => Verdict::Refuse,
    }
}

/// The oldest consumer. Nothing is said of what came before it.
const ALWAYS: Word = Needed(7);

/// The attributes and clauses that only allow or steer optimisation. With typed pointers, the pointer says
/// what `elementtype` does.
const HINTS: &str = "immarg nofree nosync willreturn noundef nomerge mustprogress nocallback hot noprofile \
    vscale_range nosanitize_coverage elementtype disable_sanitizer_instrumentation coro_elide_safe coro_only_destroy_when_complete \
    allockind allocalign \
    allocptr nosanitize_bounds no_sanitize_address no_sanitize_hwaddress sanitize_address_dyninit \
    skipprofile nofpclass writable dead_on_unwind optdebug range initializes nodivergencesource noext \
    dead_on_return nocreateundeforpoison flatten prefalign nofreeobj";

fn first(versions: Versions) -> Option<u32> {
    (0..u64::BITS).find(|&version| versions.contains(version))
}

/// The calling conventions that mean something on NVIDIA's GPUs.
pub(super) const NVVM_CONVENTIONS: [&str; 7] =
    ["ccc", "fastcc", "coldcc", "ptx_kernel", "ptx_device", "spir_kernel", "spir_func"];

/// What stands around a symbol's or a call's type: a linkage, a convention, an attribute or a clause.
pub(super) fn qualifier(word: &[u8]) -> Option<Word> {
    if let [b'c', b'c', b'0'..=b'9', ..] = word {
        return Some(ALWAYS);
    }
    let facts = keywords::word(word);
    let known = first(facts.of("known"))?;
    // A word such as `hot` had another use before it became an attribute.
    let since = first(facts.of("function")).unwrap_or(known);
    let is_hint = since > 7 && HINTS.split(' ').any(|hint| hint.as_bytes() == word);
    Some(if is_hint { Hint(since) } else { Needed(known) })
}

/// A word that modifies an instruction or a constant expression.
pub(super) fn flag(opcode: Opcode, word: &[u8]) -> Option<Word> {
    use Opcode::*;
    let (facts, is_atomic) =
        (keywords::word(word), matches!(opcode, Load | Store | CmpXchg | AtomicRmw | Fence));
    match (opcode, word) {
        (Call, b"tail" | b"musttail" | b"notail")
        | (LandingPad, b"cleanup" | b"catch" | b"filter") => Some(ALWAYS),
        (_, b"syncscope") if is_atomic => Some(ALWAYS),
        (GetElementPtr, b"inrange") => Some(Hint(since::BOUNDED_INRANGE)),
        // It becomes `fsub` where it is not known.
        (FNeg, _) => flag(FSub, word),
        _ => first(facts.as_modifier_of(opcode)).map(if is_atomic { Needed } else { Hint }),
    }
}

/// A recent LLVM takes any tag, and assumes the worst of one that it does not know.
pub(super) fn reads_bundle(tag: &[u8], consumer: &Abilities) -> bool {
    match tag {
        b"deopt" | b"funclet" | b"gc-transition" => true,
        b"cfguardtarget" => consumer.reads(10),
        b"preallocated" | b"gc-live" => consumer.reads(11),
        b"kcfi" => consumer.is_llvm_since(16),
        b"convergencectrl" => consumer.is_llvm_since(since::CONVERGENCE_TOKENS),
        b"deactivation-symbol" => consumer.is_llvm_since(22),
        _ => consumer.is_recent(),
    }
}

/// A word of inline assembly.
pub(super) fn assembly_flag(word: &str) -> Option<Word> {
    first(keywords::word(word.as_bytes()).of("assembly")).map(Needed)
}
