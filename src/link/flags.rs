//! Module flags, each merged as its behaviour says.

use super::lists::{Entry, Piece, identity};
use super::symbols::Symbols;
use super::unit::Unit;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::edit::import::debug_version;
use crate::syntax::{Metadata, NamedMetadata, Text};
use crate::{Map, Set};

const DEBUG_VERSION: i128 = 3;

const ERROR: i128 = 1;
const WARNING: i128 = 2;
const REQUIRE: i128 = 3;
const OVERRIDE: i128 = 4;
const APPEND: i128 = 5;
const APPEND_UNIQUE: i128 = 6;
const MAX: i128 = 7;
const MIN: i128 = 8;

/// One input's `!{i32 behaviour, !"key", value}`.
#[derive(Clone, Copy)]
struct Flag<'m> {
    unit: usize,
    entry: Metadata<'m>,
    behaviour: Metadata<'m>,
    key: Metadata<'m>,
    value: Metadata<'m>,
}

impl Flag<'_> {
    fn is(&self, behaviour: i128) -> bool {
        self.behaviour.integer() == Some(behaviour)
    }

    fn as_given(&self) -> Entry {
        Entry::Given { unit: self.unit, span: self.entry.span(), subject: None }
    }

    fn with_value(&self, value: impl IntoIterator<Item = Piece>) -> Entry {
        let [behaviour, key] =
            [self.behaviour, self.key].map(|it| Piece::Source(self.unit, it.span()));
        Entry::Made(
            [behaviour, Piece::Text(", "), key, Piece::Text(", ")]
                .into_iter()
                .chain(value)
                .collect(),
        )
    }
}

