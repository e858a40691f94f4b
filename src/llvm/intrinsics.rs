//! The intrinsics of every target, with their effects and their signatures in each version.
//!
//! A signature is a row of patterns. One with `?` is overloaded: the type that it stands for takes the
//! next slot, and goes into the intrinsic's name. One that ends in `!` must be a constant.
//!
//! | Pattern | Stands for |
//! |---|---|
//! | `i32`, `float`, `4xi32`, `nx4xi32`, `metadata`, `{}` | That type. `nx` is scalable |
//! | `any?`, `int?`, `float?`, `pointer?` | Any type; or one of that kind, or a vector of them |
//! | `vector?`, `intvector?`, `intscalar?` and so on | Only a vector, or only a scalar |
//! | `T*3`, `T*?` | A pointer to `T` in address space 3, or in any. `i8*?` may point at anything |
//! | `$0`, `lane$0`, `i1x$0` | The type in slot 0, its element, or as many `i1` as it has lanes |
//! | `wide$0`, `narrow$0`, `bits$0` | Lanes of twice or half its width, or integers of its width |
//! | `part2$0`, `split2$0` | Half of its lanes; twice its lanes, each of half the width |
//! | `pointers$0` | As many pointers to its element, in any address space. It is overloaded too |
//! | `...` | Further arguments |

use super::Versions;
use super::table::Table;

/// By all of a name but its last word: each last word, with the number of its row in `SIGNATURES`.
pub(super) const NAMES: Table = Table(include_str!("tables/intrinsics.txt"));
/// `effects|versions:results:parameters|...`
pub(super) const SIGNATURES: Table = Table(include_str!("tables/signatures.txt"));

/// What later versions do with the form that a name has in some. After `7-14=` stand those that neither
/// know nor rewrite it, and after `7-14~` those that only give it another name.
const UPGRADES: Table = Table(include_str!("tables/upgrades.txt"));

/// How the names of those that make convergence tokens start.
pub(crate) const TOKEN_MAKERS: &[u8] = b"llvm.experimental.convergence.";

#[derive(Clone, Copy)]
pub(crate) struct Intrinsic<'n> {
    /// With `llvm.`, and without the types that overload it.
    pub name: &'n str,
    row: &'static str,
}

/// One signature. Several results are the fields of a struct.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub results: &'static str,
    pub parameters: &'static str,
}

impl<'n> Intrinsic<'n> {
    pub fn named(name: &'n str) -> Option<Self> {
        let (stem, last) = name.rsplit_once('.')?;
        let entries = NAMES.find(stem)?;
        let starts = memchr::memmem::find_iter(entries.as_bytes(), last);
        let mut starts = starts.filter(|&at| at == 0 || entries.as_bytes()[at - 1] == b' ');
        let rest = starts.find_map(|at| entries[at + last.len()..].strip_prefix('='))?;
        let number = rest.split(' ').next()?;
        Some(Self { name, row: SIGNATURES.find(number)? })
    }

    /// Each intrinsic of any version whose name is `name`, or starts it up to a dot. The longest is first.
    pub fn candidates(name: &'n str) -> impl Iterator<Item = Self> {
        let starts = name.rmatch_indices('.').map(|(dot, _)| &name[..dot]);
        std::iter::once(name).chain(starts).filter_map(Self::named)
    }

    /// Whether it touches no memory, and returns.
    pub fn is_pure(self) -> bool {
        let effects = self.row.split('|').next().unwrap_or_default();
        !effects.split(' ').any(|effect| matches!(effect, "read" | "write" | "noreturn"))
    }

    pub fn forms(self) -> impl Iterator<Item = (Versions, Form)> {
        self.row.split('|').skip(1).filter_map(|form| {
            let (versions, types) = form.split_once(':')?;
            let (results, parameters) = types.split_once(':')?;
            Some((Versions::read(versions), Form { results, parameters }))
        })
    }

