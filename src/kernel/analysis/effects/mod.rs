//! What each kernel does to memory, through all that it calls.
//!
//! Each function is read once into a [`flow::Flow`]. Flows are solved callees first, and again
//! when a callee's summary grows, as it may under recursion.

mod body;
mod calls;
mod flow;
mod intrinsics;
mod promises;

pub(crate) use intrinsics::is_barrier;
pub(crate) use promises::promises_no_write;

use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::parallel;
use crate::ir::{Layouts, TypeKind, ValueType};
use crate::kernel::{Access, Counts, Effects, GlobalAccess, Kernel, Target};
use crate::syntax::{Module, Sigil, Symbol, SymbolId};
use crate::target::{Family, Triple};
use crate::{Map, Set};
use body::Reading;
use flow::{Solution, Uses};
use std::collections::BTreeSet;

/// Fills in each kernel's effects.
pub(crate) fn describe(module: &Module<'_>, kernels: &mut [Kernel]) -> Result<()> {
    let program = Program::read(module, kernels.iter().map(|kernel| kernel.id));
    let mut machines = Map::default();
    for kernel in kernels {
        let machine = match machines.entry(kernel.target.triple.clone()) {
            indexmap::map::Entry::Occupied(known) => known.into_mut(),
            indexmap::map::Entry::Vacant(new) => new.insert(Machine::new(module, &kernel.target)?),
        };
        kernel.effects = Some(Box::new(program.effects(kernel, machine)?));
    }
    Ok(())
}

/// The functions and variables that some kernels reach.
pub(crate) struct Program<'m> {
    module: &'m Module<'m>,
    readings: Map<SymbolId, Reading<'m>>,
    solutions: Map<SymbolId, Solution>,
    /// The symbols in each variable's initial value.
    initializers: Map<SymbolId, Vec<SymbolId>>,
}

impl<'m> Program<'m> {
    pub fn read(module: &'m Module<'m>, kernels: impl Iterator<Item = SymbolId>) -> Self {
        let (readings, solutions, initializers) = Default::default();
        let mut program = Self { module, readings, solutions, initializers };
        let (mut reached, mut done): (Set<_>, _) = (kernels.collect(), 0);
        while done < reached.len() {
            let wave: Vec<_> = reached[done..].iter().map(|&id| Symbol::new(module, id)).collect();
            done = reached.len();
            let defined = wave.iter().filter(|symbol| symbol.is_definition());
            let functions: Vec<_> = defined.clone().filter_map(Symbol::as_function).collect();
            let bytes: usize = functions.iter().map(|function| function.range().len()).sum();
            let threads = parallel::threads_for(bytes.saturating_mul(16));
            let read =
                parallel::map(functions.iter(), threads, |&it| (it.index(), Reading::of(it)));
            program.readings.extend(read);
            for symbol in defined.filter(|symbol| symbol.as_function().is_none()) {
                let names = module.mentions_in(symbol.after_name().range(), Sigil::Symbol);
                let named = names.filter_map(|name| name.symbol()).map(Symbol::behind_aliases);
                program.initializers.insert(symbol.index(), named.map(|it| it.index()).collect());
            }
            reached.extend(wave.iter().flat_map(|symbol| program.references(symbol.index())));
        }
        program.solve();
        program
    }

    pub fn callees(&self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        self.readings.get(&id).into_iter().flat_map(|reading| &reading.callees).copied()
    }

    pub fn references(&self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        let named = self.readings.get(&id).into_iter().flat_map(|reading| &reading.named);
        named
            .chain(self.initializers.get(&id).into_iter().flatten())
            .copied()
            .chain(self.callees(id))
    }

    fn solve(&mut self) {
        let mut callers = Map::<_, Vec<_>>::default();
        for (place, reading) in self.readings.values().enumerate() {
            reading.callees.iter().for_each(|&id| callers.entry(id).or_default().push(place));
        }
        // A function is mostly found after its callers, so the last is solved first.
        let mut pending: BTreeSet<_> = (0..self.readings.len()).collect();
        while let Some((&id, reading)) =
            pending.pop_last().and_then(|at| self.readings.get_index(at))
        {
            let solution = reading.flow.solve(&self.solutions);
            if self.solutions.get(&id).is_none_or(|old| old.summary != solution.summary) {
                pending.extend(callers.get(&id).into_iter().flatten());
            }
            self.solutions.insert(id, solution);
        }
    }

