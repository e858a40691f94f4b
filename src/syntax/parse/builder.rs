//! The actions of `grammar/module.lalrpop`: each records one entity.

use super::ast::{Definition, Symbol, SymbolKind};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::escape;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::Linkage;
use crate::syntax::lex::token::{Kind, Token};
use crate::syntax::module::Module;
use crate::syntax::text::Key;
use std::cell::RefCell;
use std::rc::Rc;

pub(crate) struct Builder<'s> {
    pub module: Module<'s>,
    /// The source of the tokens adds to them too.
    pub symbols: Rc<RefCell<Vec<Symbol>>>,
}

/// A variable from `global` or `constant` on.
pub(crate) struct VariableRest {
    pub keyword: Token,
    pub ty: Span,
    pub value: Option<Span>,
    pub tail: Option<Span>,
}

impl Builder<'_> {
    #[inline]
    fn symbol(&mut self, span: Span, name: Span, linkage: Option<Token>, kind: SymbolKind) {
        let linkage = linkage
            .map_or(Linkage::External, |word| Linkage::from_keyword(self.module.text(word.span)));
        self.symbols.borrow_mut().push(Symbol { span, name, linkage, kind });
    }

    pub fn function(
        &mut self,
        span: Span,
        name: Token,
        linkage: Option<Token>,
        parameters: Token,
        body: Option<Token>,
    ) {
        let body = body.map_or(Span::empty(span.end()), |body| body.span);
        self.symbol(
            span,
            name.span,
            linkage,
            SymbolKind::Function { parameters: parameters.span, body },
        );
    }

    pub fn variable(
        &mut self,
        first: Token,
        linkage: Option<Token>,
        rest: VariableRest,
    ) -> Result<()> {
        let VariableRest { ty, value, tail, .. } = rest;
        let span = first.span.to(tail.or(value).unwrap_or(ty));
        let declared =
            linkage.is_some_and(|word| self.module.text(word.span).starts_with(b"extern"));
        if value.is_none() && !declared {
            return Err(Diagnostic::error("syntax", "a variable has no initializer")
                .at(ty, "a value must follow this type")
                .with_help(
                    "the file may have been cut short; a declaration needs the word `external`",
                ));
        }
        let name = if first.kind == Kind::GlobalDefinition {
            first.span
        } else {
            Span::empty(span.start())
        };
        let value = value.unwrap_or(Span::empty(ty.end()));
        self.symbol(span, name, linkage, SymbolKind::Variable { ty, value });
        Ok(())
    }

    pub fn alias(
        &mut self,
        name: Token,
        linkage: Option<Token>,
        aliasee: Span,
        tail: Option<Span>,
    ) {
        let span = name.span.to(tail.unwrap_or(aliasee));
        self.symbol(span, name.span, linkage, SymbolKind::Alias { target: aliasee });
    }

    pub fn named_type(&mut self, name: Token, value: Span) {
        let key = Key::of(self.module.text(name.span));
        self.module.define_type(key, Definition { span: name.span.to(value), value });
    }

    pub fn comdat(&mut self, name: Token, end: Token) {
        self.module.define_comdat(Key::of(self.module.text(name.span)), name.span.to(end.span));
    }

    pub fn attribute_group(&mut self, start: Token, id: Token, list: Token) {
        let definition = Definition { span: start.span.to(list.span), value: list.span };
        self.module
            .attribute_groups
            .entry(Key::of(self.module.text(id.span)))
            .or_default()
            .push(definition);
    }

    pub fn named_metadata(&mut self, name: Token, list: Token) {
        let definition = Definition { span: name.span.to(list.span), value: list.span };
        let name = escape::unescape(&self.module.text(name.span)[1..]);
        self.module.named_metadata.entry(name).or_default().push(definition);
    }

    pub fn target(&mut self, start: Token, key: Token, value: Token) -> Result<()> {
        match self.module.text(key.span) {
            b"triple" => self.module.triple = Some(value.span),
            b"datalayout" => self.module.datalayout = Some(value.span),
            other => {
                return Err(Diagnostic::error(
                    "syntax",
                    format!("unknown target property {}", Quoted(other)),
                )
                .at(key.span, "expected `triple` or `datalayout`"));
            }
        }
        self.directive(start.span.to(value.span));
        Ok(())
    }

    pub fn use_list_order(&mut self, start: Token, end: Token) {
        self.module.use_list_orders.push(start.span.to(end.span));
    }

    pub fn directive(&mut self, span: Span) {
        self.module.directives.push(span);
    }
}
