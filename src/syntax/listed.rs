//! Walks named metadata that may list a hundred thousand nodes, all alike but for one name.

use super::module::Module;
use super::text::{decimal, plain_name_after};
use super::token::{Kind, Token};
use super::{Function, Metadata, MetadataForm, Opcode, Symbol, errors};
use crate::base::diagnostic::Result;
use crate::base::span::Span;

/// The text of a definition from its id on, around the name that the node starts with, and what the
/// node was found to say.
struct Pattern<'s, T> {
    before: &'s [u8],
    after: &'s [u8],
    summary: T,
}

impl<'s> Module<'s> {
    /// Where each node that `!name` lists is written.
    fn list_entries(&self, name: &str) -> Result<Vec<Span>> {
        let mut nodes = Vec::new();
        for list in self.named_metadata().filter(|list| list.name() == name) {
            let before = nodes.len();
            if self.push_plain_ids(list.braces().inside(), &mut nodes).is_some() {
                continue;
            }
            nodes.truncate(before);
            for entry in list.operands()? {
                match (entry.form()?, entry.span()) {
                    (MetadataForm::Node(_), span) => nodes.push(span),
                    (MetadataForm::Null, _) => {}
                    (_, span) => {
                        return Err(errors::unexpected(
                            self.source,
                            Token { kind: Kind::Word, span },
                        ));
                    }
                }
            }
        }
        Ok(nodes)
    }

    /// Reads `!0, !1, !2` as LLVM prints it, and nothing else.
    fn push_plain_ids(&self, inside: Span, nodes: &mut Vec<Span>) -> Option<()> {
        let mut rest = self.text(inside);
        loop {
            let digits =
                rest.strip_prefix(b"!")?.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let start = inside.end() - rest.len();
            nodes.push((digits > 0).then_some(Span::new(start, start + 1 + digits))?);
            match &rest[1 + digits..] {
                [] => return Some(()),
                after => rest = after.strip_prefix(b", ")?,
            }
        }
    }

    /// The entries of `!list` whose nodes start with a function, each with that function.
    pub(crate) fn listed_functions(&self, list: &str) -> Result<Vec<(Function<'_>, Metadata<'_>)>> {
        let mut found = Vec::new();
        self.for_each_listed(list, |_| (), |function, entry, ()| found.push((function, entry)))?;
        Ok(found)
    }

    /// Calls `visit` on each of those. `summarize` sees all of a node but its function, so it is not run
    /// again for a node that differs only there.
    pub(crate) fn for_each_listed<'m, T: Copy>(
        &'m self,
        list: &str,
        summarize: impl Fn(&[Metadata<'m>]) -> T,
        mut visit: impl FnMut(Function<'m>, Metadata<'m>, T),
    ) -> Result<()> {
        const PATTERNS: usize = 4;
        let (mut patterns, mut previous) = (Vec::<Pattern<'s, T>>::new(), 0);
        for node in self.list_entries(list)? {
            let (start, entry) = (self.after_id(node), Metadata::node_at(self, node));
            let known = start.and_then(|start| {
                patterns.iter().find_map(|pattern| {
                    Some((pattern.name_at(self.source, start)?, pattern.summary))
                })
            });
            let (name, summary) = match known {
                Some(known) => known,
                None => {
                    let Some(tuple) = entry.tuple()? else { continue };
                    let Some(first) = tuple.operands.first().and_then(Metadata::value) else {
                        continue;
                    };
                    let Some(name) = first.without(&[Opcode::BitCast])?.symbol_span() else {
                        continue;
                    };
                    let summary = summarize(&tuple.operands[1..]);
                    if let Some(start) = start {
                        let before = &self.source[start..=name.start()];
                        let pattern = Pattern {
                            before,
                            after: &self.source[name.end()..tuple.node.span().end()],
                            summary,
                        };
                        if pattern.name_at(self.source, start) == Some(name) {
                            patterns.truncate(PATTERNS - 1);
                            patterns.insert(0, pattern);
                        }
                    }
                    (name, summary)
                }
            };
            // Lists mostly follow the file's order, and a comparison is cheaper than a lookup.
            let is_next = self.symbols.get(previous + 1).is_some_and(|next| {
                next.body().is_some()
                    && self.text(next.name) == self.text(name)
                    && self.name(name).is_some()
            });
            previous = if is_next { previous + 1 } else { self.resolve_defined(name)? };
            if let Some(function) = Symbol::new(self, previous).as_function() {
                visit(function, entry, summary);
            }
        }
        Ok(())
    }

    /// The offset after the `!N` that defines `node`.
    #[inline]
    fn after_id(&self, node: Span) -> Option<usize> {
        let id = decimal(self.text(node).strip_prefix(b"!")?)?;
        let digits = self.nodes.start(id.try_into().ok()?)? + 1;
        Some(digits + self.source[digits..].iter().take_while(|byte| byte.is_ascii_digit()).count())
    }
}

impl<T> Pattern<'_, T> {
    /// The `@name` in the text at `start`, if it needs no quotes and the rest is this pattern.
    #[inline]
    fn name_at(&self, source: &[u8], start: usize) -> Option<Span> {
        plain_name_after(source, start, self.before)
            .filter(|name| source[name.end()..].starts_with(self.after))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use proptest::prelude::*;

    fn node() -> impl Strategy<Value = String> {
        let name = "@(a|b|ab|v|0|\"a\"|\"0\"|missing)";
        let form = prop::sample::select(vec![
            "ptr #",
            "ptr #, i32 1",
            "ptr #, i32 0",
            "ptr#,i32 1",
            "i8* bitcast (i32* # to i8*), i32 1",
            "null, ptr #",
        ]);
        (name, form).prop_map(|(name, form)| form.replace('#', &name))
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn patterns_find_what_parsing_each_node_finds(nodes in prop::collection::vec(node(), 0..12), comma in ", ?") {
            let symbols = ["a", "b", "ab", "0", "\"0\""].map(|name| format!("define void @{name}() {{}}\n")).concat();
            let ids: Vec<_> = (0..nodes.len()).map(|id| format!("!{id}")).collect();
            let definitions: String = ids.iter().zip(&nodes).map(|(id, node)| format!("{id} = !{{{node}}}\n")).collect();
            let text = format!("{symbols}@v = global i8 0\n!list = !{{{}}}\n{definitions}", ids.join(&comma));
            let module = Module::parse(text.as_bytes()).unwrap();
            let summarize = |rest: &[Metadata<'_>]| rest.first().and_then(Metadata::unsigned);

            let mut fast = Vec::new();
            let outcome = module.for_each_listed("list", summarize, |function, entry, summary| fast.push((function, entry.span(), summary)));
            let (mut plain, mut is_defined) = (Vec::new(), true);
            for entry in module.named_metadata().next().unwrap().operands().unwrap() {
                let operands = entry.tuple().unwrap().unwrap().operands;
                let Some(first) = operands[0].value() else { continue };
                let Some(symbol) = first.without_pointer_casts().symbol() else {
                    is_defined = false;
                    break;
                };
                plain.extend(symbol.as_function().map(|function| (function, entry.span(), summarize(&operands[1..]))));
            }
            prop_assert_eq!((fast, outcome.is_ok()), (plain, is_defined));
        }
    }
}