    /// What one of the kernels does through its parameter at `index`.
    pub fn parameter(&self, kernel: SymbolId, index: usize) -> Access {
        let uses = self.solutions.get(&kernel).and_then(|it| it.summary.parameters.get(index));
        uses.copied().unwrap_or(Uses::UNKNOWN).into()
    }

    /// The variables that a function itself touches or hands on, and those that an initial value names.
    pub fn variables(&self, id: SymbolId) -> impl Iterator<Item = (SymbolId, Access)> {
        let used = self.solutions.get(&id).into_iter().flat_map(|it| &it.globals);
        let named = self.initializers.get(&id).into_iter().flatten().map(|id| (id, &Uses::ESCAPES));
        used.chain(named).map(|(&id, uses)| (id, uses.after_escape().into()))
    }

    /// The functions whose addresses a function lets escape, and the variables whose contents it does.
    pub fn leaked(&self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        self.solutions.get(&id).into_iter().flat_map(|it| &it.leaked).copied()
    }

    pub fn may_call_indirectly(&self, id: SymbolId) -> bool {
        self.readings.get(&id).is_some_and(|it| it.calls_indirectly || it.is_unreadable)
    }

    /// Whether a function runs code from outside the module, which may write to what it can name.
    pub fn calls_unseen_writer(&self, id: SymbolId) -> bool {
        self.readings.get(&id).is_some_and(|it| it.to_any_global.contains(Uses::MAY_WRITE))
            && self.callees(id).any(|callee| !self.readings.contains_key(&callee))
    }

    fn effects(&self, kernel: &Kernel, machine: &mut Machine<'_>) -> Result<Effects> {
        let called = crate::base::graph::reach([kernel.id], |id| self.callees(id));
        let reached = crate::base::graph::reach([kernel.id], |id| self.references(id));
        let readings = || called.iter().filter_map(|id| self.readings.get(id));
        let solutions = || called.iter().filter_map(|id| self.solutions.get(id));

        let mut other: Uses = solutions().map(|solution| solution.other).collect();
        let mut args = Vec::new();
        let summary = &self.solutions[&kernel.id].summary;
        other.extend(summary.behind.iter().copied());
        let parameters = self.module.function_at(kernel.id).parameters()?;
        for (index, (parameter, &uses)) in parameters.iter().zip(&summary.parameters).enumerate() {
            let is_pointer =
                matches!(parameter.ty().form()?, crate::syntax::TypeForm::Pointer { .. });
            let arg = kernel.args.get(index);
            args.extend(arg.map(|_| is_pointer.then(|| self.parameter(kernel.id, index))));
            // A number is used as an address only after an `inttoptr`, which gives another pointer.
            if arg.is_none_or(|arg| !is_pointer && may_hold_pointer(&arg.value_type)) {
                other |= uses;
            }
        }

        let mut uses = Map::<SymbolId, Uses>::default();
        for (&id, &used) in solutions().flat_map(|solution| &solution.globals) {
            *uses.entry(id).or_default() |= used;
        }
        for &id in reached.iter().filter_map(|id| self.initializers.get(id)).flatten() {
            *uses.entry(id).or_default() |= Uses::ESCAPES;
        }
        let to_any: Uses = readings().map(|reading| reading.to_any_global).collect();
        let symbol = |&id| Symbol::new(self.module, id);
        let (mut globals, mut constant_memory) = (Vec::new(), Some(0_u64));
        for variable in reached.iter().map(symbol).filter_map(|symbol| symbol.as_variable()) {
            let mut uses = uses.get(&variable.index()).copied().unwrap_or_default().after_escape();
            uses |= to_any;
            if variable.is_constant() {
                uses -= Uses::MAY_WRITE;
            }
            let address_space = variable.address_space()?;
            if Some(address_space) == machine.constant_space {
                let size = machine.layouts.of_type(variable.ty()?)?.size;
                constant_memory = constant_memory.zip(size).and_then(|(a, b)| a.checked_add(b));
            }
            globals.push(GlobalAccess {
                name: name_of(*variable),
                address_space,
                access: uses.into(),
            });
        }

        let declared = called.iter().map(symbol).filter(|symbol| !symbol.is_definition());
        let declared: Vec<_> = declared.map(name_of).collect();
        let is_open = |reading: &Reading<'_>| reading.calls_indirectly || reading.is_unreadable;
        let mut counts = |id| machine.counts(id, &self.readings[&id]);
        let mut defined = called.iter().filter(|id| self.readings.contains_key(*id));
        Ok(Effects {
            args,
            globals,
            other: (other - Uses::ESCAPES).into(),
            constant_memory,
            barriers: readings().map(|reading| reading.barriers).sum(),
            is_complete: declared.is_empty() && !readings().any(is_open),
            declared,
            counts: counts(kernel.id),
            total_counts: defined
                .try_fold(Counts::default(), |sum, &id| Some(sum.plus(counts(id)?))),
        })
    }
}

