//! What is sure to be compiled, and what that code is sure to use. Each fact is worked out on demand.

use super::survey::Survey;
use super::{Backend, is_llvms_own, stack};
use crate::Map;
use crate::base::diagnostic::Result;
use crate::lint::gpus::Gpu;
use crate::lint::survival::{Survival, intrinsic_name};
use crate::syntax::{
    Instruction, Linkage, Opcode, OperandRole, Sigil, Symbol, SymbolId, ValueForm,
};

pub(super) struct Program<'a, 'm> {
    pub backend: &'a Backend<'m>,
    pub survey: Survey,
    uses: Map<(SymbolId, Code), Uses>,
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

/// What a function's instructions, a variable's initial value or an alias use.
#[derive(Default)]
pub(super) struct Uses {
    pub callees: Vec<SymbolId>,
    /// The symbols that it names other than as a callee.
    pub addresses: Vec<SymbolId>,
    pub calls_indirectly: bool,
    pub has_assembly: bool,
    pub allocas: Vec<stack::Slot>,
}

impl<'a, 'm> Program<'a, 'm> {
    pub fn new(backend: &'a Backend<'m>, survey: Survey) -> Self {
        Self { backend, survey, uses: Map::default(), is_kept: None }
    }

    pub fn symbol(&self, id: SymbolId) -> Symbol<'m> {
        Symbol::new(self.backend.module, id)
    }

    pub fn uses(&mut self, id: SymbolId, code: Code) -> &Uses {
        let symbol = self.symbol(id);
        let is_inlined = self.backend.is_inlined(symbol);
        // Inlining deletes what the arguments make dead.
        let code = if is_inlined { Code::Surviving } else { code };
        self.uses.entry((id, code)).or_insert_with(|| match symbol.as_function() {
            Some(_) => Uses::of_function(symbol, code, is_inlined).unwrap_or_default(),
            None => {
                let module = symbol.module();
                let value = match symbol.as_variable() {
                    Some(variable) => variable.initializer().ok().flatten(),
                    None => symbol.as_alias().and_then(|alias| alias.target().ok()),
                };
                let names =
                    value.into_iter().flat_map(|it| module.mentions_in(it.range(), Sigil::Symbol));
                let addresses = names.filter_map(|name| Some(name.symbol()?.index())).collect();
                Uses { addresses, ..Uses::default() }
            }
        })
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
            || matches!(self.backend.gpu(symbol), Gpu::Amd(amd) if amd.may_be_deleted)
    }

    /// The functions that are sure to have their address taken, and so may be called through a pointer.
    pub fn pointer_targets(&mut self) -> Vec<SymbolId> {
        let mut targets = crate::Set::default();
        for user in 0..self.survey.references.len() {
            let survey = &self.survey;
            let may_take =
                survey.references[user].iter().any(|id| survey.address_taken.contains(id));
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

impl Uses {
    fn of_function(symbol: Symbol<'_>, code: Code, is_inlined: bool) -> Result<Self> {
        let mut uses = Self::default();
        let Some(function) = symbol.as_function() else { return Ok(uses) };
        let body = function.body()?;
        let survival = (code == Code::Surviving).then(|| Survival::of(&body, is_inlined));
        let counts = |&it: &Instruction<'_>| survival.as_ref().is_none_or(|all| all.survives(it));
        // An instruction that cannot be read is not known to use anything.
        body.instructions().filter(counts).for_each(|instruction| drop(uses.add(instruction)));
        for list in [&mut uses.callees, &mut uses.addresses] {
            list.sort_unstable();
            list.dedup();
        }
        Ok(uses)
    }

    fn add(&mut self, instruction: Instruction<'_>) -> Result<()> {
        if instruction.opcode() == Opcode::Alloca {
            self.allocas.extend(stack::Slot::of(instruction));
        }
        let intrinsic = intrinsic_name(instruction);
        if intrinsic.as_ref().is_some_and(|name| name.starts_with(b"llvm.dbg.")) {
            return Ok(());
        }
        for operand in instruction.operands()? {
            let value = operand.value();
            if operand.role() != OperandRole::Callee {
                let names = value.module().mentions_in(value.range(), Sigil::Symbol);
                self.addresses.extend(names.filter_map(|name| Some(name.symbol()?.index())));
            } else if intrinsic.is_none() {
                match value.without_pointer_casts().form()? {
                    ValueForm::Symbol(callee) => self.callees.push(callee.index()),
                    ValueForm::Assembly { .. } => self.has_assembly = true,
                    ValueForm::Local => self.calls_indirectly = true,
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
