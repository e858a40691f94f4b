//! Details of the text that change no meaning, but that some version of LLVM refuses.

use super::body::Body;
use super::instruction::Instruction;
use super::types::Type;
use super::value::Value;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::lex::scan::{CodeFilter, node_header};
use crate::syntax::lex::token::{Kind, Token};
use crate::syntax::parse::ast::{self, Shape, ValueForm};
use crate::syntax::parse::part::Role;
use crate::syntax::{Module, Term};
use memchr::memmem;

impl Module<'_> {
    /// How many commas stand in `gap`, which holds nothing else but blanks and comments.
    #[inline]
    pub(crate) fn commas_in(&self, gap: Span) -> usize {
        match self.text(gap) {
            b"" | b" " => 0,
            b", " => 1,
            _ => self.tokens(gap).filter(|token| token.kind == Kind::Comma).count(),
        }
    }

    /// Whether a `*` stands before any `ptr`, which makes LLVM 15 read typed pointers.
    pub(crate) fn starts_with_typed_pointer(&self) -> bool {
        let mut filter = CodeFilter::new(self.source, self.whole());
        let first_star =
            memchr::memchr_iter(b'*', self.source).find(|&at| filter.code_at_or_after(at) == at);
        first_star.is_some_and(|star| {
            !self.has_opaque_pointers()
                || !self.uses_opaque_pointers(&[Span::new(star, self.source.len())])
        })
    }

    /// Where the first `/* */` comment starts.
    pub(crate) fn first_block_comment(&self) -> Option<Span> {
        let mut filter = CodeFilter::new(self.source, self.whole());
        // The byte before a comment is code, or the end of a string or of another comment.
        let is_comment = |&at: &usize| at == 0 || filter.code_at_or_after(at - 1) == at - 1;
        let starts = memmem::find_iter(self.source, b"/*");
        starts
            .filter(|&at| at == 0 || self.source[at - 1] != b'"')
            .find(is_comment)
            .map(|at| Span::new(at, at + 2))
    }

    /// Each numbered node in order: its id, where it is defined, and its name if it is specialized. This
    /// does not look for their ends.
    pub(crate) fn node_starts(&self) -> impl Iterator<Item = (u32, usize, Option<&[u8]>)> {
        self.nodes.ids().filter_map(|id| {
            let start = self.nodes.start(id)?;
            let name = match node_header(&self.source[start..]) {
                Some((_, opener)) => {
                    self.source[start..start + opener].rsplit(|&byte| byte == b'!').next()
                }
                None => self.node(id)?.kind().map(str::as_bytes),
            };
            Some((id, start, name.filter(|name| !name.is_empty())))
        })
    }

    pub(crate) fn first_token(&self, span: Span) -> Span {
        self.tokens(span).next().map_or(span, |first| first.span)
    }

    /// The token at `place` within `span`.
    pub(crate) fn word_at(&self, span: Span, place: usize) -> &str {
        self.tokens(span).nth(place).map_or("", |token| self.word(token.span))
    }
}

impl super::function::Function<'_> {
    /// A quick test that must hold for it to have an `addrspace`.
    #[inline]
    pub(crate) fn may_name_space(&self) -> bool {
        self.module().text(self.entry().tail()).windows(5).any(|word| word == b"space")
    }
}

impl super::metadata::Node<'_> {
    /// A quick test that must hold for `has_old_spelling` to.
    #[inline]
    pub(crate) fn may_have_old_spelling(&self) -> bool {
        self.is_tuple() && self.group.start() - self.span().start() > "!0=metadata".len()
    }
}