/// LLVM drops debug info of another version than its own. In the result, nothing would tell the two apart.
pub(super) fn check_debug_versions(units: &[Unit<'_>]) -> Result<()> {
    let mut versions = Vec::new();
    for unit in units {
        let flag = debug_version(&unit.module)?.map(|flag| flag.operands()).transpose()?;
        versions.push(flag.and_then(|operands| operands.get(2)?.integer()));
    }
    let others =
        units.iter().zip(&versions).filter(|(_, version)| **version != Some(DEBUG_VERSION));
    for (unit, _) in others.filter(|_| versions.contains(&Some(DEBUG_VERSION))) {
        if let Some(list) = unit.module.named_metadata().find(NamedMetadata::is_debug_info) {
            let message = format!(
                "this debug info does not state the version {DEBUG_VERSION}, as another input does"
            );
            let error = Diagnostic::error("cannot-link", message).at(list.span(), "here");
            return Err(unit.locate(error.with_help("`llgraft edit strip-debug` removes it")));
        }
    }
    Ok(())
}

pub(super) fn merge(
    units: &[Unit<'_>],
    symbols: &Symbols<'_>,
    given: &[(usize, Metadata<'_>)],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Entry>> {
    // Requirements may share a key, so each goes by all that it says.
    let mut by_key = Map::<(Option<Text<'_>>, String), Vec<_>>::default();
    for &(unit, entry) in given {
        let operands = entry.tuple()?.map_or(Vec::new(), |tuple| tuple.operands);
        let [behaviour, key, value] = operands[..] else {
            let error = Diagnostic::error("cannot-link", "a module flag must have three operands");
            return Err(units[unit].locate(error.at(entry.span(), "here")));
        };
        let flag = Flag { unit, entry, behaviour, key, value };
        let requirement =
            if flag.is(REQUIRE) { identity(symbols, unit, value)? } else { String::new() };
        by_key.entry((key.string(), requirement)).or_default().push(flag);
    }
    for flag in by_key.values().flatten().filter(|flag| flag.is(REQUIRE)) {
        let Some([key, wanted]) =
            flag.value.tuple()?.and_then(|it| <[_; 2]>::try_from(it.operands).ok())
        else {
            continue;
        };
        let (flags, wanted) =
            (by_key.get(&(key.string(), String::new())), identity(symbols, flag.unit, wanted)?);
        let flags = flags.map_or(&[][..], Vec::as_slice);
        // Which value a merged flag ends with depends on its behaviour, so all that count must agree.
        for other in
            flags.iter().filter(|it| it.is(OVERRIDE) || !flags.iter().any(|it| it.is(OVERRIDE)))
        {
            if identity(symbols, other.unit, other.value)? != wanted {
                let line = units[other.unit].line(other.key.span().start());
                let error = Diagnostic::error(
                    "cannot-link",
                    format!("this requires another value of the module flag at {line}"),
                );
                return Err(units[flag.unit].locate(error.at(flag.value.span(), "here")));
            }
        }
    }
    let flagged = given.iter().map(|(unit, _)| unit).collect::<Set<_>>().len();
    by_key.values().map(|flags| merge_one(units, symbols, flags, flagged, warnings)).collect()
}

/// `flags` have one key, and `flagged` inputs have flags at all.
fn merge_one(
    units: &[Unit<'_>],
    symbols: &Symbols<'_>,
    flags: &[Flag<'_>],
    flagged: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Entry> {
    let leader = [OVERRIDE, MAX, MIN].iter().find_map(|&it| flags.iter().find(|flag| flag.is(it)));
    let leader = leader.unwrap_or(&flags[0]);
    let value = |flag: &Flag<'_>| identity(symbols, flag.unit, flag.value);
    for flag in flags.iter().filter(|flag| flag.is(OVERRIDE) || !leader.is(OVERRIDE)) {
        let message = |what: &str| {
            let (key, other) = (flag.key.string().unwrap_or_default(), &units[leader.unit]);
            let line = other.line(leader.key.span().start());
            format!("the module flag {} has another {what} at {line}", Quoted(&key))
        };
        let here = |it: Diagnostic| units[flag.unit].locate(it.at(flag.key.span(), "here"));
        let is_bounded = flag.is(WARNING) && (leader.is(MAX) || leader.is(MIN));
        if flag.behaviour.integer() != leader.behaviour.integer() && !is_bounded {
            return Err(here(Diagnostic::error("cannot-link", message("behaviour"))));
        }
        if value(flag)? == value(leader)? {
            continue;
        }
        if flag.is(ERROR) || flag.is(OVERRIDE) {
            return Err(here(Diagnostic::error("cannot-link", message("value"))));
        }
        warnings.extend(
            flag.is(WARNING).then(|| here(Diagnostic::warning("inputs-differ", message("value")))),
        );
    }

    let number = |flag: &&Flag<'_>| flag.value.unsigned();
    let taking = |best: Option<&Flag<'_>>| match best.filter(|best| number(best) != number(&leader))
    {
        Some(best) => leader.with_value([Piece::Source(best.unit, best.value.span())]),
        None => leader.as_given(),
    };
    Ok(match leader.behaviour.integer() {
        Some(MAX) => taking(flags.iter().max_by_key(number)),
        // An input that lacks the flag counts as 0.
        Some(MIN) if flags.len() < flagged => {
            let ty = leader.value.value().and_then(|value| value.ty()?.span()).unwrap_or_default();
            leader.with_value([Piece::Source(leader.unit, ty), Piece::Text(" 0")])
        }
        Some(MIN) => taking(flags.iter().min_by_key(number)),
        Some(APPEND | APPEND_UNIQUE) if flags.len() > 1 => {
            let (mut pieces, mut seen) = (vec![Piece::Text("!{")], Set::default());
            for flag in flags {
                for operand in flag.value.tuple()?.into_iter().flat_map(|tuple| tuple.operands) {
                    if flag.is(APPEND) || seen.insert(identity(symbols, flag.unit, operand)?) {
                        pieces.extend((pieces.len() > 1).then_some(Piece::Text(", ")));
                        pieces.push(Piece::Source(flag.unit, operand.span()));
                    }
                }
            }
            leader.with_value(pieces.into_iter().chain([Piece::Text("}")]))
        }
        _ => leader.as_given(),
    })
}
