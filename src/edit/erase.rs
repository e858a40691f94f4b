//! Removes instructions together with what debug info says of their results.

use super::change::{Change, Trust};
use super::editor::Editor;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::{Body, Instruction, Key};

impl Editor<'_, '_> {
    /// Removes an instruction, and the debug records or `llvm.dbg.*` calls that declare a variable at its
    /// result. Those that give a variable its value say `undef`, so that a debugger shows no stale one.
    /// After [`replace_uses`](Self::replace_uses), they all describe the replacement instead.
    ///
    /// # Errors
    /// If it is a terminator. If an instruction still uses its result, [`finish`](Self::finish) fails.
    pub fn erase(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let span = self.span_of(&instruction)?;
        if instruction.opcode().is_terminator() {
            let error = self.refusal(span, "a terminator cannot be erased");
            return Err(error.with_help("`replace` it, or use `redirect_edge`"));
        }
        if let Some(result) = instruction.result() {
            let erased = self.erased.entry(instruction.body().function().id).or_default();
            erased.insert(result.key().into_owned());
        }
        self.remove(instruction)
    }

    pub(super) fn settle_erased(&mut self) -> Result<()> {
        let module = self.module;
        for (id, mut erased) in std::mem::take(&mut self.erased) {
            let body = module.function_at(id).body()?;
            erased.retain(|key| !body.find(key).is_some_and(|it| self.renames.is_replaced(it)));
            let notes = debug_notes(&body)?;
            if erased.is_empty() || notes.is_empty() {
                continue;
            }
            for name in body.local_mentions()? {
                let note = notes.get(notes.partition_point(|note| note.0.end() <= name.start()));
                let is_erased = || erased.contains(&Key::of(module.text(name)).into_owned());
                match note.filter(|note| note.0.contains(name.start()) && is_erased()) {
                    Some(&(note, true)) => self.removals.push((note, Trust::Check)),
                    Some(_) => {
                        let text = super::layout::apart(module.source, name, "undef".into());
                        self.changes.push(Change::new(name, text, Trust::Check).implied_use());
                    }
                    None => {}
                }
            }
        }
        Ok(())
    }
}

/// Each debug record and call of `llvm.dbg.*` in order, and whether it declares a variable.
fn debug_notes(body: &Body<'_>) -> Result<Vec<(Span, bool)>> {
    let mut notes: Vec<_> =
        body.debug_records().map(|it| (it.span(), it.kind() == "dbg_declare")).collect();
    for call in body.instructions().filter(|each| each.opcode().is_call()) {
        let name = call.callee_name()?;
        let name = name.filter(|name| name.starts_with(b"llvm.dbg."));
        notes.extend(name.map(|name| (call.span(), name == "llvm.dbg.declare")));
    }
    notes.sort_unstable();
    Ok(notes)
}
