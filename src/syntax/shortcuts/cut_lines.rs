//! A shortcut for `cut.rs`: compilers write one instruction to a line, and such a line needs no tokens.
//!
//! A few beginnings, such as `%name =`, can stand nowhere but at the start of an item. They divide a
//! body into stretches. A stretch that is one line, in which no other item could start, is taken whole.
//! Any other is read token by token. If a beginning lay within a string or a comment, the stretch
//! before it cannot be read, and the shortcut gives up.

use crate::base::lines::{end_of_blanks, end_of_line};
use crate::base::span::Span;
use crate::llvm::Opcode;
use crate::syntax::lex::scan::{dull_line_end, plain_line_end};
use crate::syntax::parse::cut::{Cutter, InstructionCut};
use crate::syntax::text::is_name_byte;
use fearless_simd::{Level, Simd, dispatch};

#[derive(Clone, Copy)]
enum Item {
    Label(Span),
    Instruction(InstructionCut),
    DebugRecord(Span),
    /// A skim leaves it out.
    Dull,
}

enum Line {
    /// It holds this item and nothing else. Its code ends at the offset.
    Whole(Item, usize),
    StartsItem,
    Unsure,
}

/// What has been seen since the last beginning.
enum Stretch {
    Empty,
    Whole(usize, Item),
    From(usize),
}

pub(in crate::syntax) fn read(cutter: &mut Cutter<'_>, source: &[u8], inside: Span) -> Option<()> {
    dispatch!(Level::new(), simd => read_with::<_, false>(simd, cutter, source, inside))
}

/// As `read`, but leaves out dull lines.
pub(in crate::syntax) fn skim(cutter: &mut Cutter<'_>, source: &[u8], inside: Span) -> Option<()> {
    dispatch!(Level::new(), simd => read_with::<_, true>(simd, cutter, source, inside))?;
    // A line that was left out could have ended the entry block, which matters to an `alloca`.
    let mut later =
        cutter.cuts.instructions.iter().skip(cutter.before_first_gap.unwrap_or(usize::MAX));
    later.all(|instruction| instruction.opcode != Opcode::Alloca).then_some(())
}

#[inline(always)]
fn read_with<S: Simd, const SKIMS: bool>(
    simd: S,
    cutter: &mut Cutter<'_>,
    source: &[u8],
    inside: Span,
) -> Option<()> {
    let text = &source[..inside.end()];
    let (mut at, mut stretch) = (inside.start(), Stretch::Empty);
    loop {
        at += text[at..]
            .iter()
            .take_while(|byte| matches!(byte, b' ' | b'\n' | b'\t' | b'\r'))
            .count();
        match text.get(at) {
            None => return finish(cutter, stretch, at),
            Some(b';') => {
                at = end_of_line(text, at);
                continue;
            }
            Some(_) => {}
        }
        let start = at;
        let found = match if SKIMS { dull_line_end(simd, source, start) } else { None } {
            Some(end) if end < text.len() => Line::Whole(Item::Dull, end),
            _ => line(simd, source, start, text.len()),
        };
        (stretch, at) = match (found, stretch) {
            (Line::Whole(item, end), before) => {
                finish(cutter, before, start)?;
                (Stretch::Whole(start, item), end)
            }
            (Line::StartsItem, before) | (Line::Unsure, before @ Stretch::Empty) => {
                finish(cutter, before, start)?;
                (Stretch::From(start), end_of_line(text, start))
            }
            (Line::Unsure, Stretch::Whole(from, _) | Stretch::From(from)) => {
                (Stretch::From(from), end_of_line(text, start))
            }
        };
    }
}

#[inline(always)]
fn finish(cutter: &mut Cutter<'_>, stretch: Stretch, end: usize) -> Option<()> {
    match stretch {
        Stretch::Empty => {}
        Stretch::Whole(_, Item::Label(label)) => cutter.push_label(label),
        Stretch::Whole(_, Item::Instruction(instruction)) => cutter.push_instruction(instruction),
        Stretch::Whole(_, Item::DebugRecord(span)) => cutter.push_debug_record(span),
        Stretch::Whole(_, Item::Dull) => cutter.leave_gap(),
        Stretch::From(start) => cutter.read_tokens(Span::new(start, end)).ok()?,
    }
    Some(())
}

