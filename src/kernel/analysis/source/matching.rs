//! Decides which parameter of the source each argument of the IR holds.
//!
//! Debug records decide. An optimiser loses those of a struct that it takes apart, so the gaps are
//! filled from what every compiler keeps to: arguments stay in order, only an empty parameter is
//! dropped, and only a struct is split. A gap is filled only if there is exactly one way.

use super::flow::{Claim, MOST_PIECES};
use crate::ir::TypeKind;
use crate::kernel::{Argument, Passing, SourceKind, SourceType};
use std::collections::BTreeMap;
use std::sync::Arc;

/// How many partial matches are followed at once before the search gives up.
const MOST_OPEN: usize = 64;

/// How an argument holds a parameter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holding {
    Whole,
    Address,
    Piece(u64),
}

/// For each argument, its parameter, if that is certain.
pub(super) type Matches = Vec<Option<(usize, Holding)>>;

/// The matches, and why some are missing.
pub(super) fn find(
    args: &[Argument],
    types: &[Arc<SourceType>],
    claims: &[Claim],
) -> (Matches, Option<&'static str>) {
    let firm: Vec<_> = claims.iter().copied().filter(|claim| claim.is_firm).collect();
    let (by_all, by_firm) = (Matcher::new(args, types, claims), Matcher::new(args, types, &firm));
    let stated = by_firm.stated();
    if stated.iter().all(Option::is_some) {
        return (stated, None);
    }
    let crossed = by_all.crossed();
    if crossed.contains(&true) {
        // Either the source swaps them or the compiler did. The others may still be certain.
        let others: Vec<_> =
            claims.iter().copied().filter(|claim| !crossed[claim.argument]).collect();
        let mut matches = match Matcher::new(args, types, &others).search() {
            Search::One(matches) => matches,
            Search::None | Search::Several => stated.clone(),
        };
        for argument in (0..args.len()).filter(|&argument| crossed[argument]) {
            matches[argument] = stated[argument];
        }
        return (matches, Some("the debug records do not follow the order of the arguments"));
    }
    let outcome = match by_all.search() {
        Search::None if firm.len() < claims.len() => by_firm.search(),
        outcome => outcome,
    };
    let reason = match outcome {
        Search::One(matches) => return (matches, None),
        Search::None => "the source's types do not fit the arguments",
        Search::Several => "debug records are missing, and the types fit in several ways",
    };
    // Had a later assignment passed for a first record, some parameter would be left with none.
    let is_complete =
        by_all.is_claimed.iter().zip(types).all(|(&is_claimed, ty)| is_claimed || ty.is_empty());
    (if is_complete { by_all.stated() } else { stated }, Some(reason))
}

enum Search {
    None,
    One(Matches),
    Several,
}

/// One way for the parameters so far to take the first arguments.
struct Step {
    is_ambiguous: bool,
    /// How the arguments of the last parameter hold it.
    holdings: Vec<Holding>,
}

struct Matcher<'a> {
    args: &'a [Argument],
    types: &'a [Arc<SourceType>],
    /// By argument. One that is claimed in two ways has none.
    claims: Vec<Option<Claim>>,
    /// By parameter.
    is_claimed: Vec<bool>,
}

impl<'a> Matcher<'a> {
    fn new(args: &'a [Argument], types: &'a [Arc<SourceType>], all: &[Claim]) -> Self {
        let mut claims = vec![None; args.len()];
        let mut disputed = Vec::new();
        for claim in all {
            if claims[claim.argument].replace(*claim).is_some_and(|other| other != *claim) {
                disputed.push(claim.argument);
            }
        }
        disputed.into_iter().for_each(|argument| claims[argument] = None);
        let mut is_claimed = vec![false; types.len()];
        claims.iter().flatten().for_each(|claim| is_claimed[claim.parameter] = true);
        Self { args, types, claims, is_claimed }
    }

    /// For each argument, whether it lies among claims that are out of order.
    fn crossed(&self) -> Vec<bool> {
        let claims: Vec<_> = self.claims.iter().flatten().collect();
        let mut sorted = claims.clone();
        sorted.sort_by_key(|claim| (claim.parameter, claim.offset));
        let mut moved = claims
            .iter()
            .zip(&sorted)
            .filter(|(claim, due)| claim != due)
            .map(|(claim, _)| claim.argument);
        let mut crossed = vec![false; self.args.len()];
        if let Some(first) = moved.next() {
            crossed[first..=moved.next_back().unwrap_or(first)].fill(true);
        }
        crossed
    }

