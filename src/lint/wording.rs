//! Pieces of text that several rules use.

use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::base::span::Span;
use std::fmt;

/// How many parts of a sum get a label, and how many are named in the help.
const LABELLED: usize = 3;
const NAMED: usize = 12;

/// Such as `49,152 bytes`.
pub(super) struct Bytes(pub u128);

impl fmt::Display for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        let unit = if self.0 == 1 { "byte" } else { "bytes" };
        write!(formatter, "{} {unit}", groups.collect::<Vec<_>>().join(","))
    }
}

/// Points at the largest parts of a sum, and lists them after `help`. Each has a place, a name and a size.
pub(super) fn list_parts(
    finding: Diagnostic,
    mut parts: Vec<(Span, Vec<u8>, u64)>,
    help: &str,
) -> Diagnostic {
    parts.sort_by_key(|&(span, _, size)| (std::cmp::Reverse(size), span));
    let bytes = |size: u64| Bytes(size.into());
    let named = parts
        .iter()
        .take(NAMED)
        .map(|(_, name, size)| format!("{} ({})", Quoted(name), bytes(*size)));
    let mut list: Vec<_> = named.collect();
    if let Some(rest) = parts.get(NAMED..).filter(|rest| !rest.is_empty()) {
        let sum = rest.iter().map(|part| u128::from(part.2)).sum();
        list.push(format!("and {} more ({})", rest.len(), Bytes(sum)));
    }
    let help = if list.is_empty() {
        help.into()
    } else {
        format!("{help}. These add up: {}", list.join(", "))
    };
    let label = |finding: Diagnostic, &(span, _, size): &(Span, _, u64)| {
        finding.at(span, bytes(size).to_string())
    };
    parts.iter().take(LABELLED).fold(finding, label).with_help(help)
}
