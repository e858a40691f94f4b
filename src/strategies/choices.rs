//! What a [`Generator`](super::Generator) can be asked for.

/// A kind of machine to generate modules for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Architecture {
    /// `nvptx64-nvidia-cuda`
    Nvptx,
    /// `amdgcn-amd-amdhsa`
    Amdgpu,
    /// `spir64-unknown-unknown`, with OpenCL and GenX marks.
    Spir,
    /// `x86_64-unknown-linux-gnu`, with OpenCL marks.
    Cpu,
}

/// What a module is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Profile {
    /// It passes LLVM's verifier. Its linkages, marks and names may be ones that a backend refuses.
    Valid,
    /// It also avoids most of what the target's backend in llc 22 refuses. It is not meant to be
    /// run: it may divide by zero, or break the promise of an `nsw`.
    Compiles,
    /// A program for x86-64 Linux, free of undefined behaviour. Its `main` calls each kernel and
    /// prints all that they wrote, which is the same under every correct compiler.
    Runs,
}

/// The release of LLVM whose syntax, instructions and intrinsics a module keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// LLVM 7, which NVIDIA's libNVVM is based on.
    Llvm7,
    /// LLVM 14, the last whose pointers are typed by default.
    Llvm14,
    /// LLVM 15.
    Llvm15,
    /// LLVM 19.
    Llvm19,
    /// LLVM 22.
    Llvm22,
    /// LLVM 23, whose floating-point constants no earlier release reads.
    Llvm23,
}

impl Dialect {
    /// Every dialect, oldest first.
    pub const ALL: &[Self] =
        &[Self::Llvm7, Self::Llvm14, Self::Llvm15, Self::Llvm19, Self::Llvm22, Self::Llvm23];

    /// The major version.
    pub fn version(self) -> u32 {
        match self {
            Self::Llvm7 => 7,
            Self::Llvm14 => 14,
            Self::Llvm15 => 15,
            Self::Llvm19 => 19,
            Self::Llvm22 => 22,
            Self::Llvm23 => 23,
        }
    }
}

/// How pointer types are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pointers {
    /// `ptr`, from LLVM 15 on.
    Opaque,
    /// `i32*`, with a `bitcast` wherever the pointee changes.
    Typed,
}

/// How the text is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spelling {
    /// As a compiler prints it, one instruction to a line.
    Plain,
    /// With odd white space, comments between tokens, CRLF, quoted and escaped names, type aliases,
    /// and decoys in comments and strings. Each module has some of these.
    Awkward,
}

/// A group of instructions that bodies may hold.
///
/// Whatever the families, a body loads its inputs, stores its results, and joins them with casts,
/// comparisons and integer arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Integer arithmetic, `icmp`, `select` and `freeze`.
    Arithmetic,
    /// Floating-point arithmetic and `fcmp`. Without it, no type is a floating-point one.
    Floats,
    /// Casts between numbers.
    Casts,
    /// Instructions on lanes. Without it, no type is a vector.
    Vectors,
    /// `extractvalue` and `insertvalue`. Without it, no argument is a struct or an array.
    Aggregates,
    /// Loads, stores, `alloca`, `getelementptr` and pointer casts, in each address space. Some loads have
    /// metadata such as `!range`.
    Memory,
    /// Atomic loads and stores, `atomicrmw`, `cmpxchg` and `fence`.
    Atomics,
    /// Conditional branches, with phis, early returns and `unreachable`.
    Branches,
    /// `switch`.
    Switches,
    /// Loops with phis. Some have a second exit or a second entry.
    Loops,
    /// Direct and indirect calls of functions that the module defines, some `convergent`, and inline assembly.
    Calls,
    /// Calls of common intrinsics such as `assume`, and of the target's own.
    Intrinsics,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Arithmetic,
        Self::Floats,
        Self::Casts,
        Self::Vectors,
        Self::Aggregates,
        Self::Memory,
        Self::Atomics,
        Self::Branches,
        Self::Switches,
        Self::Loops,
        Self::Calls,
        Self::Intrinsics,
    ];
}
