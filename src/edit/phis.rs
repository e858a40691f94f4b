//! Brings a function's phis in line with its split blocks and redirected edges.

use super::change::{Change, Order, Trust};
use super::editor::Editor;
use super::layout::apart;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::{Block, Instruction, Opcode};
use crate::{Map, Set};

/// What was asked of one function. Blocks and instructions are known by their indices, and a new block
/// has none.
#[derive(Default)]
pub(super) struct FlowChanges {
    /// For each block that is split, the first instruction and the name of its last part.
    pub tails: Map<usize, (usize, String)>,
    /// By a successor's operand: its block, its old target and its new one.
    pub redirected: Map<Span, (usize, usize, Option<usize>)>,
    /// By phi: the value, the block and its name.
    pub added: Map<usize, Vec<(String, Option<usize>, String)>>,
    /// Phis and blocks.
    pub removed: Set<(usize, usize)>,
}

/// For each predecessor of one block, how many more edges come from it.
type Gains = Map<usize, isize>;

impl Editor<'_, '_> {
    pub(super) fn settle_phis(&mut self) -> Result<()> {
        for (id, flow) in std::mem::take(&mut self.flows) {
            let mut gains = Map::<usize, Gains>::default();
            for &(from, old, new) in flow.redirected.values() {
                for (target, gain) in [(old, -1)].into_iter().chain(new.map(|new| (new, 1))) {
                    *gains.entry(target).or_default().entry(from).or_default() += gain;
                }
            }
            let body = self.module.function_at(id).body()?;
            for phi in body.instructions().filter(|each| each.opcode() == Opcode::Phi) {
                if !self.removed.contains(&phi.span()) {
                    let gains = gains.get(&phi.block().index()).cloned().unwrap_or_default();
                    self.mend_phi(phi, &flow, gains)?;
                }
            }
        }
        Ok(())
    }

    fn mend_phi(
        &mut self,
        phi: Instruction<'_>,
        flow: &FlowChanges,
        mut gains: Gains,
    ) -> Result<()> {
        let module = self.module;
        let (mut entries, mut values) = (Vec::new(), Map::default());
        for (value, label) in phi.incoming()? {
            let name = label.value().span();
            let block = label.local().and_then(|local| local.as_block());
            let block = block.ok_or_else(|| module.undefined(name))?.index();
            let is_removed = flow.removed.contains(&(phi.index(), block));
            let lost = gains.get_mut(&block).filter(|gain| **gain < 0).map(|gain| *gain += 1);
            let is_kept = !is_removed && lost.is_none();
            if is_kept {
                values.insert(block, value);
                if let Some((_, tail)) = flow.tails.get(&block) {
                    let tail = apart(module.source, name, tail.clone().into());
                    self.changes.push(Change::new(name, tail, Trust::Check).implied());
                }
            }
            let start = module.code_before(value.value().span().start()).unwrap_or_default();
            entries.push((Span::new(start, module.code_after(name.end()) + 1), is_kept));
        }

        let label = |editor: &Self, block: Block<'_>| match flow.tails.get(&block.index()) {
            Some((_, tail)) => tail.clone(),
            None => editor.new_use(block.local()),
        };
        let (mut added, mut given) = (Vec::new(), Map::default());
        for (value, block, name) in flow.added.get(&phi.index()).into_iter().flatten() {
            let block = block.and_then(|index| phi.body().block(index));
            added
                .push(format!("[ {value}, {} ]", block.map_or(name.clone(), |it| label(self, it))));
            if let Some(block) = block {
                given.insert(block.index(), value.clone());
                gains.entry(block.index()).and_modify(|gain| *gain -= 1);
            }
        }
        for (index, gain) in gains.into_iter().filter(|&(_, gain)| gain > 0) {
            let Some(block) = phi.body().block(index) else { continue };
            let old = values.get(&index).map(|old| {
                old.local().map_or_else(|| old.value().to_string(), |local| self.new_use(local))
            });
            let Some(value) = old.or_else(|| given.swap_remove(&index)) else {
                let error =
                    self.refusal(phi.span(), "this `phi` has no value for a redirected edge");
                return Err(error.with_help("give it one with `add_incoming`"));
            };
            added.extend((0..gain).map(|_| format!("[ {value}, {} ]", label(self, block))));
        }
        self.write_inputs(phi, &entries, &added)
    }

    /// `entries` has the brackets of each input that `phi` has, and whether it stays.
    fn write_inputs(
        &mut self,
        phi: Instruction<'_>,
        entries: &[(Span, bool)],
        added: &[String],
    ) -> Result<()> {
        let first_kept = entries.iter().position(|&(_, is_kept)| is_kept);
        if first_kept.is_none() && added.is_empty() && !entries.is_empty() {
            if let Some(result) = phi.result().filter(|&result| !self.renames.is_replaced(result)) {
                self.replace_uses(result, "undef")?;
            }
            return self.remove(phi);
        }
        for (index, &(span, _)) in entries.iter().enumerate().filter(|(_, entry)| !entry.1) {
            let gone = match first_kept.is_some_and(|first| first < index) {
                true => Span::new(entries[index - 1].0.end(), span.end()),
                false => entries
                    .get(index + 1)
                    .map_or(span, |next| Span::new(span.start(), next.0.start())),
            };
            self.changes.push(Change::new(gone, [], Trust::Check).implied());
        }
        if !added.is_empty() {
            let (last, separator) = match entries.last() {
                Some(&(last, _)) => (last, if first_kept.is_some() { ", " } else { "" }),
                None => (phi.ty()?.span().unwrap_or(phi.span()), " "),
            };
            let text = self.style.within_line(&format!("{separator}{}", added.join(", ")), &[]);
            let change = Change::new(Span::empty(last.end()), text, Trust::Check);
            self.changes.push(Change { order: Order::Within, ..change });
        }
        Ok(())
    }
}