    /// What the claims say by themselves.
    fn stated(&self) -> Matches {
        let mut matches = vec![None; self.args.len()];
        let mut claims: Vec<_> = self.claims.iter().flatten().copied().collect();
        claims.sort_by_key(|claim| (claim.parameter, claim.offset));
        for own in claims.chunk_by(|a, b| a.parameter == b.parameter) {
            for (claim, holding) in own.iter().zip(self.holdings(own).unwrap_or_default()) {
                matches[claim.argument] = Some((claim.parameter, holding));
            }
        }
        matches
    }

    /// `None` if the claims on one parameter, in the order of their offsets, do not fit its type.
    fn holdings(&self, own: &[Claim]) -> Option<Vec<Holding>> {
        let ty = &self.types[own.first()?.parameter];
        if let [only] = own {
            let arg = &self.args[only.argument];
            return match only.is_address {
                _ if only.offset != 0 => None,
                true => is_pointer(arg).then(|| vec![Holding::Address]),
                false => (fits(ty, arg) || is_widened(ty, arg)).then(|| vec![Holding::Whole]),
            };
        }
        let mut end = 0;
        let piece = |claim: &Claim| {
            let arg = &self.args[claim.argument];
            let is_apart =
                claim.offset >= end && !claim.is_address && arg.passing == Passing::Direct;
            end = claim.offset.checked_add(arg.size?)?;
            (is_apart && claim.offset < ty.size?).then_some(Holding::Piece(claim.offset))
        };
        own.iter().map(piece).collect()
    }

    /// Tries every way to hand out the arguments in order.
    fn search(&self) -> Search {
        // For each number of parameters, the steps by the number of arguments that they take.
        let mut rows =
            vec![BTreeMap::from([(0, Step { is_ambiguous: false, holdings: Vec::new() })])];
        for parameter in 0..self.types.len() {
            let mut row = BTreeMap::<usize, Step>::new();
            for (&first, step) in &rows[parameter] {
                for holdings in self.ways(parameter, first) {
                    row.entry(first + holdings.len())
                        .and_modify(|other| other.is_ambiguous = true)
                        .or_insert(Step { is_ambiguous: step.is_ambiguous, holdings });
                }
            }
            if row.len() > MOST_OPEN {
                return Search::Several;
            }
            rows.push(row);
        }
        let (mut matches, mut end) = (vec![None; self.args.len()], self.args.len());
        for (parameter, row) in rows[1..].iter().enumerate().rev() {
            let Some(step) = row.get(&end) else { return Search::None };
            if step.is_ambiguous {
                return Search::Several;
            }
            end -= step.holdings.len();
            for (slot, &holding) in matches[end..].iter_mut().zip(&step.holdings) {
                *slot = Some((parameter, holding));
            }
        }
        if end == 0 { Search::One(matches) } else { Search::None }
    }

    /// The ways for `parameter` to take arguments from `first` on, each of another length.
    fn ways(&self, parameter: usize, first: usize) -> Vec<Vec<Holding>> {
        let (ty, claims) = (&self.types[parameter], &self.claims[first..]);
        let mut ways = Vec::new();
        if ty.is_empty() && !self.is_claimed[parameter] {
            ways.push(Vec::new());
        }
        let Some(arg) = self.args.get(first) else { return ways };
        let own: Vec<_> = claims
            .iter()
            .map_while(|claim| claim.filter(|claim| claim.parameter == parameter))
            .collect();
        ways.extend(self.holdings(&own));
        if claims[0].is_none() && fits(ty, arg) {
            ways.push(vec![Holding::Whole]);
        } else if claims[0].is_none() && ty.is_record() && !ty.is_empty() && is_pointer(arg) {
            ways.push(vec![Holding::Address]);
        }

        // rustc may pass an enum with fields as its tag and its value.
        if let (SourceKind::Opaque, [_, second, ..], [None, None, ..]) =
            (ty.kind, &self.args[first..], claims)
            && let Some(offset) = pair_offset(ty, arg, second)
        {
            ways.push(vec![Holding::Piece(0), Holding::Piece(offset)]);
        }

        let mut scalars = Vec::new();
        let is_member = |(&(offset, member), (arg, claim)): (
            &(u64, &SourceType),
            (&Argument, &Option<Claim>),
        )| {
            fits(member, arg)
                && arg.passing == Passing::Direct
                && claim.is_none_or(|claim| {
                    (claim.parameter, claim.offset, claim.is_address) == (parameter, offset, false)
                })
        };
        if ty.kind == SourceKind::Struct && collect_scalars(ty, 0, &mut scalars) {
            scalars.sort_by_key(|&(offset, _)| offset);
            if (2..=claims.len()).contains(&scalars.len())
                && scalars.len() != own.len()
                && scalars.iter().zip(self.args[first..].iter().zip(claims)).all(is_member)
            {
                ways.push(scalars.iter().map(|&(offset, _)| Holding::Piece(offset)).collect());
            }
        }
        ways
    }
}

