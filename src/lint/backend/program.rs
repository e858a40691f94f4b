//! What is sure to be compiled, and what that code is sure to use. Each fact is worked out on demand.

use super::survey::Survey;
use super::{Backend, is_llvms_own, stack};
use crate::Map;
use crate::ir::Uses;
use crate::lint::Route;
use crate::lint::gpus::Candidates;
use crate::lint::survival::Survival;
use crate::syntax::{Instruction, Linkage, Opcode, Symbol, SymbolId};

pub(super) struct Program<'a, 'm> {
    pub backend: &'a Backend<'m>,
    pub route: Route,
    pub survey: Survey,
    uses: Map<(SymbolId, Code), (Uses, Vec<stack::Slot>)>,
    /// For each symbol, whether it or a copy of its code is sure to be in the output.
    is_kept: Option<Vec<bool>>,
}

/// Which instructions count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Code {
    Surviving,
    /// For what the backend does before it deletes any.
    All,
}

impl<'a, 'm> Program<'a, 'm> {
    pub fn new(backend: &'a Backend<'m>, route: Route, survey: Survey) -> Self {
        Self { backend, route, survey, uses: Map::default(), is_kept: None }
    }

    pub fn symbol(&self, id: SymbolId) -> Symbol<'m> {
        Symbol::new(self.backend.module, id)
    }

    pub fn uses(&mut self, id: SymbolId, code: Code) -> &Uses {
        &self.uses_and_slots(id, code).0
    }

    pub fn uses_and_slots(&mut self, id: SymbolId, code: Code) -> &(Uses, Vec<stack::Slot>) {
        let symbol = self.symbol(id);
        let is_inlined = self.backend.is_inlined(symbol);
        // Inlining deletes what the arguments make dead.
        let code = if is_inlined { Code::Surviving } else { code };
        self.uses.entry((id, code)).or_insert_with(|| read(symbol, code, is_inlined))
    }

    /// Whether the symbol, or a copy of its code, is sure to be in the backend's output.
    pub fn is_kept(&mut self, id: SymbolId) -> bool {
        if self.is_root(id) {
            return true;
        }
        if self.is_kept.is_none() {
            self.is_kept = Some(self.all_kept());
        }
        self.is_kept.as_ref().is_some_and(|all| all[id])
    }

    /// Whether the function is sure to be compiled by itself.
    pub fn is_compiled(&mut self, id: SymbolId) -> bool {
        !self.backend.is_inlined(self.symbol(id)) && self.is_kept(id)
    }

    fn is_root(&self, id: SymbolId) -> bool {
        let symbol = self.symbol(id);
        match symbol.as_function() {
            // libNVVM optimises first, which deletes what only dead code uses.
            _ if self.route == Route::LibNvvm && symbol.linkage().is_local() => {
                self.backend.is_entry(symbol)
            }
            Some(_) => self.backend.always_compiles(symbol),
            None => symbol.linkage() != Linkage::Private || !self.backend.is_nvptx(),
        }
    }

    fn all_kept(&mut self) -> Vec<bool> {
        let count = self.survey.references.len();
        let mut is_kept: Vec<_> = (0..count).map(|id| self.is_root(id)).collect();
        let mut pending: Vec<_> = (0..count).filter(|&id| is_kept[id]).collect();
        while let Some(user) = pending.pop() {
            if self.survey.references[user].iter().all(|&named| is_kept[named]) {
                continue;
            }
            let uses = self.uses(user, Code::Surviving);
            for named in [&uses.callees[..], &uses.addresses].concat() {
                if !self.may_be_dropped(named) && !std::mem::replace(&mut is_kept[named], true) {
                    pending.push(named);
                }
            }
        }
        is_kept
    }

    /// Though something uses it.
    pub fn may_be_dropped(&self, id: SymbolId) -> bool {
        let symbol = self.symbol(id);
        let is_elsewhere = symbol.linkage() == Linkage::AvailableExternally;
        symbol.as_function().is_some() && is_elsewhere && !self.backend.is_inlined(symbol)
            || matches!(self.backend.gpu(symbol), Candidates::Amd(amd) if amd.may_be_deleted)
    }

    /// The functions that are sure to have their address taken, and so may be called through a pointer.
    pub fn pointer_targets(&mut self) -> Vec<SymbolId> {
        let mut targets = crate::Set::default();
        for user in 0..self.survey.references.len() {
            let survey = &self.survey;
            let may_take = survey.references[user].iter().any(|id| {
                self.symbol(*id).as_function().is_some()
                    && self.backend.module.address_taken().contains(id)
            });
            let symbol = self.symbol(user);
            if may_take
                && symbol.as_alias().is_none()
                && !is_llvms_own(symbol)
                && self.is_kept(user)
            {
                targets.extend(self.uses(user, Code::Surviving).addresses.iter().copied());
            }
        }
        targets.into_iter().filter(|&id| self.is_device_function(id)).collect()
    }

    pub fn is_device_function(&self, id: SymbolId) -> bool {
        let symbol = self.symbol(id);
        symbol.as_function().is_some() && symbol.is_definition() && !self.backend.is_entry(symbol)
    }
}

/// An instruction that cannot be read is not known to use anything.
fn read(symbol: Symbol<'_>, code: Code, is_inlined: bool) -> (Uses, Vec<stack::Slot>) {
    let Some(function) = symbol.as_function() else {
        return (Uses { addresses: Uses::of(symbol).addresses, ..Uses::default() }, Vec::new());
    };
    let read = function.body();
    let Ok(body) = &read else { return Default::default() };
    let survival = (code == Code::Surviving).then(|| Survival::of(body, is_inlined));
    let counts = |it: Instruction<'_>| {
        it.operands().is_ok() && survival.as_ref().is_none_or(|all| all.survives(it))
    };
    let mut uses = Uses::within(symbol, Some(&read), counts);
    uses.callees.retain(|&id| !is_llvms_own(Symbol::new(symbol.module(), id)));
    let allocas = body.instructions().filter(|&it| it.opcode() == Opcode::Alloca && counts(it));
    (uses, allocas.filter_map(stack::Slot::of).collect())
}
