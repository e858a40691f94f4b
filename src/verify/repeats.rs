//! A shortcut. Compilers repeat a few instructions over and over with other locals. Once one of them has
//! passed, only the locals and the location of the next are checked, and it is not parsed.

use super::body::{Frame, Sorted, User};
use super::checker::Checker;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::Opcode;
use crate::syntax::{Instruction, Metadata, Outline};
use std::rc::Rc;

/// Longer instructions seldom repeat.
const LONGEST_BYTES: usize = 400;

/// What is left to check of an instruction whose outline has passed.
pub(super) struct Passed {
    /// The type of each local that it uses.
    uses: Vec<Ty>,
    result: Ty,
}

pub(super) type Patterns = crate::Map<Box<[u8]>, Rc<Passed>>;

/// How many patterns are carried from one module to the next.
const MOST_LASTING: usize = 1 << 14;

/// The first `known` patterns, and those of the others that hold in another module. A named struct is
/// a type of its own module alone.
pub(super) fn lasting(mut patterns: Patterns, known: usize) -> Patterns {
    let lasts = |it: &Passed| !it.uses.iter().chain([&it.result]).any(Ty::holds_name);
    let new = Vec::from_iter(patterns.drain(known..).filter(|(_, passed)| lasts(passed)));
    patterns.extend(new.into_iter().take(MOST_LASTING - known));
    patterns
}

/// Whether its checks can go by its text alone, and not by its place or its function.
fn may_repeat(opcode: Opcode) -> bool {
    use Opcode::*;
    opcode == Br
        || !opcode.is_terminator()
            && !matches!(opcode, Phi | LandingPad | CatchPad | CleanupPad | Unknown)
}

impl Checker<'_> {
    /// As `instruction`.
    #[inline]
    pub fn instruction_or_repeat<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        sorted: &mut Sorted<'b>,
        outline: &mut Outline,
        instruction: Instruction<'b>,
    ) -> Option<Ty> {
        let is_eligible = self.tables.takes_shortcut
            && may_repeat(instruction.opcode())
            && instruction.span().len() <= LONGEST_BYTES;
        if !is_eligible || !instruction.outline(outline) {
            return self.instruction(frame, sorted, instruction);
        }
        if let Some(passed) = self.seen.patterns.get(&outline.text[..]).cloned() {
            self.repeat(frame, outline, &passed, instruction);
            return Some(passed.result.clone());
        }
        let reported = self.faults.list.len();
        frame.has_asked_context = false;
        let result = self.instruction(frame, sorted, instruction)?;
        if self.may_keep(reported) && !frame.has_asked_context && frame.rewriting.is_empty() {
            let passed =
                uses(sorted, outline).map(|uses| Rc::new(Passed { uses, result: result.clone() }));
            self.seen.patterns.extend(passed.map(|passed| (outline.text[..].into(), passed)));
        }
        Some(result)
    }

    #[inline]
    fn repeat<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        outline: &Outline,
        passed: &Passed,
        instruction: Instruction<'b>,
    ) {
        let user = User::Instruction { block: frame.block, index: instruction.index() };
        frame.rewriting = crate::llvm::Versions::NONE;
        let mut types = passed.uses.iter();
        for hole in &outline.holes {
            if let Some(value) = instruction.operand_at(hole)
                && let Some(ty) = types.next()
            {
                match instruction.opcode() {
                    Opcode::Br if *ty == Ty::Label => self.successor(frame, value, user),
                    _ => _ = self.value(frame, value, ty, user),
                }
                continue;
            }
            let location = Metadata::node_at(instruction.module(), Span::new(hole.start, hole.end));
            if let Some(found) = self.metadata(location, 0) {
                self.debug_location(frame, found, location.span());
            }
        }
    }
}

/// `None` unless the outline's holes are just the locals and the location that the parser found.
fn uses(sorted: &Sorted<'_>, outline: &Outline) -> Option<Vec<Ty>> {
    let operands = &sorted.operation.operands;
    let locals = || operands.iter().filter(|(value, _)| value.is_local());
    let locations =
        sorted.attachments.iter().filter(|attachment| attachment.written_name() == b"dbg");
    let found = locals()
        .map(|(value, _)| value.range())
        .chain(locations.map(|attachment| attachment.metadata().range()));
    let is_same = found.eq(outline.holes.iter().cloned())
        && sorted.callee.is_none_or(|callee| callee.value().is_symbol())
        && !operands.iter().any(|(_, ty)| *ty == Ty::Metadata);
    is_same.then(|| locals().map(|(_, ty)| ty.clone()).collect())
}

#[cfg(test)]
mod tests {
    use crate::base::testing::seeded;
    use crate::llvm::Versions;
    use crate::syntax::Module;
    use crate::verify::checker::Scope;
    use crate::verify::verifier::{survey, worded};
    use proptest::prelude::*;

    const LINES: [&str; 16] = [
        "D = add i32 U, U",
        "D = add nsw i64 U, 1, !dbg !N",
        "D = load i32, ptr U, align 4, !dbg !N, !range !N",
        "store i32 U, ptr U",
        "D = getelementptr U, ptr U, i32 0, i32 U",
        "D = alloca swifterror ptr",
        "D = icmp eq i32 U, 0",
        "br i1 U, label U, label U\nL:",
        "br label U\nL:",
        "D = call i32 @g(ptr U)",
        "D = call i32 U(ptr U)",
        "D = musttail call i32 @g(ptr U)",
        "D = call i32 @g(ptr inalloca(i32) U)",
        "call void @llvm.lifetime.start.p0(ptr U)",
        "fence syncscope(\"U !dbg !N\") acquire",
        "D = phi i32 [ U, U ]",
    ];
    const NAMES: [&str; 10] =
        ["%i", "%p", "%T", "%v0", "%v1", "%v2", "%b1", "%b2", "%\"i\"", "%entry"];

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_shortcut_finds_what_the_plain_way_does(
            kinds in prop::collection::vec(prop::sample::select(&LINES[..]), 1..4),
            picks in prop::collection::vec(0..1000_usize, 40),
        ) {
            let mut picks = picks.into_iter().cycle();
            let mut pick = |count: usize| picks.next().unwrap() % count;
            let mut body = String::new();
            for line in 0..12 {
                body.extend(kinds[pick(kinds.len())].chars().map(|letter| match letter {
                    'D' => format!("%v{line}"),
                    'L' => format!("b{line}"),
                    'U' => NAMES[pick(NAMES.len()).min(pick(NAMES.len()))].into(),
                    'N' => pick(3).to_string(),
                    other => other.into(),
                }));
                body.push('\n');
            }
            let text = format!(
                "%T = type {{ i32 }}\ndeclare i32 @g(ptr)\n\
                 define i32 @f(i32 %i, ptr %p) {{\nentry:\n{body}ret i32 0\n}}\n\
                 !0 = !DILocation(scope: !1)\n!1 = !{{i32 0, i32 1}}"
            );
            let (module, version) = (Module::parse(&text).unwrap(), Versions::only(Versions::NEWEST));
            let [short, plain] = [Scope::Whole, Scope::Plainly].map(|scope| {
                let faults = survey(&module, version, version, scope, true).list;
                let found = worded(faults, version, |_| true).into_iter();
                Vec::from_iter(found.map(|each| module.locate(each).to_string()))
            });
            prop_assert_eq!(short, plain, "{}", text);
        }
    }
}