/// Where `second` lies in `ty`, if a struct of the two scalars has the size of `ty`.
fn pair_offset(ty: &SourceType, first: &Argument, second: &Argument) -> Option<u64> {
    let [first_align, second_align] = [first, second]
        .map(|arg| arg.value_type.align.filter(|_| is_number(arg) || is_pointer(arg)));
    let offset = first.size?.checked_next_multiple_of(second_align?)?;
    let size = offset
        .checked_add(second.size?)?
        .checked_next_multiple_of(first_align?.max(second_align?))?;
    (ty.size == Some(size)).then_some(offset)
}

/// Adds the members of `ty` that are not structs. Returns whether they are few, and whole bytes.
fn collect_scalars<'t>(
    ty: &'t SourceType,
    offset: u64,
    scalars: &mut Vec<(u64, &'t SourceType)>,
) -> bool {
    if ty.kind != SourceKind::Struct {
        scalars.push((offset, ty));
        return scalars.len() <= MOST_PIECES;
    }
    // Empty members count towards no limit.
    !ty.is_too_large_to_expand()
        && ty.members.iter().filter(|member| !member.source_type.is_empty()).all(|member| {
            member.bit_field.is_none()
                && collect_scalars(&member.source_type, offset + member.offset, scalars)
        })
}

fn is_float(arg: &Argument) -> bool {
    use TypeKind::*;
    matches!(arg.kind, Half | Bfloat | Float | Double | Fp128 | X86Fp80 | PpcFp128)
}

fn is_number(arg: &Argument) -> bool {
    arg.kind == TypeKind::Integer || is_float(arg)
}

fn is_pointer(arg: &Argument) -> bool {
    arg.passing == Passing::Direct && arg.kind == TypeKind::Pointer
}

/// Whether `arg` can be all of a value of the type `ty`.
pub(super) fn fits(ty: &SourceType, arg: &Argument) -> bool {
    // The backend decides how wide a pointer is.
    if ty.is_address() {
        return is_pointer(arg) || arg.kind == TypeKind::Target;
    }
    let (Some(size), Some(room)) = (ty.size, arg.size) else { return true };
    match ty.kind {
        SourceKind::Bool | SourceKind::Signed | SourceKind::Unsigned | SourceKind::Enum => {
            size == room && arg.kind == TypeKind::Integer
        }
        SourceKind::Float => size == room && is_float(arg),
        SourceKind::Struct if is_pointer(arg) => {
            let mut scalars = Vec::new();
            let is_address = |inner: &SourceType| {
                inner.is_address() || matches!(inner.kind, SourceKind::Opaque | SourceKind::Array)
            };
            size == room
                && collect_scalars(ty, 0, &mut scalars)
                && matches!(scalars[..], [(0, only)] if is_address(only))
        }
        _ if arg.passing != Passing::Direct || ty.is_empty() => size == room,
        // A struct may be passed as whole words.
        _ => size.checked_next_multiple_of(arg.value_type.align.unwrap_or(1)) == Some(room),
    }
}

/// Whether `ty` is a number or an address that can lie at the start of the number `arg`.
pub(super) fn is_widened(ty: &SourceType, arg: &Argument) -> bool {
    is_number(arg)
        && !ty.is_record()
        && ty.size.zip(arg.size).is_some_and(|(size, room)| size <= room)
}
