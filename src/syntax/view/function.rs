//! Functions and their parameters.

use super::attribute::{Attribute, Attributes};
use super::body::Body;
use super::symbol::Symbol;
use super::text::Text;
use super::types::{Type, TypeForm};
use super::value::Value;
use super::variable::symbol_view;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::llvm::keywords;
use crate::syntax::lex::token::Kind;
use crate::syntax::lex::words;
use crate::syntax::parse::ast::{self, SymbolKind};
use crate::syntax::parse::part::{Part, Role};
use crate::syntax::{Key, Module, Sigil, locals, text};

/// A function, defined or declared.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function<'m>(pub(super) Symbol<'m>);

symbol_view!(Function);

/// Each method reads the part of the function that it is asked about, and fails if that part is
/// malformed.
impl<'m> Function<'m> {
    /// Its calling convention as it is written, such as `ptx_kernel` or `cc 71`.
    pub fn calling_convention(&self) -> Result<Option<Attribute<'m>>> {
        let head = self.module().qualifiers(self.before_type())?;
        Ok(calling_convention(self.module(), &head))
    }

    /// The type that it returns.
    pub fn return_type(&self) -> Result<Type<'m>> {
        let span = Span::new(self.return_type_start(), self.entry().head().end());
        Ok(Type::written(self.module(), self.module().parse_type(span)?))
    }

    /// The attributes of its result.
    pub fn return_attributes(&self) -> Result<Attributes<'m>> {
        let (module, head) = (self.module(), self.before_type());
        let mut parts = module.qualifiers(head)?;
        let end = parts.last().map_or(head.start(), |last| last.span.end());
        parts.retain(|part| {
            !is_before_convention(module, part)
                && !words::is_calling_convention(module.text(part.key))
        });
        Attributes::new(module, parts, end)
    }

    /// Its parameters, without `...`.
    pub fn parameters(&self) -> Result<Vec<Parameter<'m>>> {
        let parameters =
            self.module().parse_parameters(self.parens().inside())?.into_iter().enumerate();
        Ok(parameters.map(|(index, entry)| Parameter { function: *self, index, entry }).collect())
    }

    /// Whether its parameters end in `...`.
    pub fn is_variadic(&self) -> bool {
        self.module().ends_in_ellipsis(self.parens())
    }

    /// Its type as IR, such as `i32 (ptr, ...)`. It is written nowhere in the function.
    pub fn spelt_type(&self) -> Result<String> {
        let mut types: Vec<_> =
            self.parameters()?.iter().map(|each| each.ty().to_string()).collect();
        types.extend(self.is_variadic().then(|| "...".into()));
        Ok(format!("{} ({})", self.return_type()?, types.join(", ")))
    }

    /// Its own attributes, those of its groups included. Clauses such as `section` and `align` are
    /// among its [`qualifiers`](Symbol::qualifiers) instead.
    pub fn attributes(&self) -> Result<Attributes<'m>> {
        let (module, tail) = (self.module(), self.entry().tail());
        let mut parts = module.qualifiers(tail)?;
        let is_clause = |part: &Part| match module.text(part.key) {
            b"section" | b"partition" | b"comdat" | b"gc" | b"prefalign" => true,
            b"align" => !module.text(part.span).contains(&b'='),
            _ => part.role != Role::Attribute,
        };
        let before_clauses = parts.iter().take_while(|part| !is_clause(part)).last();
        let end = before_clauses.map_or(tail.start(), |last| last.span.end());
        parts.retain(|part| {
            let word = module.text(part.key);
            let is_before = matches!(word, b"unnamed_addr" | b"local_unnamed_addr" | b"addrspace");
            part.role == Role::Attachment || !is_before && !is_clause(part)
        });
        let mut attributes = Attributes::new(module, parts, end)?;
        attributes.may_have_groups = true;
        Ok(attributes)
    }

    /// The constant after `personality`, `prefix` or `prologue`, whichever `keyword` is.
    pub fn operand(&self, keyword: &str) -> Result<Option<Value<'m>>> {
        let module = self.module();
        let is_it = |part: &&Part| module.text(part.key) == keyword.as_bytes();
        let parts = module.qualifiers(self.entry().tail())?;
        let mut operands = parts.iter().filter(|part| part.role == Role::Operand);
        Ok(operands.find(is_it).map(|part| Value::of_part(module, part)))
    }

    /// Cuts its body into blocks and instructions. A declaration's body has no blocks.
    ///
    /// The module does not keep the result, so a pass holds only the bodies that it is working on.
    pub fn body(&self) -> Result<Body<'m>> {
        Body::read(*self)
    }

    /// The bytes of its body, braces included, which costs no parsing. A declaration has none.
    pub fn body_range(&self) -> Option<std::ops::Range<usize>> {
        self.entry().body().map(Span::range)
    }

    /// The range of its parameters' parentheses.
    pub fn parameters_range(&self) -> std::ops::Range<usize> {
        self.parens().range()
    }

    /// What stands before its name, and what between its parameters and its body. Functions that have the
    /// same text there have the same answers to all that is asked of it.
    #[inline]
    pub(crate) fn head_and_tail(&self) -> [&'m [u8]; 2] {
        [self.entry().head(), self.entry().tail()].map(|span| self.module().text(span))
    }

    /// The number of its calling convention, unless none is written or llgraft does not know it.
    pub(crate) fn convention_number(&self) -> Option<u64> {
        convention_number(self.module(), self.entry().head())
    }

    /// Its parameters, once it is sure that every type and node in its header is defined. A file that is
    /// cut between two entities still balances.
    pub(crate) fn checked_parameters(&self) -> Result<Vec<Parameter<'m>>> {
        let parameters = self.parameters()?;
        for ast::Parameter { ty, attributes, .. } in parameters.iter().map(|each| each.entry) {
            check_types_are_defined(self.module(), ty.span.to(attributes.unwrap_or(ty.span)))?;
        }
        self.check_head_and_tail().map(|()| parameters)
    }

    #[inline]
    pub(crate) fn check_head_and_tail(&self) -> Result<()> {
        let (module, tail) = (self.module(), self.entry().tail());
        check_types_are_defined(module, self.entry().head())?;
        if tail.len() <= 1 {
            return Ok(());
        }
        check_types_are_defined(module, tail)?;
        let mut nodes = module.mentions_in(tail.range(), Sigil::Node);
        let missing = nodes.find(|node| !node.is_defined_in(module, Sigil::Node));
        missing.map_or(Ok(()), |node| Err(module.undefined(node.span())))
    }

    /// The return type ends the head, and no word or attribute before it starts as a type does.
    pub(super) fn return_type_start(&self) -> usize {
        use Kind::*;
        const STARTS: [Kind; 8] =
            [IntegerType, SimpleType, PointerType, TargetType, Local, Braces, Brackets, Angles];
        let (module, head) = (self.module(), self.entry().head());
        let first = module.tokens(head).find(|token| STARTS.contains(&token.kind));
        first.or_else(|| module.tokens(head).last()).map_or(head, |first| first.span).start()
    }

    /// The end of the token after which its calling convention stands or would stand.
    pub(crate) fn before_convention(&self) -> Result<usize> {
        let (module, head) = (self.module(), self.before_type());
        let parts = module.qualifiers(head)?;
        let before = parts.iter().take_while(|part| is_before_convention(module, part)).last();
        Ok(before.map_or(head.start(), |last| last.span.end()))
    }

    pub(super) fn parens(&self) -> Span {
        match self.entry().kind {
            SymbolKind::Function { parameters, .. } => parameters,
            _ => Span::default(),
        }
    }
}

