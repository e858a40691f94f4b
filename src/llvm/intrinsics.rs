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
        let mut entries = NAMES.find(stem)?.split(' ');
        let number = entries.find_map(|entry| entry.strip_prefix(last)?.strip_prefix('='))?;
        Some(Self { name, row: SIGNATURES.find(number)? })
    }

    /// Each intrinsic of any version whose name is `name`, or starts it up to a dot. The longest is first.
    pub fn candidates(name: &'n str) -> impl Iterator<Item = Self> {
        let starts = name.rmatch_indices('.').map(|(dot, _)| &name[..dot]);
        std::iter::once(name).chain(starts).filter_map(Self::named)
    }

    /// What `version` takes a function of this name for.
    pub fn in_version(name: &'n str, version: u32) -> Option<(Self, Form)> {
        let (found, form) = Self::candidates(name).find_map(|found| {
            Some((found, found.forms().find(|(versions, _)| versions.contains(version))?.1))
        })?;
        (found.name == name || form.is_overloaded()).then_some((found, form))
    }

    pub fn forms(self) -> impl Iterator<Item = (Versions, Form)> {
        self.row.split('|').skip(1).filter_map(|form| {
            let (versions, types) = form.split_once(':')?;
            let (results, parameters) = types.split_once(':')?;
            Some((Versions::read(versions), Form { results, parameters }))
        })
    }

    /// Whether the latest version that has it says `read`, `write`, `argmem` (only through its arguments),
    /// `convergent`, `noreturn` or `speculatable`.
    pub fn has_effect(self, effect: &str) -> bool {
        self.row.split('|').next().is_some_and(|all| all.split(' ').any(|own| own == effect))
    }
}

impl Form {
    pub fn is_overloaded(self) -> bool {
        self.results.contains('?') || self.parameters.contains('?')
    }
}