impl<'m> super::entity::Directive<'m> {
    /// What the braces of a `uselistorder` hold.
    pub(crate) fn order_terms(&self) -> Vec<Term<'m>> {
        let braces =
            self.module().tokens(self.span()).last().filter(|last| last.kind == Kind::Braces);
        braces.map_or(Vec::new(), |braces| self.module().terms(braces.span))
    }

    /// The value of a `uselistorder`, with its type.
    pub(crate) fn ordered_value(&self) -> Result<Value<'m>> {
        let tokens = Vec::from_iter(self.module().tokens(self.span()));
        match tokens[..] {
            [_, ty, block, _, _] if self.module().text(ty.span) == b"label" => {
                Ok(Value { ty: Some(ast::Type::new(Shape::Simple, ty.span)), ..self.name(block) })
            }
            [word, .., comma, _] => Value::parse(self.module(), word.span.until(comma.span)),
            _ => Value::parse(self.module(), self.span()),
        }
    }

    /// The function and the block of a `uselistorder_bb`.
    pub(crate) fn ordered_block(&self) -> Option<(Value<'m>, Value<'m>)> {
        let mut tokens = self.module().tokens(self.span());
        Some((self.name(tokens.nth(1)?), self.name(tokens.nth(1)?)))
    }

    fn name(&self, token: Token) -> Value<'m> {
        let form = if token.kind == Kind::Global { ValueForm::Global } else { ValueForm::Local };
        Value { module: self.module(), ty: None, value: ast::Value::new(form, token.span) }
    }

    /// Whether `module asm` has parentheses or several strings, as from LLVM 23.
    pub(crate) fn has_options(&self) -> bool {
        self.module().tokens(self.span()).count() > 3
    }
}

impl<'m> Type<'m> {
    /// Its word, if it is written as one and is no name.
    #[inline]
    pub(crate) fn word(&self) -> Option<&'m [u8]> {
        let ty = self.as_written()?;
        let is_word = matches!(ty.shape, Shape::Integer | Shape::Simple | Shape::OpaquePointer);
        (is_word && ty.address_space.is_empty()).then(|| self.module().text(ty.span))
    }

    /// What the parentheses after its `addrspace` hold.
    pub(crate) fn space_terms(&self) -> Option<Vec<Term<'m>>> {
        let parens = self.as_written()?.address_space;
        (!parens.is_empty()).then(|| self.module().terms(parens))
    }

    /// The words around the length of an array or a vector: `x`, or `vscale`, `x` and `x`.
    pub(crate) fn length_words(&self) -> Vec<&'m str> {
        let (module, inside) = (self.module(), self.span().unwrap_or_default().inside());
        let words =
            module.tokens(inside).take(4).map(|token| (token.kind, module.word(token.span)));
        let mut before_length = true;
        let mut found = Vec::new();
        for (kind, word) in words {
            match kind {
                Kind::Integer => before_length = false,
                _ if before_length => found.push(word),
                _ => return [found, vec![word]].concat(),
            }
        }
        found
    }

    /// The first name or attribute among the parameters of a function type, which may have none.
    pub(crate) fn decorated_parameter(&self) -> Option<Span> {
        let parens = self.module().tokens(self.span()?).last()?.span;
        let parameters = self.module().parse_parameters(parens.inside()).ok()?;
        parameters.iter().find_map(|each| each.attributes.or(each.name))
    }
}

impl Instruction<'_> {
    /// The words after its opcode, outside any brackets, that the grammar does not reserve.
    pub(crate) fn open_words(&self) -> impl Iterator<Item = Span> {
        let tokens = self.module().tokens(self.cut().operands());
        tokens.filter(|token| token.kind == Kind::Word).map(|token| token.span)
    }

    /// Whether a call's arguments end in `...`.
    #[inline]
    pub(crate) fn forwards_arguments(&self) -> bool {
        let list = self.with_role(Role::ArgumentList).ok().and_then(|mut lists| lists.next());
        list.is_some_and(|list| {
            let inside = self.module().text(list.span.inside()).trim_ascii_end();
            inside.ends_with(b"...") && self.module().ends_in_ellipsis(list.span)
        })
    }

    /// The word after `unwind to`, which should be `caller`.
    pub(crate) fn word_after_unwind_to(&self) -> Option<Span> {
        let mut rest = self.module().tokens(self.span()).skip_while(|token| token.kind != Kind::To);
        Some(rest.nth(1)?.span)
    }
}

impl Body<'_> {
    /// Whether two of its locals have one name.
    pub(crate) fn has_redefinition(&self) -> bool {
        self.names().redefinition.is_some()
    }
}