    /// The later versions that rewrite the form which `versions` have, as they read it.
    pub fn upgrading(self, versions: Versions) -> Versions {
        let later =
            versions.iter().next().map_or(Versions::NONE, |first| Versions::since(first + 1));
        later & Versions::PROBED & !versions & !self.fate(versions, '=')
    }

    /// Those of them that leave its calls as they are, but for the name.
    pub fn renaming(self, versions: Versions) -> Versions {
        self.fate(versions, '~')
    }

    fn fate(self, versions: Versions, sign: char) -> Versions {
        let pairs = UPGRADES.find(self.name).into_iter().flat_map(|row| row.split(' '));
        let own = pairs
            .filter_map(|pair| pair.split_once(sign))
            .find(|pair| Versions::read(pair.0) == versions);
        own.map_or(Versions::NONE, |pair| Versions::read(pair.1))
    }
}

impl Form {
    /// The places of the parameters that must be constants.
    pub fn immediates(self) -> impl Iterator<Item = usize> {
        let parameters = self.parameters.split_whitespace().enumerate();
        parameters.filter(|(_, pattern)| pattern.ends_with('!')).map(|(place, _)| place)
    }

    pub fn is_overloaded(self) -> bool {
        self.results.contains('?') || self.parameters.contains('?')
    }
}

/// The names that start with `family`, such as `llvm.nvvm`.
pub(crate) fn names_under(family: &str) -> impl Iterator<Item = String> {
    let rows = NAMES.rows().filter(move |(stem, _)| stem.starts_with(family));
    rows.flat_map(|(stem, lasts)| {
        lasts.split(' ').filter_map(move |it| Some(format!("{stem}.{}", it.split_once('=')?.0)))
    })
}

/// The starts of names, with a number of parameters or with any, that only versions without a table had, and
/// that every later LLVM rewrites.
const UNPROBED: &[(&str, Option<usize>)] = &[
    ("aarch64.neon.bf", None),
    ("arm.neon.bf", None),
    ("arm.mve.vctp64", None),
    ("arm.mve.mull.int.predicated", None),
    ("arm.mve.vqdmull.predicated", None),
    ("arm.mve.vldr.gather", None),
    ("arm.mve.vstr.scatter", None),
    ("arm.cde.", None),
    ("experimental.vector.reduce.", None),
    ("ctlz.", Some(1)),
    ("cttz.", Some(1)),
    ("memcpy.p", Some(5)),
    ("memmove.p", Some(5)),
    ("memset.p", Some(5)),
    ("objectsize.", Some(2)),
    ("dbg.value", Some(4)),
    ("stackprotectorcheck", None),
    ("invariant.group.barrier", None),
    ("arm.neon.vclz", None),
    ("arm.neon.vcnt", None),
    ("arm.thread.pointer", None),
    ("aarch64.thread.pointer", None),
    ("nvvm.abs.i", None),
    ("nvvm.abs.ll", None),
    ("nvvm.brev", None),
    ("nvvm.clz.", None),
    ("nvvm.popc.", None),
    ("nvvm.max.", None),
    ("nvvm.min.", None),
    ("nvvm.h2f", None),
    ("x86.sse41.ptest", None),
    ("x86.sse41.insertps", None),
    ("x86.sse41.dpp", None),
    ("x86.sse41.mpsadbw", None),
    ("x86.avx.dp.ps.256", None),
    ("x86.avx2.mpsadbw", None),
    ("x86.xop.vfrcz.s", None),
    ("x86.xop.vpermil2", None),
    ("x86.xop.vpcom", None),
    ("x86.avx512.mask.", None),
    ("x86.avx512.maskz.", None),
    ("x86.avx512.mask3.", None),
    ("x86.sse42.crc32.64.8", None),
];

