//! Every keyword that may pass, with the first version of LLVM that reads it. A word that is not here is
//! refused, so one from a later LLVM can never be dropped or passed on by mistake.

use crate::Map;
use crate::syntax::Opcode;
use std::sync::LazyLock;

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

/// What stands around a symbol's or a call's type: linkages, conventions, attributes and clauses.
const QUALIFIERS: &[(Word, &str)] = &[
    (
        ALWAYS,
        "private internal available_externally linkonce weak common appending extern_weak linkonce_odr \
         weak_odr external dso_local dso_preemptable default hidden protected dllimport dllexport \
         thread_local unnamed_addr local_unnamed_addr addrspace externally_initialized global constant \
         alias ifunc section comdat align gc",
    ),
    (
        ALWAYS,
        "cc ccc fastcc coldcc webkit_jscc anyregcc preserve_mostcc preserve_allcc ghccc swiftcc \
         cxx_fast_tlscc x86_stdcallcc x86_fastcallcc x86_thiscallcc x86_vectorcallcc x86_regcallcc \
         x86_intrcc x86_64_sysvcc win64cc intel_ocl_bicc arm_apcscc arm_aapcscc arm_aapcs_vfpcc \
         msp430_intrcc avr_intrcc avr_signalcc ptx_kernel ptx_device spir_kernel spir_func amdgpu_vs \
         amdgpu_ls amdgpu_hs amdgpu_es amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_kernel",
    ),
    (
        ALWAYS,
        "alignstack allocsize alwaysinline argmemonly builtin byval cold convergent dereferenceable \
         dereferenceable_or_null inaccessiblemem_or_argmemonly inaccessiblememonly inalloca inlinehint \
         inreg jumptable minsize naked nest noalias nobuiltin nocapture nocf_check noduplicate \
         noimplicitfloat noinline nonlazybind nonnull norecurse noredzone noreturn nounwind optforfuzzing \
         optnone optsize readnone readonly returned returns_twice safestack sanitize_address \
         sanitize_hwaddress sanitize_memory sanitize_thread shadowcallstack signext speculatable sret ssp \
         sspreq sspstrong strictfp swifterror swiftself uwtable writeonly zeroext",
    ),
    (Needed(8), "speculative_load_hardening aarch64_vector_pcs"),
    (Needed(9), "partition sanitize_memtag"),
    (Hint(9), "immarg nofree nosync willreturn"),
    (Needed(10), "tailcc cfguard_checkcc aarch64_sve_vector_pcs"),
    (Needed(11), "preallocated null_pointer_is_valid"),
    (Hint(11), "noundef nomerge"),
    (Needed(12), "byref amdgpu_gfx"),
    (Hint(12), "mustprogress nocallback hot noprofile"),
    (Needed(13), "swiftasync swifttailcc"),
    // With typed pointers, the pointer says what `elementtype` does.
    (Hint(13), "vscale_range nosanitize_coverage elementtype"),
    (Hint(14), "disable_sanitizer_instrumentation"),
    (Needed(15), "presplitcoroutine fn_ret_thunk_extern"),
    (
        Hint(15),
        "allockind allocalign allocptr nosanitize_bounds no_sanitize_address no_sanitize_hwaddress \
         sanitize_address_dyninit",
    ),
    (Hint(16), "memory skipprofile"),
    (Hint(17), "nofpclass"),
    (Needed(18), "code_model"),
    (Hint(18), "writable dead_on_unwind optdebug"),
    (Hint(19), "range initializes"),
    (Hint(20), "nodivergencesource noext"),
    (Hint(21), "captures dead_on_return"),
    (Hint(22), "nocreateundeforpoison"),
    (Hint(23), "flatten nooutline prefalign nofreeobj"),
];

/// The calling conventions that mean something on NVIDIA's GPUs.
pub(super) const NVVM_CONVENTIONS: [&str; 7] =
    ["ccc", "fastcc", "coldcc", "ptx_kernel", "ptx_device", "spir_kernel", "spir_func"];

/// The words of `memory(...)` that every reader of it knows.
pub(super) const MEMORY_WORDS: [&str; 6] =
    ["none", "read", "write", "readwrite", "argmem", "inaccessiblemem"];

pub(super) fn qualifier(word: &[u8]) -> Option<Word> {
    static BY_NAME: LazyLock<Map<&[u8], Word>> = LazyLock::new(|| {
        let rows = QUALIFIERS.iter();
        rows.flat_map(|&(known, words)| words.split(' ').map(move |word| (word.as_bytes(), known)))
            .collect()
    });
    match word {
        [b'c', b'c', b'0'..=b'9', ..] => Some(ALWAYS),
        _ => BY_NAME.get(word).copied(),
    }
}

