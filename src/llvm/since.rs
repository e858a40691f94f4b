//! The first version that reads each construct, where no keyword tells.

/// With no word `metadata` before each node and string.
pub(crate) const UNTYPED_METADATA: u32 = 3;
pub(crate) const PARENTHESIZED_COMDATS: u32 = 4;
pub(crate) const LINKAGE_BEFORE_ALIAS: u32 = 3;
pub(crate) const TYPED_ACCESSES: u32 = 4;
pub(crate) const PERSONALITY_IN_HEADER: u32 = 4;
pub(crate) const DEBUG_NODES: u32 = 4;
pub(crate) const TYPED_ALIASES: u32 = 5;
pub(crate) const NAMED_VARIABLES: u32 = 5;
pub(crate) const FNEG: u32 = 8;
pub(crate) const FUNCTION_ADDRESS_SPACES: u32 = 8;
pub(crate) const ANY_STACK_SPACE: u32 = 8;
pub(crate) const INTRINSICS_OF_ANY_WIDTH: u32 = 14;
pub(crate) const NUMBERED_LABELS: u32 = 9;
pub(crate) const SCALABLE_VECTORS: u32 = 9;
pub(crate) const CALLBR: u32 = 9;
pub(crate) const IMMARG: u32 = 9;
pub(crate) const ATOMIC_FLOATS: u32 = 9;
pub(crate) const NUMBERED_PARAMETERS: u32 = 10;
pub(crate) const FREEZE: u32 = 10;
pub(crate) const NULL_POINTER_KEYWORD: u32 = 11;
pub(crate) const ASSUME_BUNDLES: u32 = 11;
pub(crate) const IMPLIED_PACKED_ALIGNMENT: u32 = 11;
pub(crate) const POISON: u32 = 12;
pub(crate) const TYPED_ATTRIBUTES: u32 = 12;
pub(crate) const SCOPE_DECLARATIONS: u32 = 12;
pub(crate) const ALIGNED_ATOMICS: u32 = 13;
pub(crate) const ANY_FAILURE_ORDERING: u32 = 13;
pub(crate) const ARGUMENT_LISTS: u32 = 13;
pub(crate) const NODEDUPLICATE: u32 = 13;
pub(crate) const OPAQUE_POINTERS: u32 = 15;
pub(crate) const LABEL_CONSTRAINTS: u32 = 15;
pub(crate) const MINIMUM_FLAGS: u32 = 15;
pub(crate) const UNWIND_TABLE_KINDS: u32 = 15;
pub(crate) const EMPTY_PHI: u32 = 16;
pub(crate) const TARGET_TYPES: u32 = 16;
pub(crate) const ASSIGNMENT_TRACKING: u32 = 16;
/// `ptr` and `T*` in one module.
pub(crate) const MIXED_POINTERS: u32 = 16;
pub(crate) const SEPARATE_STORAGE: u32 = 16;
pub(crate) const ANY_RESOLVER: u32 = 16;
pub(crate) const RETAINED_IMPORTS: u32 = 17;
pub(crate) const VECTOR_RANGES: u32 = 17;
pub(crate) const CONVERGENCE_TOKENS: u32 = 17;
pub(crate) const ANNOTATION_TUPLES: u32 = 17;
/// The module flag that chooses AMD's code object version.
pub(crate) const CODE_OBJECT_FLAG: u32 = 17;
/// Of an intrinsic whose name has the wrong types.
pub(crate) const PLAIN_RENAMING: u32 = 18;
pub(crate) const SPLAT: u32 = 18;
pub(crate) const ALIGNED_I128_ON_X86: u32 = 18;
pub(crate) const COUNTED_FIRST_PARAMETER: u32 = 18;
pub(crate) const IMPLIED_INTRINSICS: u32 = 18;
pub(crate) const LOCAL_NUMBERING_GAPS: u32 = 18;
pub(crate) const CLUSTER_RANK: u32 = 18;
pub(crate) const VECTOR_LRINT: u32 = 18;
pub(crate) const ONLY_KNOWN_IMPLIED_INTRINSICS: u32 = 19;
pub(crate) const ATOMIC_VECTORS: u32 = 19;
pub(crate) const NUMBERING_GAPS: u32 = 19;
pub(crate) const CODE_OBJECT_VERSION_6: u32 = 19;
pub(crate) const EXPECTED_WEIGHTS: u32 = 19;
pub(crate) const BOUNDED_INRANGE: u32 = 19;
pub(crate) const RESERVED_FRAME_POINTERS: u32 = 19;
pub(crate) const GRID_CONSTANTS: u32 = 19;
pub(crate) const ALIGNED_KERNEL_ARGUMENTS: u32 = 19;
pub(crate) const BLOCK_COMMENTS: u32 = 20;
pub(crate) const CLUSTER_DIMENSIONS: u32 = 20;
pub(crate) const FAST_STRUCTS: u32 = 20;
pub(crate) const METADATA_IN_BUNDLES: u32 = 20;
pub(crate) const VECTOR_LROUND: u32 = 20;
pub(crate) const FAKE_USES: u32 = 20;
/// A call of `llvm.dbg.*` becomes a record whatever its type.
pub(crate) const LENIENT_DEBUG_CALLS: u32 = 21;
/// LLVM 20 reads `captures`, but acts only on `nocapture`.
pub(crate) const CAPTURES: u32 = 21;
pub(crate) const BOUND_ATTRIBUTES: u32 = 21;
/// A convergence token on a call that is not `convergent`.
pub(crate) const IDLE_TOKENS: u32 = 21;
pub(crate) const VARIABLE_ASSUMPTIONS: u32 = 21;
pub(crate) const ALIGNED_RESULTS: u32 = 21;
pub(crate) const UNSIZED_LIFETIMES: u32 = 22;
pub(crate) const PTRTOADDR: u32 = 22;
pub(crate) const GRID_CONSTANT_ATTRIBUTE: u32 = 22;
pub(crate) const ATOMIC_VECTOR_ACCESSES: u32 = 22;
pub(crate) const UNKNOWN_PROFILES: u32 = 22;
pub(crate) const UNRESERVED_FRAME_POINTERS: u32 = 22;
pub(crate) const NAMED_SPACES: u32 = 22;
pub(crate) const ALIGNED_I256_ON_NVPTX: u32 = 22;
pub(crate) const BYTES: u32 = 23;
pub(crate) const FLOAT_SPELLINGS: u32 = 23;

