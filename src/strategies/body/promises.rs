//! What tells an optimiser more than it can see: `assume`, `unreachable` and metadata. A program that runs
//! keeps each promise.

use super::Builder;
use crate::strategies::symbols::Value;
use crate::strategies::types::{I8, I32, I64};
use crate::syntax::Opcode::{And, Br, Unreachable};

impl Builder<'_, '_> {
    /// An `i1` that is true, if the module is to run.
    pub(super) fn truth(&mut self) -> Value {
        if !self.plan.runs() {
            return self.condition();
        }
        let (any, mask) = (self.operand(&I32), self.dice.below(256).into());
        let (masked, most) = (self.with_number(And, &any, mask), self.symbols.integer(&I32, mask));
        self.compare("ule", &masked, &most)
    }

    /// A branch whose other side is `unreachable`.
    pub(super) fn guard(&mut self) {
        let (holds, next, never) = (self.truth(), self.new_label(), self.new_label());
        self.perform(Br, &format!("{holds}, label {next}, label {never}"));
        self.begin(&never);
        self.perform(Unreachable, "");
        self.begin(&next);
    }

    /// Loads a number from a variable that nothing writes.
    pub(super) fn annotated_load(&mut self) {
        let (ty, number) = (self.dice.pick(&[I8, I32, I64]), i128::from(self.dice.below(100)) - 50);
        let initial = self.symbols.integer(&ty, number);
        let variable = self.symbols.variable("in", &initial);
        let [low, end] = [-i128::from(self.dice.below(64)), 1 + i128::from(self.dice.below(64))]
            .map(|distance| self.symbols.integer(&ty, number + distance));
        let others = [
            ("", 0),
            (", !invariant.load !{}", 0),
            // LLVM 22 for x86-64 crashes on a `select` of such a byte.
            (if self.plan.runs() { "" } else { ", !nontemporal !{i32 1}" }, 0),
            (", !noundef !{}", 12),
        ];
        let other = self.dice.pick_since(self.plan.version(), &others);
        let value = self.load(&initial, &variable, &format!(", !range !{{{low}, {end}}}{other}"));
        self.offer(value);
    }
}