pub(super) fn is_fast_math(word: &[u8]) -> bool {
    matches!(
        word,
        b"fast" | b"nnan" | b"ninf" | b"nsz" | b"arcp" | b"contract" | b"afn" | b"reassoc"
    )
}

/// A word that modifies an instruction or a constant expression.
pub(super) fn flag(opcode: Opcode, word: &[u8]) -> Option<Word> {
    use Opcode::*;
    Some(match (opcode, word) {
        (Add | Sub | Mul | Shl, b"nuw" | b"nsw") => ALWAYS,
        (UDiv | SDiv | LShr | AShr, b"exact") => ALWAYS,
        (GetElementPtr, b"inbounds") => ALWAYS,
        (GetElementPtr, b"nuw" | b"nusw" | b"inrange") | (Trunc, b"nuw" | b"nsw") => Hint(19),
        (ZExt, b"nneg") | (Or, b"disjoint") => Hint(18),
        (UIToFP, b"nneg") => Hint(19),
        (ICmp, b"samesign") => Hint(20),
        (AddrSpaceCast, b"nonnull") => Hint(23),
        (FAdd | FSub | FMul | FDiv | FRem | FNeg | FCmp | Call, _) if is_fast_math(word) => ALWAYS,
        (Select, _) if is_fast_math(word) => Hint(9),
        (Phi, _) if is_fast_math(word) => Hint(10),
        (FPExt | FPTrunc, _) if is_fast_math(word) => Hint(20),
        (_, _) if is_fast_math(word) => Hint(23),
        (ICmp, b"eq" | b"ne" | b"sgt" | b"sge" | b"slt" | b"sle") => ALWAYS,
        (ICmp | FCmp, b"ugt" | b"uge" | b"ult" | b"ule") => ALWAYS,
        (FCmp, b"false" | b"oeq" | b"ogt" | b"oge" | b"olt" | b"ole" | b"one" | b"ord") => ALWAYS,
        (FCmp, b"ueq" | b"une" | b"uno" | b"true") => ALWAYS,
        (Call, b"tail" | b"musttail" | b"notail") => ALWAYS,
        (Alloca, b"inalloca" | b"swifterror") => ALWAYS,
        (LandingPad, b"cleanup" | b"catch" | b"filter") => ALWAYS,
        (Load | Store, b"atomic") | (CmpXchg, b"weak") => ALWAYS,
        (Load | Store | CmpXchg | AtomicRmw, b"volatile") => ALWAYS,
        (
            Load | Store | CmpXchg | AtomicRmw | Fence,
            b"syncscope" | b"unordered" | b"monotonic" | b"acquire" | b"release" | b"acq_rel"
            | b"seq_cst",
        ) => ALWAYS,
        (AtomicRmw, b"xchg" | b"add" | b"sub" | b"and" | b"nand" | b"or" | b"xor") => ALWAYS,
        (AtomicRmw, b"max" | b"min" | b"umax" | b"umin") => ALWAYS,
        (AtomicRmw, b"fadd" | b"fsub") => Needed(9),
        (AtomicRmw, b"fmax" | b"fmin") => Needed(15),
        (AtomicRmw, b"uinc_wrap" | b"udec_wrap") => Needed(16),
        (AtomicRmw, b"usub_cond" | b"usub_sat") => Needed(20),
        (AtomicRmw, b"fmaximum" | b"fminimum") => Needed(21),
        (AtomicRmw, b"fmaximumnum" | b"fminimumnum") => Needed(23),
        _ => return None,
    })
}

/// Whether a constant expression with this word is read. Most were taken out between LLVM 15 and 19.
pub(super) fn reads_expression(opcode: Opcode, word: &str, version: u32) -> bool {
    use Opcode::*;
    match opcode {
        GetElementPtr | BitCast | AddrSpaceCast | PtrToInt | IntToPtr | Trunc | Add | Sub | Mul
        | Xor | ExtractElement | InsertElement | ShuffleVector => true,
        FNeg => (8..15).contains(&version),
        Unknown if word == "dso_local_equivalent" => version >= 12,
        Unknown => word == "no_cfi" && version >= 14,
        _ => version < 15,
    }
}

pub(super) fn bundle(tag: &[u8]) -> Option<Word> {
    Some(match tag {
        b"deopt" | b"funclet" | b"gc-transition" => ALWAYS,
        b"cfguardtarget" => Needed(10),
        b"preallocated" | b"gc-live" => Needed(11),
        _ => return None,
    })
}

/// A word of inline assembly.
pub(super) fn assembly_flag(word: &str) -> Option<Word> {
    match word {
        "sideeffect" | "alignstack" | "inteldialect" => Some(ALWAYS),
        "unwind" => Some(Needed(13)),
        _ => None,
    }
}