/// `span` holds no values.
#[inline]
fn check_types_are_defined(module: &Module<'_>, span: Span) -> Result<()> {
    if !module.text(span).contains(&b'%') {
        return Ok(());
    }
    let is_missing = |&name: &Span| !module.types.contains_key(&Key::of(module.text(name)));
    locals(module.source, span).find(is_missing).map_or(Ok(()), |name| Err(module.undefined(name)))
}

fn is_before_convention(module: &Module<'_>, part: &Part) -> bool {
    let word = module.text(part.key);
    part.role == Role::Attachment
        || Kind::of_word(word) == Kind::Linkage
        || words::is_symbol_qualifier(word)
}

pub(super) fn calling_convention<'m>(
    module: &'m Module<'m>,
    parts: &[Part],
) -> Option<Attribute<'m>> {
    let part = parts.iter().find(|part| words::is_calling_convention(module.text(part.key)))?;
    Some(Attribute::of_part(module, part))
}

/// The number of the first calling convention in `span`, in any spelling.
pub(super) fn convention_number(module: &Module<'_>, span: Span) -> Option<u64> {
    let mut words = module.tokens(span).map(|token| (token.kind, module.text(token.span)));
    loop {
        match words.next()? {
            (Kind::Word, b"cc") => return text::unsigned(words.next()?.1),
            // LLVM ends the keyword after `cc`, and the number after its digits.
            (Kind::Word, [b'c', b'c', rest @ ..]) => {
                let digits = rest.split(|byte| !byte.is_ascii_digit()).next().unwrap_or(rest);
                return text::unsigned(rest).or(text::decimal(digits));
            }
            (Kind::Word, word) if keywords::convention(word).is_some() => {
                return keywords::convention(word);
            }
            _ => {}
        }
    }
}

/// A function's parameter, with its type, attributes and name.
#[derive(Clone, Copy)]
pub struct Parameter<'m> {
    function: Function<'m>,
    index: usize,
    pub(in crate::syntax) entry: ast::Parameter,
}

view!(Parameter, |this| this.function.module(), this.entry.span());

impl<'m> Parameter<'m> {
    /// Its function.
    pub fn function(&self) -> Function<'m> {
        self.function
    }

    /// Its place in the list, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its name, unescaped and without the `%`. It is empty for one like `%0`.
    pub fn name(&self) -> Text<'m> {
        self.entry.name.and_then(|name| self.module().name(name)).unwrap_or_default().into()
    }

    /// Its type.
    pub fn ty(&self) -> Type<'m> {
        Type::written(self.module(), self.entry.ty)
    }

    /// Its attributes.
    ///
    /// # Errors
    /// If they are malformed.
    pub fn attributes(&self) -> Result<Attributes<'m>> {
        let ast::Parameter { ty, attributes, .. } = self.entry;
        Attributes::written_in(self.module(), attributes.unwrap_or_default(), ty.span)
    }

    /// The `T` of `byval(T)` or `byref(T)`, whichever `keyword` is. Up to LLVM 11 it could be left to the pointee.
    pub(crate) fn passed_type(
        &self,
        attributes: &Attributes<'m>,
        keyword: &str,
    ) -> Result<Option<Type<'m>>> {
        let Some(attribute) = attributes.keyword(keyword) else { return Ok(None) };
        if let Some(written) = attribute.ty()? {
            return Ok(Some(written));
        }
        match self.ty().form()? {
            TypeForm::Pointer { pointee: Some(pointee), .. } => Ok(Some(pointee)),
            _ => Err(Diagnostic::error("syntax", format!("`{keyword}` has no type"))
                .at(attribute.span(), "here")),
        }
    }
}