fn may_hold_pointer(ty: &ValueType) -> bool {
    matches!(ty.kind, TypeKind::Pointer | TypeKind::Target | TypeKind::Unknown)
        || ty.is_too_large_to_expand()
        || ty.element().is_some_and(may_hold_pointer)
        || ty.fields().iter().any(|field| may_hold_pointer(field.value_type()))
}

fn name_of(symbol: Symbol<'_>) -> Name {
    symbol.number().map_or_else(|| symbol.name().as_bytes().into(), |it| it.to_string().into())
}

impl From<Uses> for Access {
    fn from(uses: Uses) -> Self {
        let answer = |seen, possible| match uses.contains(seen) {
            true => Some(true),
            false => (!uses.intersects(possible)).then_some(false),
        };
        Self {
            read: answer(Uses::READ, Uses::MAY_READ),
            written: answer(Uses::WRITE, Uses::MAY_WRITE),
            atomic: answer(Uses::ATOMIC, Uses::UNKNOWN),
            escapes: uses.contains(Uses::ESCAPES),
        }
    }
}

/// What depends on the target.
struct Machine<'m> {
    layouts: Layouts<'m>,
    constant_space: Option<u32>,
    flat_space: Option<u32>,
    counts: Map<SymbolId, Option<Counts>>,
}

impl<'m> Machine<'m> {
    fn new(module: &'m Module<'m>, target: &Target) -> Result<Self> {
        let triple = target.triple.as_ref().map(|name| Triple::new(name.as_bytes()));
        let own = triple.as_ref().and_then(Triple::datalayout);
        let layouts = match own.filter(|_| module.datalayout().is_none()) {
            Some(own) => Layouts::with_datalayout(module, own)?,
            None => Layouts::of_module(module)?,
        };
        let is_spirv = triple.is_some_and(|triple| triple.name.as_bytes().starts_with(b"spirv"));
        let (constant_space, flat_space) = match target.family {
            Family::Nvptx | Family::Amdgpu => (Some(4), Some(0)),
            Family::Spir => (Some(2), is_spirv.then_some(4)),
            Family::Other => (None, None),
        };
        Ok(Self { layouts, constant_space, flat_space, counts: Map::default() })
    }

    fn counts(&mut self, id: SymbolId, reading: &Reading<'_>) -> Option<Counts> {
        let Self { layouts, flat_space, counts, .. } = self;
        *counts.entry(id).or_insert_with(|| {
            let mut counts = Some(reading.counts).filter(|_| !reading.is_unreadable)?;
            for &(ty, count) in &reading.allocas {
                let bytes = layouts.of_type(ty).ok()?.size?.checked_mul(count)?;
                counts.allocas_static_size_sum =
                    counts.allocas_static_size_sum.checked_add(bytes)?;
            }
            let is_flat = |spaces: &&[_; 2]| flat_space.is_some() && spaces.contains(flat_space);
            counts.flat_addrspace_accesses =
                reading.accessed_spaces.iter().filter(is_flat).count() as u64;
            Some(counts)
        })
    }
}