/// The versions that rewrite it, if it has a form that no table has.
pub(crate) fn upgrading_unprobed(name: &str, parameters: usize) -> Versions {
    let name = name.strip_prefix("llvm.").unwrap_or(name);
    let is_listed = UNPROBED.iter().any(|(start, count)| {
        name.starts_with(start) && count.is_none_or(|count| count == parameters)
    });
    match is_listed {
        true => Versions::PROBED,
        // It had a form between two releases.
        false if name.starts_with("nvvm.cp.async.bulk.tensor.g2s") => Versions::since(21),
        false => Versions::NONE,
    }
}

/// Whether LLVM 17 and older declare it anew from some of its types, if its name does not have those.
pub(crate) fn is_declared_anew(name: &[u8]) -> bool {
    has_start(
        name,
        &["lifetime.", "invariant.", "objectsize", "prefetch", "arm.neon.vld", "arm.neon.vst"],
    ) || has_start(name, &["masked.load", "masked.store", "masked.gather", "masked.scatter"])
}

/// Whether what its old form asks of its arguments is still asked after an upgrade.
pub(crate) fn keeps_its_rules(name: &[u8]) -> bool {
    has_start(name, &["masked.", "vector.reduce."])
}

/// Whether its last argument had to be a constant before there was `immarg`. `base` has no types.
pub(crate) fn always_ended_in_constant(base: &str) -> bool {
    matches!(base, "llvm.ctlz" | "llvm.cttz" | "llvm.memcpy" | "llvm.memmove" | "llvm.memset")
}

fn has_start(name: &[u8], starts: &[&str]) -> bool {
    let rest = name.strip_prefix(b"llvm.").unwrap_or(name);
    starts.iter().any(|start| rest.starts_with(start.as_bytes()))
}

/// The families that vendors define in their own compilers, and `x86`, which has hundreds of old names
/// that LLVM rewrites and no table has.
const FOREIGN: [&str; 17] = [
    "genx",
    "vc",
    "fpga",
    "intel",
    "directive",
    "spv",
    "air",
    "agx",
    "hivm",
    "tpc",
    "mtgpu",
    "aie",
    "aie2",
    "fpbuiltin",
    "sycl",
    "nvvm.internal",
    "x86",
];

/// Whether a name is in none of the families that LLVM's tables cannot speak for.
pub(crate) fn is_of_llvm(name: &[u8]) -> bool {
    let name = name.strip_prefix(b"llvm.").unwrap_or(name);
    !FOREIGN.iter().any(|family| {
        name.strip_prefix(family.as_bytes()).is_some_and(|rest| rest.starts_with(b"."))
    })
}

/// The names that differ from some start of `name` only in their last word, or only before it. Each is
/// followed by the rest of `name`.
pub(crate) fn names_beside(name: &[u8]) -> impl Iterator<Item = String> {
    let words = Vec::from_iter(String::from_utf8_lossy(name).split('.').map(String::from));
    NAMES.rows().flat_map(move |(stem, lasts)| {
        let count = stem.split('.').count() + 1;
        let rest: String = words.iter().skip(count).flat_map(|word| [".", word]).collect();
        let has_stem = words.iter().take(count - 1).eq(stem.split('.'));
        let own_last = words.get(count - 1).cloned();
        let lasts = lasts.split(' ').filter_map(|entry| Some(entry.split_once('=')?.0));
        let lasts = lasts.filter(move |last| has_stem || own_last.as_deref() == Some(last));
        lasts.map(move |last| format!("{stem}.{last}{rest}"))
    })
}

/// Whether a name is reserved for LLVM's own intrinsics, and no version has or rewrites one like it.
pub(crate) fn is_never_known(name: &str) -> bool {
    name.starts_with("llvm.")
        && Intrinsic::candidates(name).next().is_none()
        && is_of_llvm(name.as_bytes())
        && upgrading_unprobed(name, 0).is_empty()
}

/// Whether `invoke` may call it.
pub(crate) fn may_be_invoked(name: &[u8]) -> bool {
    let starts = [
        "donothing",
        "seh.",
        "coro.",
        "experimental.patchpoint",
        "experimental.gc.statepoint",
        "wasm.",
        "objc.",
    ];
    has_start(name, &starts)
}
