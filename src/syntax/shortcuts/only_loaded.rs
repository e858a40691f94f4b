//! Sees from the text alone that a pointer parameter is only read, as most `byval` ones are.

use crate::Map;
use crate::base::span::Span;
use crate::syntax::locals;
use crate::syntax::text::{Key, is_name_byte};
use crate::syntax::view::function::Parameter;

const LONGEST_LINE: usize = 512;

enum Use<'s> {
    /// With the text of the type, and of any flags before it.
    Load(&'s [u8]),
    DebugRecord,
    /// With the name of the result.
    Offset(&'s [u8]),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Seen {
    #[default]
    Never,
    Used,
    AsPointer,
}

/// What has been seen of each local.
#[derive(Default)]
struct Locals<'s> {
    /// By number. Compilers count from 0, and leave no gaps.
    numbered: Vec<Seen>,
    others: Map<Key<'s>, Seen>,
}

impl<'s> Locals<'s> {
    #[inline(always)]
    fn of(&mut self, name: &'s [u8]) -> &mut Seen {
        match Key::of(name) {
            Key::Numbered(number) if number < self.numbered.len() as u64 => {
                &mut self.numbered[number as usize]
            }
            key => self.others.entry(key).or_default(),
        }
    }
}

impl Parameter<'_> {
    /// Whether its only uses, through any `getelementptr`s, are loads of types whose text `is_wanted`.
    /// It is `false` too where they are not spelt as LLVM prints them. This takes a fraction of the
    /// time of following the uses.
    pub(crate) fn is_plainly_only_loaded(&self, is_wanted: impl Fn(&[u8]) -> bool) -> bool {
        let source = self.module().source;
        let (Some(name), Some(body)) = (self.entry.name, self.function().entry().body()) else {
            return false;
        };
        let mut seen = Locals { numbered: vec![Seen::Never; body.len() / 16], ..Locals::default() };
        *seen.of(&source[name]) = Seen::AsPointer;
        let mut uses =
            locals(source, body).filter(|name| !matches!(source[name.end()..], [b' ', b'=', ..]));
        uses.all(|mention| {
            let local = seen.of(&source[mention]);
            if *local != Seen::AsPointer {
                *local = Seen::Used;
                return true;
            }
            match use_at(source, mention) {
                Some(Use::Load(ty)) => is_wanted(ty),
                Some(Use::DebugRecord) => true,
                // A use that stands before the definition has not been looked at.
                Some(Use::Offset(result)) => {
                    std::mem::replace(seen.of(result), Seen::AsPointer) == Seen::Never
                }
                None => false,
            }
        })
    }
}

/// Knows `%r = load T, ptr %p`, the same with `getelementptr`, and `#dbg_...(ptr %p`, each at the start
/// of a line.
fn use_at(source: &[u8], mention: Span) -> Option<Use<'_>> {
    let before = &source[mention.start().saturating_sub(LONGEST_LINE)..mention.start()];
    let line = before[memchr::memrchr(b'\n', before)?..].trim_ascii_start();
    if let Some(record) = line.strip_prefix(b"#dbg_") {
        let rest = &record[memchr::memchr(b'(', record)?..];
        return (rest == b"(ptr ").then_some(Use::DebugRecord);
    }
    let length =
        1 + line.strip_prefix(b"%")?.iter().take_while(|&&byte| is_name_byte(byte)).count();
    let (result, rest) = line.split_at(length);
    let (head, after_type) = rest.split_at(memchr::memchr(b',', rest)?);
    match after_type {
        b", ptr " if head.starts_with(b" = getelementptr ") => Some(Use::Offset(result)),
        b", ptr " => head.strip_prefix(b" = load ").map(Use::Load),
        _ => None,
    }
}
