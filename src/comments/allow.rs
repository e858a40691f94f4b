//! The comments by which a user speaks to llgraft: `; llgraft: off` and `; llgraft: allow(RULE)`.

use crate::base::diagnostic::{Diagnostic, Group};
use crate::base::lines::{end_of_line, start_of_blanks, starts_line};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::rules::{Rule, RuleSet};
use crate::syntax::text::skip_trivia;
use crate::syntax::{Module, SymbolId, is_off, pragmas};

/// What each `allow` comment silences, and in which symbol. A comment that says nothing to llgraft
/// draws a warning, since its author thinks that it does.
pub(crate) fn allowed(
    module: &Module<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<(SymbolId, RuleSet)> {
    let (source, mut allowed) = (module.source, Vec::new());
    // Comments that stand together all come before the same code.
    let mut next_code = 0;
    for (start, rest) in pragmas(source).take(if module.saw_pragma { usize::MAX } else { 0 }) {
        let (comment, words) = (
            Span::new(start, end_of_line(source, start)),
            rest[..end_of_line(rest, 0)].trim_ascii(),
        );
        if rest.starts_with(b"generated") || is_off(words) {
            continue;
        }
        if next_code <= start {
            next_code = skip_trivia(source, start);
        }
        let symbol = module.symbol_at(next_code).filter(|symbol| symbol.range().start == next_code);
        let symbol = symbol.filter(|_| starts_line(source, start_of_blanks(source, start)));
        match (rule_sets(words), symbol) {
            (Ok(rule_sets), Some(symbol)) => {
                allowed.extend(rule_sets.into_iter().map(|it| (symbol.index(), it)))
            }
            (Ok(_), None) => warnings.push(ignored(
                comment,
                "it is not above a function, a variable or an alias".into(),
                "put it on a line of its own, above the definition".into(),
            )),
            (Err((problem, help)), _) => warnings.push(ignored(comment, problem, help)),
        }
    }
    allowed
}

fn ignored(comment: Span, problem: String, help: String) -> Diagnostic {
    Diagnostic::warning("unknown-comment", format!("a `llgraft:` comment has no effect: {problem}"))
        .at(comment, "this comment")
        .with_help(help)
}

/// Any text after the parentheses is for people. An error has the problem and its cure.
fn rule_sets(words: &[u8]) -> Result<Vec<RuleSet>, (String, String)> {
    let list =
        words.strip_prefix(b"allow").and_then(|rest| rest.trim_ascii_start().strip_prefix(b"("));
    let Some(list) = list.and_then(|rest| Some(&rest[..memchr::memchr(b')', rest)?])) else {
        let help = "write `; llgraft: off` or `; llgraft: allow(RULE)`";
        return Err((format!("{} is not known", Quoted(words)), help.into()));
    };
    let rules = |name: &[u8]| {
        str::from_utf8(name).ok().and_then(|name| name.parse().ok()).ok_or_else(|| {
            let help = match nearest(name) {
                Some(known) => format!("did you mean `{known}`?"),
                None => "`llgraft lint --help` lists the rules".into(),
            };
            (format!("there is no rule {}", Quoted(name)), help)
        })
    };
    list.split(|&byte| byte == b',').map(|name| rules(name.trim_ascii())).collect()
}

/// The rule or group whose name has most of its start and its end in common with `name`.
fn nearest(name: &[u8]) -> Option<&'static str> {
    let known =
        Rule::all().iter().map(Rule::name).chain(Group::all().iter().map(|group| group.as_str()));
    let in_common = |known: &&str| {
        let start = known.bytes().zip(name).take_while(|(a, b)| a == *b).count();
        start + known.bytes().rev().zip(name.iter().rev()).take_while(|(a, b)| a == *b).count()
    };
    known.max_by_key(in_common).filter(|known| in_common(known) + 3 >= known.len().max(name.len()))
}
