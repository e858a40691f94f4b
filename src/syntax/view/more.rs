//! Facts that lie in tokens: the strings that may hold a name, and the number of a convention.

use super::attribute::Attribute;
use super::entity::Directive;
use super::symbol::Symbol;
use super::text::Text;
use crate::base::span::Span;
use crate::syntax::text;
use crate::syntax::token::Kind;

impl<'m> Symbol<'m> {
    /// The text of each inline assembly in its body, also in instructions that cannot be read.
    pub(crate) fn assembly(&self) -> Vec<(Span, Text<'m>)> {
        let module = self.module;
        let may_have = |body: &Span| memchr::memmem::find(module.text(*body), b"asm").is_some();
        let body = self.entry().body().filter(may_have);
        let mut tokens = body.into_iter().flat_map(|body| module.tokens(body.inside()));
        let strings = std::iter::from_fn(|| {
            tokens.find(|token| module.text(token.span) == b"asm")?;
            tokens.find(|token| token.kind == Kind::String)
        });
        strings.map(|token| (token.span, module.string(token.span).into())).collect()
    }
}

impl<'m> Directive<'m> {
    /// The name in a summary's entry `gv: (name: "f", ...)`.
    pub(crate) fn summarized_name(&self) -> Option<Text<'m>> {
        let fields = self.module.tokens(self.span).find(|token| token.kind == Kind::Parens)?;
        let mut tokens = self.module.tokens(fields.span.inside());
        tokens.next().filter(|key| self.module.text(key.span).starts_with(b"name"))?;
        let name = tokens.find(|token| token.kind == Kind::String)?;
        Some(self.module.string(name.span).into())
    }
}

impl<'m> Attribute<'m> {
    /// The string in `key("string")`, unescaped.
    pub(crate) fn string_argument(&self) -> Option<Text<'m>> {
        let first = self.module().tokens(self.written_value()?.inside()).next()?;
        (first.kind == Kind::String).then(|| self.module().string(first.span).into())
    }

    /// The number of a calling convention that is written `cc 91` or `cc91`.
    pub(crate) fn convention_number(&self) -> Option<u64> {
        self.text().starts_with(b"cc").then_some(())?;
        let last = self.module().text(self.module().tokens(self.span()).last()?.span);
        text::unsigned(last.strip_prefix(b"cc").unwrap_or(last))
    }
}
