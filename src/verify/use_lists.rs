//! `uselistorder` and `uselistorder_bb`. How many uses a constant has depends on how LLVM folds others,
//! so only those of a local are counted.

use super::body::{Frame, User};
use super::checker::Checker;
use super::faults::shown;
use crate::syntax::{Directive, Term};

impl Checker<'_> {
    /// Gives how many uses it orders.
    fn permutation(&mut self, order: Directive<'_>) -> Option<usize> {
        let terms = order.order_terms();
        let number = |item: &[Term<'_>]| {
            if let [Term::Number(number)] = item { Some(*number) } else { None }
        };
        let mut places: Vec<_> =
            terms.split(|term| matches!(term, Term::Comma)).map(number).collect();
        let is_new = !places.is_sorted();
        places.sort_unstable();
        require!(self, is_new && (0..).zip(&places).all(|(due, place)| *place == Some(due))
            => "use-list", order.span(),
            "an order must rearrange the numbers from 0 on, each once");
        Some(places.len())
    }

    pub fn global_use_list(&mut self, order: Directive<'_>) -> Option<()> {
        self.permutation(order);
        if order.keyword() == "uselistorder" {
            let value = self.faults.read(order.ordered_value())?;
            return self.typed_constant(value, 0).map(drop);
        }
        let (function, block) = order.ordered_block()?;
        let function = self.symbol_used(function)?;
        self.block_place(function, block, order.span()).map(drop)
    }

    pub fn local_use_list(&mut self, frame: &mut Frame<'_>, order: Directive<'_>) -> Option<()> {
        let last = frame.body.instructions().next_back()?;
        require!(self, last.span().end() <= order.span().start() => "syntax", order.span(),
            "`uselistorder` must follow the last block");
        let (count, value) = (self.permutation(order)?, self.faults.read(order.ordered_value())?);
        let ty = self.ty(value.ty()?)?;
        let local = self.value(frame, value, &ty, User::Anywhere)?;
        // A `phi` and `blockaddress` use a block in their own ways.
        let uses = local.as_block().is_none().then(|| local.uses().ok()).flatten()?.len();
        ensure!(self, uses == count => "use-list", order.span(),
            "{} has {uses} uses, not {count}", shown(value));
        Some(())
    }
}
