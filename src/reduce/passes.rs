//! The passes, in their order. Each has a list of items, and takes out or simplifies those that are picked.
//!
//! None adds an instruction, and one that adds a parameter removes an instruction for it. So a reduction ends.

use super::cut::Cut;
use super::{blocks, instructions, metadata, symbols, text, types, words};
use crate::base::diagnostic::Result;
use crate::edit::Rigour;
use crate::edit::splice::{Rewrite, Splices};
use crate::syntax::Module;
use crate::verify::Baseline;
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// It asks [`Cut::pick`] about each of its items in turn.
    Edit(fn(&mut Cut<'_>) -> Result<()>),
    /// Each splice is an item.
    Text(fn(&[u8]) -> Splices),
    /// As `Text`, for a module that is invalid, and so may be beyond the editor.
    Blind(fn(&[u8]) -> Splices),
    /// Its one item is the whole module.
    DebugInfo,
}

use Pass::*;

/// What takes away most for one test comes first.
pub(super) const PASSES: &[(&str, Pass)] = &[
    ("comments", Text(text::comments)),
    ("debug info", DebugInfo),
    ("metadata", Edit(metadata::lists)),
    ("definitions", Edit(symbols::definitions)),
    ("declarations", Edit(symbols::declarations)),
    ("metadata", Edit(metadata::attachments)),
    ("attributes", Edit(words::groups)),
    ("unused definitions", Edit(symbols::unreached)),
    ("blocks", Edit(blocks::unreachable)),
    ("blocks", Edit(blocks::return_early)),
    ("branches", Edit(blocks::take_edge::<true>)),
    ("branches", Edit(blocks::take_edge::<false>)),
    ("blocks", Edit(blocks::merge)),
    ("instructions", Edit(instructions::remove)),
    ("definitions", Edit(symbols::definitions)),
    ("declarations", Edit(symbols::declarations)),
    ("instructions", Edit(instructions::bypass::<true>)),
    ("instructions", Edit(instructions::bypass::<false>)),
    ("instructions", Edit(instructions::make_parameters)),
    ("parameters", Edit(symbols::parameters)),
    ("results", Edit(symbols::results)),
    ("attributes", Edit(words::attributes)),
    ("flags", Edit(words::flags)),
    ("directives", Edit(symbols::directives)),
    ("branches", Edit(blocks::cases)),
    ("blocks", Edit(blocks::skip_empty)),
    ("operands", Edit(instructions::drop_operands)),
    ("operands", Edit(instructions::zero_operands)),
    ("operands", Edit(instructions::skip_operands)),
    ("initializers", Edit(symbols::initializers)),
    ("initializers", Edit(symbols::elements)),
    ("types", Edit(types::simplify)),
    ("types", Edit(types::fields)),
    ("attributes", Edit(words::group_members)),
    ("metadata", Edit(metadata::operands)),
    ("unused definitions", Edit(symbols::unreached)),
    ("names", Edit(symbols::names)),
    ("lines", Blind(text::paragraphs)),
    ("lines", Blind(text::lines)),
    ("words", Blind(text::words)),
    ("lines", Text(text::blank_lines)),
];

impl Pass {
    /// How many items it has, and the text without those that are `picked`, if the editor can make that.
    pub fn run(
        self,
        text: &[u8],
        baseline: &Baseline,
        picked: Range<usize>,
    ) -> (usize, Option<Vec<u8>>) {
        match self {
            Blind(_) if !baseline.readers.is_empty() => (0, None),
            Text(list) | Blind(list) => {
                let all = list(text);
                (all.len(), all.get(picked).map(|some| Rewrite::new(text, some.to_vec()).to_vec()))
            }
            DebugInfo if picked.is_empty() => (1, None),
            DebugInfo => {
                (1, crate::strip_debug(text, &crate::Options::new()).ok().map(|it| it.to_vec()))
            }
            Edit(pass) => {
                let Ok(module) = Module::parse(text) else { return (0, None) };
                let (is_counting, mut cut) = (picked.is_empty(), Cut::new(&module, picked));
                let is_made = pass(&mut cut).is_ok() && !is_counting;
                (cut.count, is_made.then(|| cut.editor.finish_with(Rigour::Mended).ok()).flatten())
            }
        }
    }
}
