//! The versions that hold a module to each of the verifier's rules, where not all do.
//!
//! `corpus/verify/` has a module that breaks each rule and no other. `codegen/rules.py` gives those to
//! the installed LLVMs, and writes which refuse them. A number after that is the first version with the
//! rule, where it is known and is none of the probed ones.

use super::Versions;
use super::table::Table;
use crate::Map;
use std::sync::LazyLock;

static RULES: LazyLock<Map<&str, Versions>> = LazyLock::new(|| {
    let refusing = |row: &str| {
        let (probed, first) = row.split_once(' ').unwrap_or((row, ""));
        let probed = Versions::read(probed);
        let implied = !(Versions::PROBED & !probed).widened();
        first.parse().map_or(implied, |first| {
            (implied | Versions::before(14) & !Versions::PROBED) & Versions::since(first)
        })
    };
    let rows = Table(include_str!("tables/rules.txt")).rows();
    rows.map(|(rule, row)| (rule, refusing(row))).collect()
});

/// The versions that refuse a module which breaks `rule`. One with no dot is only a code, and holds in all.
pub(crate) fn refusing(rule: &str) -> Versions {
    match rule.contains('.') {
        true => RULES.get(rule).copied().unwrap_or_default(),
        false => Versions::ALL,
    }
}
