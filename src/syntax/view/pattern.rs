//! An instruction's text without what tells it from its like: its locals and its location.

use super::instruction::Instruction;
use super::metadata::Metadata;
use super::value::Value;
use crate::base::span::Span;
use crate::syntax::Module;
use crate::syntax::parse::ast::{self, ValueForm};
use crate::syntax::text::{Key, is_name_byte};

/// It is found without parsing, so a hole may lie in a string or a comment. Two instructions with one
/// text differ only in their holes.
#[derive(Default)]
pub(crate) struct Pattern<'m> {
    pub text: Vec<u8>,
    /// Each `%name` that no type has.
    pub locals: Vec<Value<'m>>,
    /// The `!7` of `!dbg !7`.
    pub location: Option<Metadata<'m>>,
}

impl<'m> Pattern<'m> {
    /// Gives whether the instruction has one, which it has not if a name is in quotes.
    #[inline]
    pub fn read(&mut self, instruction: Instruction<'m>) -> bool {
        let (module, cut) = (instruction.module(), instruction.cut());
        let (source, end) = (&module.source[..cut.span.end()], cut.span.end());
        let hole = |form, span| Value { module, ty: None, value: ast::Value::new(form, span) };
        self.text.clear();
        self.locals.clear();
        self.location = None;
        let mut copied = cut.result.end().max(cut.span.start());
        let mut at = copied;
        while let Some(length) = memchr::memchr2(b'%', b'!', &source[at..]) {
            let is_local = source[at + length] == b'%';
            at += length;
            if !is_local {
                let is_location = source[at..].starts_with(b"!dbg !") && self.location.is_none();
                at += if is_location { "!dbg ".len() } else { 1 };
                if !is_location {
                    continue;
                }
            }
            let rest = &source[at + 1..];
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let letters = rest[digits..].iter().take_while(|&&byte| is_name_byte(byte)).count();
            if (digits == 0) == (letters == 0) || !is_local && digits == 0 {
                return false;
            }
            let name = Span::new(at, at + 1 + digits + letters);
            at = name.end();
            if !is_local {
                self.location = Some(Metadata::of_value(hole(ValueForm::Node, name)));
            } else if names_type(module, name, digits > 0) {
                continue;
            } else {
                self.locals.push(hole(ValueForm::Local, name));
            }
            self.text.extend_from_slice(&source[copied..=name.start()]);
            copied = at;
        }
        self.text.extend_from_slice(&source[copied..end]);
        true
    }
}

#[inline]
fn names_type(module: &Module<'_>, name: Span, is_number: bool) -> bool {
    (!is_number || module.has_numbered_types())
        && module.types.contains_key(&Key::of(module.text(name)))
}