/// `source` goes on past the body's `limit`, where its closing brace is.
#[inline(always)]
fn line<S: Simd>(simd: S, source: &[u8], start: usize, limit: usize) -> Line {
    let name_from = |at: usize| {
        Span::new(at, at + source[at..].iter().take_while(|&&byte| is_name_byte(byte)).count())
    };
    let (result, mut word) = match source[start] {
        b'%' => {
            let name = name_from(start + 1);
            // `%0add = ` would be a number and a word.
            let is_one_token =
                !source[start + 1].is_ascii_digit() || source[name].iter().all(u8::is_ascii_digit);
            if name.is_empty() || !is_one_token || !source[name.end()..].starts_with(b" = ") {
                return Line::Unsure;
            }
            (Span::new(start, name.end()), name_from(name.end() + " = ".len()))
        }
        b'#' if source[start..].starts_with(b"#dbg_") => {
            let letters = source[start + 1..].iter();
            let parens =
                start + 1 + letters.take_while(|byte| matches!(byte, b'a'..=b'z' | b'_')).count();
            let end = code_end(simd, source, parens, limit)
                .filter(|&end| source[parens] == b'(' && source[end - 1] == b')');
            return end.map_or(Line::StartsItem, |end| {
                Line::Whole(Item::DebugRecord(Span::new(start, end)), end)
            });
        }
        _ => (Span::default(), name_from(start)),
    };
    if result.is_empty() && source[word.end()] == b':' {
        let is_alone = !word.is_empty()
            && matches!(source[end_of_blanks(source, word.end() + 1)], b';' | b'\n' | b'\r');
        return if is_alone {
            Line::Whole(Item::Label(word), word.end() + 1)
        } else {
            Line::Unsure
        };
    }
    if source[word.start()..].starts_with(b"tail ") {
        word = name_from(word.end() + 1);
    }
    let opcode = Opcode::from_word(&source[word]);
    // The other opcodes also start constants, or name what `atomicrmw` does.
    if result.is_empty()
        && !matches!(opcode, Opcode::Store | Opcode::Call | Opcode::Br | Opcode::Ret)
    {
        return Line::Unsure;
    }
    match code_end(simd, source, word.end(), limit).filter(|_| opcode != Opcode::Unknown) {
        Some(end) => Line::Whole(
            Item::Instruction(InstructionCut { span: Span::new(start, end), result, word, opcode }),
            end,
        ),
        None if source[word.end()] == b' ' || !result.is_empty() => Line::StartsItem,
        None => Line::Unsure,
    }
}

