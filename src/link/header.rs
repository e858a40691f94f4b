//! What the symbol that wins takes over from its namesakes: it may promise no more than any of them.

use crate::base::diagnostic::Result;
use crate::base::lines::end_of_blanks;
use crate::base::span::Span;
use crate::edit::splice::Splices;
use crate::syntax::{Attribute, Linkage, Symbol};

pub(super) fn merge(
    winner: Symbol<'_>,
    namesakes: &[Symbol<'_>],
    splices: &mut Splices,
) -> Result<()> {
    let words = namesakes.iter().map(Symbol::qualifiers).collect::<Result<Vec<_>>>()?;
    let own = winner.qualifiers()?;

    let visibility = ["hidden", "protected"]
        .into_iter()
        .find(|word| words.iter().any(|it| find(it, &[word]).is_some()));
    if let Some(visibility) = visibility.filter(|word| find(&own, &[word]).is_none()) {
        let (linkage, first) = winner.written_linkage()?;
        let before = find(&own, &["dso_local", "dso_preemptable"]).map(|it| it.span()).or(linkage);
        splices.push(match (find(&own, &["default", "protected"]), before) {
            (Some(old), _) => (old.span(), visibility.into()),
            (None, Some(before)) => (Span::empty(before.end()), format!(" {visibility}").into()),
            (None, None) => (Span::empty(first), format!("{visibility} ").into()),
        });
    }

    const UNNAMED: [&str; 2] = ["unnamed_addr", "local_unnamed_addr"];
    if let Some(unnamed) = find(&own, &UNNAMED) {
        if words.iter().any(|it| find(it, &UNNAMED).is_none()) {
            let end = end_of_blanks(winner.module().source, unnamed.span().end());
            splices.push((Span::new(unnamed.span().start(), end), Vec::new()));
        } else if words.iter().any(|it| find(it, &UNNAMED[1..]).is_some()) {
            splices.push((unnamed.span(), UNNAMED[1].into()));
        }
    }

    let is_mutable = |it: &Symbol<'_>| it.as_variable().is_some_and(|it| !it.is_constant());
    if !winner.is_definition() && namesakes.iter().any(is_mutable) {
        splices.extend(find(&own, &["constant"]).map(|word| (word.span(), "global".into())));
    }

    if let Some(variable) = winner.as_variable().filter(|it| it.linkage() == Linkage::Common) {
        let common = namesakes.iter().zip(&words).filter(|(it, _)| it.linkage() == Linkage::Common);
        let align = common.filter_map(|(_, words)| find(words, &["align"])?.number()).max();
        match (align, find(&own, &["align"])) {
            (Some(align), Some(old)) if old.number() != Some(align) => {
                splices.push((old.span(), format!("align {align}").into()));
            }
            (Some(align), None) => {
                let end = variable.type_and_value().1.end();
                splices.push((Span::empty(end), format!(", align {align}").into()));
            }
            _ => {}
        }
    }
    Ok(())
}

fn find<'m>(words: &[Attribute<'m>], keywords: &[&str]) -> Option<Attribute<'m>> {
    words
        .iter()
        .copied()
        .find(|word| !word.is_string() && keywords.iter().any(|it| word.key() == *it))
}