// These are read before, but are not compiled rightly. Each is the oldest consumer that gets it right.
pub(crate) const DENORMAL_MODES: u32 = 14;
pub(crate) const ENDLESS_LOOPS: u32 = 14;
/// LLVM 7 adds `readnone` beside it, and then refuses its own result.
pub(crate) const WRITEONLY: u32 = 14;
pub(crate) const PACKED_LANES: u32 = 14;
pub(crate) const REFLECTED_GPU: u32 = 14;
pub(crate) const ROUNDED_HALVES: u32 = 14;
pub(crate) const HALVES_IN_VECTOR_REGISTERS: u32 = 15;
pub(crate) const ODD_ARGUMENTS: u32 = 15;
/// LLVM 15 reads an `xchg` of a pointer, and prints what it cannot read again.
pub(crate) const ATOMIC_POINTERS: u32 = 16;
pub(crate) const BFLOAT_ON_CPUS: u32 = 16;
pub(crate) const ANY_WIDTH_ON_CPUS: u32 = 16;
pub(crate) const ROUNDEVEN_ON_GPUS: u32 = 16;
pub(crate) const MINIMUM_ON_CPUS: u32 = 17;
pub(crate) const BFLOAT: u32 = 19;
pub(crate) const DIVISION_OF_ANY_WIDTH: u32 = 19;
pub(crate) const MINIMUM: u32 = 19;
pub(crate) const ROTATIONS: u32 = 19;
pub(crate) const LROUND_ON_AMDGPU: u32 = 20;
// These are of NVPTX.
pub(crate) const OFFSET_INITIALIZERS: u32 = 16;
pub(crate) const ORDERED_ACCESSES: u32 = 20;
pub(crate) const EXP2: u32 = 20;
pub(crate) const CANONICALIZE: u32 = 21;
pub(crate) const ORDERED_EXCHANGES: u32 = 21;
pub(crate) const SCOPED_EXCHANGES: u32 = 22;
pub(crate) const WIDE_ARGUMENTS: u32 = 22;
