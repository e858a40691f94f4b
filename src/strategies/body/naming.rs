//! Gives locals their final names.

use super::{Body, Builder, FinishedBlock, Line};
use crate::strategies::GeneratedInstruction;
use crate::strategies::plan::{BodyPlan, LocalNames};
use std::collections::HashMap;

const ODD_STEMS: [&str; 6] = ["store", "i32.", "-", "a b;", "}, label %", "x = add "];

const AFTER_A_NAME: [char; 5] = [' ', '\n', ',', '(', ')'];

struct Names {
    style: LocalNames,
    /// By provisional name.
    given: HashMap<String, String>,
    next_number: usize,
}

impl Names {
    /// Must be called in the order of the text, which the numbers follow.
    fn give(&mut self, provisional: &str, is_numbered: bool) -> String {
        let count = self.given.len();
        let name = if is_numbered {
            self.next_number += 1;
            format!("%{}", self.next_number - 1)
        } else if self.style == LocalNames::Odd {
            match ODD_STEMS[count % ODD_STEMS.len()] {
                stem if stem.contains(' ') => format!("%\"{stem}{count}\""),
                stem => format!("%{stem}x{count}"),
            }
        } else {
            let kind = provisional.trim_end_matches(|c: char| c.is_ascii_digit());
            format!("{kind}{count}")
        };
        self.given.insert(provisional.into(), name.clone());
        name
    }

    fn finish(&self, line: Line, block: usize) -> (String, GeneratedInstruction) {
        let result = line.result.map(|name| self.given[&name].clone());
        let mut text = result.as_ref().map(|name| format!("{name} = ")).unwrap_or_default();
        let mut uses = Vec::new();
        for piece in line.text.split_inclusive(AFTER_A_NAME) {
            let word = piece.trim_end_matches(AFTER_A_NAME);
            let name = self.given.get(word);
            uses.extend(name.cloned());
            text += name.map_or(word, String::as_str);
            text += &piece[word.len()..];
        }
        let Line { opcode, ty, .. } = line;
        (text, GeneratedInstruction { opcode, ty, result, uses, block, range: 0..0 })
    }
}

impl Builder<'_, '_> {
    pub(super) fn finish(mut self, plan: &BodyPlan) -> Body {
        self.blocks[0].lines.splice(..0, self.allocas);
        let style = self.plan.style.locals;
        let mut names = Names { style, given: HashMap::new(), next_number: 0 };
        let has_numbers = style == LocalNames::Numbered;
        // LLVM 7 counts unnamed parameters and blocks, but cannot read their numbers.
        let writes_numbers = has_numbers && self.plan.version() > 7;

        for (index, parameter) in plan.parameters.iter().enumerate() {
            let is_numbered = has_numbers || parameter.is_unnamed;
            let name = names.give(&format!("%p{index}"), is_numbered);
            if !is_numbered || writes_numbers {
                self.parameters[index].name = name;
            }
        }
        let mut labels = Vec::new();
        for (index, block) in self.blocks.iter().enumerate() {
            let is_implicit = index == 0 && (has_numbers || self.blocks.len() == 1);
            let name = names.give(&block.label, is_implicit || writes_numbers);
            labels.push((!is_implicit).then(|| format!("{}:", name.trim_start_matches('%'))));
            for result in block.lines.iter().filter_map(|line| line.result.as_ref()) {
                names.give(result, has_numbers);
            }
        }
        let blocks = self.blocks.into_iter().zip(labels).enumerate();
        let blocks = blocks.map(|(index, (block, label))| FinishedBlock {
            label,
            instructions: block.lines.into_iter().map(|line| names.finish(line, index)).collect(),
        });
        Body { parameters: self.parameters, blocks: blocks.collect() }
    }
}
