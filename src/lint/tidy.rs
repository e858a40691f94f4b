//! What nothing uses: declarations, types, attribute groups and metadata.

use super::Policy;
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::ir::{Reach, Reference};
use crate::rules::{self, RuleSet};
use crate::syntax::text::is_name_byte;
use crate::syntax::{Module, SymbolId};
use std::cell::LazyCell;

pub(super) const RULES: [&str; 4] =
    [rules::UNUSED_DECLARATION, rules::UNUSED_TYPE, rules::UNUSED_GROUP, rules::UNUSED_METADATA];

/// What is not reported counts as used, with all that it names, so the findings can be removed together.
/// Each points at a whole entity.
pub(super) fn check(
    module: &Module<'_>,
    policy: &Policy,
    allowed: &[(SymbolId, RuleSet)],
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let reported = Vec::from_iter(RULES.into_iter().filter(|rule| policy.reports(rule)));
    if reported.is_empty() {
        return Ok(());
    }
    let mut reach = Reach::new(module);
    reach.read_top_level();
    module.use_list_orders.iter().for_each(|&order| reach.read(order));
    // Without its symbol, a comment of llgraft's would speak of the next one.
    reach.symbols.extend(allowed.iter().map(|&(id, _)| id));
    let comments = LazyCell::new(|| Comments::of(module));
    for entity in module.entities() {
        if !rule_of(entity).is_some_and(|rule| reported.contains(&rule)) {
            reach.add(entity);
        }
    }
    reach.follow_all()?;
    let named = Vec::from_iter(reach.unreached().filter(|&entity| comments.name(entity)));
    named.into_iter().for_each(|entity| reach.add(entity));
    reach.follow_all()?;

    for entity in reach.unreached() {
        let Some(rule) = rule_of(entity) else { continue };
        let (what, name) = match entity {
            Reference::Symbol(symbol) => ("declaration", symbol.reference().to_vec()),
            Reference::Type(ty) => ("type", ty.reference().into()),
            Reference::Group(group) => ("attribute group", format!("#{}", group.id()).into()),
            Reference::Node(id) => ("node", format!("!{id}").into()),
            Reference::Comdat(_) => continue,
        };
        let finding = Diagnostic::warning(rule, format!("the {what} {} is unused", Quoted(&name)));
        found.push(finding.at(entity.span(module), "here").with_help("`--fix` removes it"));
    }
    Ok(())
}

fn rule_of(entity: Reference<'_>) -> Option<&'static str> {
    match entity {
        Reference::Symbol(symbol) => (!symbol.is_definition()).then_some(rules::UNUSED_DECLARATION),
        Reference::Type(_) => Some(rules::UNUSED_TYPE),
        Reference::Group(_) => Some(rules::UNUSED_GROUP),
        Reference::Node(_) => Some(rules::UNUSED_METADATA),
        Reference::Comdat(_) => None,
    }
}

/// The words of a module's comments, but for the notes that LLVM prints above functions.
struct Comments<'s> {
    words: Set<&'s [u8]>,
    has_symbol_number: bool,
}

impl<'s> Comments<'s> {
    fn of(module: &Module<'s>) -> Self {
        let mut comments = Self { words: Set::default(), has_symbol_number: false };
        let texts = module.comments_in(module.whole().range());
        let texts = texts.map(|range| module.text(Span::new(range.start, range.end)));
        for text in texts.filter(|text| !text.starts_with(b"; Function Attrs:")) {
            // Mach-O puts `_` before a name, and x86 `$` before an address.
            let bare = words(text).filter_map(|it| it.strip_prefix(b"_").or(it.strip_prefix(b"$")));
            comments.words.extend(words(text).chain(bare));
            comments.has_symbol_number |=
                text.windows(2).any(|pair| matches!(pair, [b'@', b'0'..=b'9']));
        }
        comments
    }

    /// LLVM numbers types, groups and nodes anew, so a number in a `CHECK` line is none of the input's.
    fn name(&self, entity: Reference<'_>) -> bool {
        let name = match entity {
            // To remove one changes the numbers of the later ones.
            Reference::Symbol(symbol) if symbol.number().is_some() => {
                return self.has_symbol_number;
            }
            Reference::Symbol(symbol) => symbol.name(),
            Reference::Type(ty) if !ty.name().iter().all(u8::is_ascii_digit) => ty.name(),
            _ => return false,
        };
        let mut words = words(&name).peekable();
        words.peek().is_some() && words.all(|word| self.words.contains(word))
    }
}

/// A dot that ends a word may end a sentence, and is left off.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = text.split(|&byte| !is_name_byte(byte));
    words.map(|word| word.strip_suffix(b".").unwrap_or(word)).filter(|word| !word.is_empty())
}