/// A closure in its place would be compiled without the vector instructions of its caller.
#[inline(always)]
fn code_end<S: Simd>(simd: S, source: &[u8], from: usize, limit: usize) -> Option<usize> {
    let end = plain_line_end(simd, source, from).filter(|&end| end < limit)?;
    let code = source[from..end].trim_ascii_end();
    // In a list, the next line could look like a label, as `argmem:` does.
    (!matches!(code, [.., b'(' | b','])).then_some(from + code.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use crate::syntax::Module;
    use crate::syntax::parse::cut::Cuts;
    use proptest::prelude::*;

    const ITEMS: [&str; 30] = [
        "%a = add nsw i32 %add , 1",
        "%12 = fadd float %0 , -1.0e+00",
        "%call = tail call float @a_very_long_name_that_goes_on_past_sixty_four_bytes_and_ends_in.add ( i8 1 ) #3",
        "%x = atomicrmw add ptr %p , i32 1 monotonic",
        "%y = getelementptr inbounds nuw [ 4 x i8 ] , ptr addrspace ( 1 ) %getelementptr , i64 0 , i64 %1 , !dbg !7",
        "%\"q\" = load %\"a:b\" , ptr %0",
        "%z = future i8 1",
        "add i32 1 , 2",
        "store float 0x3FF0000000000000 , ptr %7",
        "store i64 ptrtoint ( ptr @g to i64 ) , ptr @0",
        "call void asm \"\n  ret void\n  %a = add ;\" , \"\" ( )",
        "call void @f ( ) memory ( argmem: read )",
        "tail call void @f ( )",
        "ret float f0x3F800000",
        "ret float -inf",
        "ret double 1.",
        "ret i8 u0x1",
        "br label %0 , !dbg !DILocation ( line: 3 )",
        "unreachable",
        "ret:",
        "7:",
        "#dbg_value ( i8 %0 , !1 , !DIExpression ( ) , !2 )",
        "; ret void \"\n",
        "/* \n store i8 0 */",
        "%m = alloca i8",
        "alloca i8",
        "inttoptr i64 %1 to ptr",
        "invoke void %f ( ) to label %1 unwind label %2",
        "#dbg_value ( ptr @g , !1 , !DIExpression ( ) , !2 )",
        "%s = load i8 , ptr getelementptr inbounds ( i8 , ptr addrspacecast ( ptr addrspace ( 3 ) @g to ptr ) , i64 1 )",
    ];

    proptest! {
        #![proptest_config(seeded(10_000))]

        #[test]
        fn lines_are_cut_as_tokens_are(
            items in prop::collection::vec((prop::sample::select(&ITEMS[..]), "\n  |\n  |\r\n\t| |", any::<u64>(), 0..8_u8), 0..8),
        ) {
            let spelt = |(item, gap, breaks, style): &(&str, String, u64, u8)| {
                let gaps = (0..).map(|index: u32| if *style == 0 && breaks >> (index % 64) & 1 == 1 { "\n" } else { " " });
                let text: String = item.split(' ').zip(gaps).flat_map(|(word, gap)| [word, gap]).collect();
                text[..text.len() - 1].replace("value (", "value(") + gap
            };
            let text = format!("{{{}}}{:140}", items.iter().map(spelt).collect::<String>(), "");
            let module = Module::empty(text.as_bytes());
            let inside = Span::new(0, text.len() - 140).inside();
            let (mut plain, mut quick) = (Cutter::new(&module), Cutter::new(&module));
            if plain.read_tokens(inside).is_err() {
                return Ok(());
            }
            if read(&mut quick, module.source, inside).is_some() {
                prop_assert_eq!(&quick.cuts, &plain.cuts, "{}", text);
            }
            let mut skimmed = Cutter::new(&module);
            if skim(&mut skimmed, module.source, inside).is_some() {
                prop_assert_eq!(kept_by_a_skim(&skimmed.cuts, &text), kept_by_a_skim(&plain.cuts, &text), "{}", text);
            }
        }
    }

    /// Each item, and whether it is an `alloca` outside the entry block.
    fn kept_by_a_skim(cuts: &Cuts, text: &str) -> Vec<(Span, bool)> {
        use Opcode::{Alloca, IntToPtr, Unknown};
        let names_symbol = |span: &Span| text[span.range()].contains('@');
        let entry_length = cuts.blocks.get(1).map_or(usize::MAX, |block| block.first_instruction);
        let instructions = cuts.instructions.iter().enumerate().filter_map(|(index, cut)| {
            let is_wanted =
                cut.opcode.is_call() || [Alloca, IntToPtr, Unknown].contains(&cut.opcode);
            (is_wanted || names_symbol(&cut.span))
                .then_some((cut.span, cut.opcode == Alloca && index >= entry_length))
        });
        let records = cuts.debug_records.iter().copied().filter(names_symbol);
        instructions.chain(records.map(|span| (span, false))).collect()
    }

    #[test]
    fn a_skim_leaves_out_arithmetic_and_memory_accesses() {
        let lines = [ITEMS[24], ITEMS[0], ITEMS[4], ITEMS[8], ITEMS[12], ITEMS[21]].join("\n  ");
        let text = format!("{{{lines}\n}}{:140}", "");
        let module = Module::empty(text.as_bytes());
        let cuts = Cuts::skimmed(&module, Span::new(0, text.len() - 140).inside()).unwrap();
        let opcodes: Vec<_> = cuts.instructions.iter().map(|cut| cut.opcode).collect();
        assert_eq!((opcodes, cuts.debug_records), (vec![Opcode::Alloca, Opcode::Call], vec![]));
    }

    #[test]
    fn compilers_lines_are_taken_whole() {
        for item in
            [ITEMS[0], ITEMS[1], ITEMS[2], ITEMS[4], ITEMS[8], ITEMS[12], ITEMS[20], ITEMS[29]]
        {
            let text = format!("{item} ; a comment\n{:80}", "");
            let found = dispatch!(Level::new(), simd => line(simd, text.as_bytes(), 0, text.len()));
            assert!(matches!(found, Line::Whole(_, end) if end == item.len()), "{item}");
        }
    }
}
