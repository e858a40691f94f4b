//! The order in which LLVM 22 prints a function's attributes.

/// Strings follow these, sorted by their keys. `readnone` and its kin stand where LLVM 15 has them.
const KEYWORDS: &str = "alwaysinline argmemonly builtin cold convergent coro_only_destroy_when_complete \
    coro_elide_safe disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable \
    inaccessiblememonly inaccessiblemem_or_argmemonly inlinehint jumptable minsize mustprogress naked nobuiltin \
    nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat noinline \
    nomerge noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind \
    nonlazybind null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone readonly \
    returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memtag \
    sanitize_memory sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread \
    sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong \
    strictfp willreturn writeonly allockind allocsize memory alignstack uwtable vscale_range";

/// Sorts as LLVM prints. A keyword that is not known follows those that are.
pub(crate) fn printing_rank(key: &[u8], is_string: bool) -> (bool, usize, Vec<u8>) {
    let place = KEYWORDS.split(' ').position(|word| !is_string && word.as_bytes() == key);
    (is_string, place.unwrap_or(usize::MAX), key.to_vec())
}
