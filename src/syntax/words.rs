//! The few open words whose meaning decides how text is read.

/// Function attributes, as a call may carry them, up to LLVM 23.
const CALL_ATTRIBUTES: &str = "alignstack allockind allocsize alwaysinline argmemonly builtin cold \
    convergent coro_elide_safe coro_only_destroy_when_complete denormal_fpenv \
    disable_sanitizer_instrumentation flatten fn_ret_thunk_extern hot hybrid_patchable \
    inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint jumptable memory minsize \
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource \
    noduplicate nofree noimplicitfloat noinline noipa nomerge nonlazybind nooutline noprofile \
    norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind \
    null_pointer_is_valid optdebug optforfuzzing optnone optsize preallocated presplitcoroutine \
    readnone readonly returns_twice safestack sanitize_address sanitize_alloc_token \
    sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability \
    sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack \
    skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp uwtable \
    vscale_range willreturn writeonly";

const OTHER_ENDINGS: &str = "syncscope singlethread unordered monotonic acquire release acq_rel \
    seq_cst cleanup catch filter";

/// Whether `word` can follow an instruction that would be whole without it.
pub(super) fn can_end_instruction(word: &[u8]) -> bool {
    is_among(word, OTHER_ENDINGS) || is_among(word, CALL_ATTRIBUTES)
}

/// Whether LLVM has `word` as the keyword of a function's attribute.
pub(crate) fn is_function_attribute(word: &str) -> bool {
    is_among(word.as_bytes(), CALL_ATTRIBUTES)
}

/// Whether `word` stands between a symbol's linkage and its calling convention or type.
pub(super) fn is_symbol_qualifier(word: &[u8]) -> bool {
    is_among(word, "dso_local dso_preemptable default hidden protected dllimport dllexport")
}

/// Whether `word` starts a calling convention. Most end in `cc`; GPUs' have a vendor's prefix.
pub(super) fn is_calling_convention(word: &[u8]) -> bool {
    const PREFIXES: [&str; 9] =
        ["amdgpu_", "ptx_", "spir_", "aarch64_", "riscv_", "arm_", "x86_", "cheriot_", "intel_"];
    matches!(word, [b'c', b'c', b'0'..=b'9', ..] | [.., b'c', b'c'])
        || PREFIXES.iter().any(|prefix| word.starts_with(prefix.as_bytes()))
}

/// The flags that may stand before a call's convention.
pub(super) fn is_fast_math_flag(word: &[u8]) -> bool {
    is_among(word, "fast nnan ninf nsz arcp contract afn reassoc")
}

fn is_among(word: &[u8], list: &str) -> bool {
    list.split(' ').any(|known| known.as_bytes() == word)
}
