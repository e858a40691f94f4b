//! An instruction's text without the names in it. Compilers repeat a few such outlines over and over, so
//! a pass can work each out once.

use crate::base::span::Span;
use crate::syntax::text::{Key, is_name_byte};
use crate::syntax::view::instruction::Instruction;
use crate::syntax::view::local::Local;
use crate::syntax::view::value::Value;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct Outline {
    /// What follows the result's name, without what the holes hold.
    pub text: Vec<u8>,
    /// Each `%name` that is no type, and the number of a `!dbg` node.
    pub holes: Vec<Range<usize>>,
}

impl<'b> Instruction<'b> {
    /// Fills `outline`, unless the instruction has a string, a comment or several lines.
    #[inline]
    pub(crate) fn outline(&self, outline: &mut Outline) -> bool {
        let (module, cut) = (self.module(), self.cut());
        let start = cut.result.end().max(cut.span.start());
        let text = &module.source[start..cut.span.end()];
        outline.text.clear();
        outline.holes.clear();
        if text
            .iter()
            .fold(false, |any, byte| any | matches!(byte, b'"' | b';' | b'/' | b'\n' | b'\r'))
        {
            return false;
        }
        let (mut copied, mut at) = (0, 0);
        while let Some(length) = memchr::memchr2(b'%', b'!', &text[at..]) {
            let sigil = at + length;
            at = sigil
                + 1
                + text[sigil + 1..].iter().take_while(|&&byte| is_name_byte(byte)).count();
            let name = &text[sigil..at];
            let is_number = name.len() > 1 && name[1..].iter().all(u8::is_ascii_digit);
            let is_hole = match name {
                [b'!', ..] => is_number && text[..sigil].ends_with(b"!dbg "),
                [_] | [_, b'0'..=b'9', ..] if !is_number => return false,
                _ => {
                    is_number && !module.has_numbered_types()
                        || !module.types.contains_key(&Key::of(name))
                }
            };
            if is_hole {
                outline.text.extend_from_slice(&text[copied..=sigil]);
                outline.holes.push(start + sigil..start + at);
                copied = at;
            }
        }
        outline.text.extend_from_slice(&text[copied..]);
        true
    }

    /// The local that a hole of its outline names.
    #[inline]
    pub(crate) fn local_at(&self, hole: Range<usize>) -> Option<Local<'b>> {
        self.body.find(&Key::of(&self.module().source[hole]))
    }

    /// The operand that is written in a hole of its outline, unless that is the location.
    #[inline]
    pub(crate) fn operand_at(&self, hole: &Range<usize>) -> Option<Value<'b>> {
        let (module, span) = (self.module(), Span::new(hole.start, hole.end));
        (module.source[hole.start] == b'%').then(|| Value::local_at(module, span))
    }
}

impl crate::syntax::Module<'_> {
    #[inline]
    pub(in crate::syntax) fn has_numbered_types(&self) -> bool {
        *self
            .has_numbered_types
            .get_or_init(|| self.types.keys().any(|key| matches!(key, Key::Numbered(_))))
    }
}
