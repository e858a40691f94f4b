//! Facts about a function that take more than its own entry in the AST.

use super::ast::{Parameter, Symbol, SymbolKind, Type};
use super::module::{Module, SymbolId};
use super::text::{self, skip_trivia};
use super::token::Kind;
use super::{Attributes, Function, mentions};
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;

impl Module<'_> {
    pub(crate) fn function_named(&self, name: &[u8]) -> Result<SymbolId> {
        let function = self.symbol_named(name).filter(|&id| self.symbols[id].is_function());
        function.ok_or_else(|| {
            Diagnostic::error(
                "no-such-function",
                format!("the module has no function {}", Quoted(name)),
            )
        })
    }

    pub(crate) fn return_type(&self, function: &Symbol) -> Result<Type> {
        self.parse_type(Span::new(self.return_type_start(function), function.head().end()))
    }

    /// The return type ends the head, and no word or attribute before it starts as a type does.
    pub(super) fn return_type_start(&self, function: &Symbol) -> usize {
        let head = function.head();
        let starts_type = |kind| {
            use Kind::*;
            matches!(
                kind,
                IntegerType
                    | SimpleType
                    | PointerType
                    | TargetType
                    | Local
                    | Braces
                    | Brackets
                    | Angles
            )
        };
        let first = self
            .tokens(head)
            .find(|token| starts_type(token.kind))
            .or_else(|| self.tokens(head).last());
        first.map_or(head, |first| first.span).start()
    }

    /// The number of the calling convention, for `cc N` and for the words of GPU kernels. Every
    /// function is asked this, so it parses nothing.
    pub(crate) fn convention_number(&self, function: &Symbol) -> Option<u64> {
        let mut head = self.tokens(function.head());
        loop {
            let token = head.next()?;
            match (token.kind, self.text(token.span)) {
                (Kind::Word, b"ptx_kernel") => return Some(71),
                (Kind::Word, b"spir_kernel") => return Some(76),
                (Kind::Word, b"amdgpu_kernel") => return Some(91),
                (Kind::Word, b"cc") => return text::unsigned(self.text(head.next()?.span)),
                // LLVM ends the keyword after `cc`, and the number after its digits.
                (Kind::Word, [b'c', b'c', rest @ ..]) => {
                    let digits = rest.split(|byte| !byte.is_ascii_digit()).next().unwrap_or(rest);
                    return text::unsigned(rest).or(text::decimal(digits));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn is_exported_from_dll(&self, function: &Symbol) -> bool {
        self.tokens(function.head()).any(|token| self.text(token.span) == b"dllexport")
    }

    /// The `T` of `byval(T)` or `byref(T)`. Up to LLVM 11 it could be left to the pointee.
    pub(crate) fn passed_type(
        &self,
        parameter: &Parameter,
        attributes: &Attributes<'_>,
        word: &str,
    ) -> Result<Option<Type>> {
        let Some(attribute) = attributes.word(word) else { return Ok(None) };
        let written =
            attribute.value.filter(|value| self.source[value.start()] == b'(').map(Span::inside);
        let ty = written.or(self.resolve_type(parameter.ty)?.pointee());
        let missing = || {
            Diagnostic::error("syntax", format!("`{word}` has no type")).at(attribute.span, "here")
        };
        self.parse_type(ty.ok_or_else(missing)?).map(Some)
    }

    /// With the function's `#N` groups spelt out.
    pub(crate) fn function_attributes(&self, function: &Symbol) -> Result<Attributes<'_>> {
        Function::attributes_of(self, function)
    }

    /// The symbols that are named other than as a callee, in metadata or in a used list.
    pub(crate) fn address_taken(&self) -> Set<SymbolId> {
        let is_used_list = |symbol: &Symbol| {
            matches!(self.name(symbol.name).as_deref(), Some(b"llvm.used" | b"llvm.compiler.used"))
        };
        let users = self.symbols.iter().filter(|symbol| !is_used_list(symbol));
        let taken = users.flat_map(|user| {
            let may_call = matches!(user.kind, SymbolKind::Function { .. });
            let is_callee = move |name: Span| {
                may_call && self.source.get(skip_trivia(self.source, name.end())) == Some(&b'(')
            };
            mentions(self.source, user.after_name(), b'@').filter(move |name| !is_callee(name.span))
        });
        taken.filter_map(|name| self.resolve(name.span)).collect()
    }
}
