//! What a kernel reaches, and the shared and private memory that this takes.

use super::graph::Vertex;

use crate::base::diagnostic::Result;
use crate::kernel::{
    AddressQualifier, Argument, Header, Memory, Passing, Reached, Reader, SymbolList,
};

use crate::syntax::ast::{Symbol, SymbolKind};
use crate::syntax::{self, Module, SymbolId};
use crate::target::{Family, Layouts};
use crate::{Map, Set};
use std::sync::Arc;

/// The same on NVPTX, AMDGPU and SPIR.
const SHARED_SPACE: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    shared: Option<u64>,
    dynamic_shared: bool,
    frames: Frames,
    recurses: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Frames {
    bytes: u64,
    calls_indirectly: bool,
    allocates_dynamically: bool,
    is_unknown: bool,
}

impl Frames {
    fn and(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.saturating_add(other.bytes),
            calls_indirectly: self.calls_indirectly | other.calls_indirectly,
            allocates_dynamically: self.allocates_dynamically | other.allocates_dynamically,
            is_unknown: self.is_unknown | other.is_unknown,
        }
    }
}

/// One symbol's own share under one target.
struct Facts {
    frame: Frames,
    shared: Option<u64>,
    dynamic_shared: bool,
}

/// A target, and a kernel's direct references and callees.
type ReachKey = (TargetKey, Vec<SymbolId>, Vec<SymbolId>);

/// Sizes depend on the target, and with no triple each kernel may imply its own.
type TargetKey = (Family, bool);

pub(crate) struct MemoryReader {
    vertices: Vec<Option<Box<Vertex>>>,
    facts: Map<TargetKey, Vec<Option<Box<Facts>>>>,
    reached: Map<ReachKey, (Arc<Reached>, Totals)>,
    /// For each symbol, the last search that saw it and the last that finished with it.
    marks: Vec<(u32, u32)>,
    search: u32,
    empty_list: SymbolList,
}

impl MemoryReader {
    pub fn new(module: &Module<'_>) -> Self {
        let count = module.symbols.len();
        let vertices = (0..count).map(|_| None).collect();
        Self {
            vertices,
            facts: Map::default(),
            reached: Map::default(),
            marks: vec![(0, 0); count],
            search: 0,
            empty_list: SymbolList::new(module),
        }
    }

    pub fn read(
        &mut self,
        reader: &mut Reader<'_>,
        header: &Header<'_>,
        own: Vertex,
    ) -> Result<Memory> {
        let (module, kernel) = (reader.module, &header.kernel);
        let layouts = &mut reader.machine(header).layouts;
        let target = (
            kernel.target.family,
            kernel.target.family == Family::Other && kernel.opencl.is_some(),
        );
        let own = self.vertices[kernel.id].insert(Box::new(own));
        let own_frame = frame(own, layouts);
        let key = (target, own.references.clone(), own.callees.clone());
        let (reached, totals) = match self.reached.get(&key) {
            Some(known) => known.clone(),
            None => {
                let found = self.reach(module, layouts, &key)?;
                self.reached.insert(key, found.clone());
                found
            }
        };
        let Totals { shared, dynamic_shared, frames, recurses } = totals;
        // A kernel that calls itself has been counted among its callees.
        let is_counted =
            recurses && self.closure(module, &[kernel.id], true).1.contains(&kernel.id);
        let frames = if is_counted { frames } else { frames.and(own_frame) };
        let caveats = [
            (recurses, "recursion"),
            (frames.calls_indirectly, "indirect-call"),
            (frames.allocates_dynamically, "dynamic-alloca"),
            (frames.is_unknown, "unknown"),
        ];
        let private_caveats: Vec<_> =
            caveats.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
        let is_local_pointer = |arg: &Argument| {
            arg.passing == Passing::Direct && arg.value_type.address_space == Some(SHARED_SPACE)
        };
        let is_declared_local = kernel
            .opencl
            .iter()
            .flat_map(|opencl| &opencl.args)
            .any(|arg| arg.address_qualifier == Some(AddressQualifier::Local));
        Ok(Memory {
            shared,
            dynamic_shared: dynamic_shared
                || is_declared_local
                || kernel.args.iter().any(is_local_pointer),
            private: frames.bytes,
            private_is_lower_bound: !private_caveats.is_empty(),
            private_caveats,
            reached,
        })
    }

    fn reach(
        &mut self,
        module: &Module<'_>,
        layouts: &mut Layouts<'_>,
        &(target, ref references, ref callees): &ReachKey,
    ) -> Result<(Arc<Reached>, Totals)> {
        let (mut symbols, _) = self.closure(module, references, false);
        let (called, in_cycles) = self.closure(module, callees, true);
        symbols.sort_unstable();
        let facts = self
            .facts
            .entry(target)
            .or_insert_with(|| module.symbols.iter().map(|_| None).collect());
        let mut totals =
            Totals { shared: Some(0), recurses: !in_cycles.is_empty(), ..Totals::default() };
        let mut reached =
            Reached { functions: self.empty_list.clone(), globals: self.empty_list.clone() };
        for id in symbols {
            let (symbol, Some(vertex)) = (&module.symbols[id], &self.vertices[id]) else {
                continue;
            };
            let own = match &mut facts[id] {
                Some(known) => known,
                slot => {
                    slot.insert(Box::new(Facts::read(module, symbol, vertex, layouts, target)?))
                }
            };
            let is_variable = matches!(symbol.kind, SymbolKind::Variable { .. });
            if is_variable { &mut reached.globals } else { &mut reached.functions }
                .push(module, id);
            totals.shared =
                totals.shared.zip(own.shared).and_then(|(sum, own)| sum.checked_add(own));
            totals.dynamic_shared |= own.dynamic_shared;
        }
        totals.frames = called
            .into_iter()
            .filter_map(|id| Some(facts[id].as_ref()?.frame))
            .fold(Frames::default(), Frames::and);
        Ok((Arc::new(reached), totals))
    }

    /// The symbols that `roots` lead to, themselves included, and those at which a cycle closes.
    /// It keeps its own stack, since a call chain may be deeper than the thread's.
    fn closure(
        &mut self,
        module: &Module<'_>,
        roots: &[SymbolId],
        calls_only: bool,
    ) -> (Vec<SymbolId>, Set<SymbolId>) {
        self.search += 1;
        let (mut found, mut in_cycles) = (Vec::new(), Set::default());
        let mut stack: Vec<_> = roots.iter().map(|&id| (id, false)).collect();
        while let Some((id, is_done)) = stack.pop() {
            let (seen, finished) = &mut self.marks[id];
            if is_done {
                *finished = self.search;
            } else if *seen != self.search {
                *seen = self.search;
                found.push(id);
                stack.push((id, true));
                let vertex = self.vertices[id]
                    .get_or_insert_with(|| Box::new(Vertex::read(syntax::Symbol::new(module, id))));
                stack.extend(
                    if calls_only { &vertex.callees } else { &vertex.references }
                        .iter()
                        .map(|&next| (next, false)),
                );
            } else if *finished != self.search && calls_only {
                in_cycles.insert(id);
            }
        }
        (found, in_cycles)
    }
}

fn frame(vertex: &Vertex, layouts: &mut Layouts<'_>) -> Frames {
    let Vertex { calls_indirectly, allocates_dynamically, is_unreadable, .. } = *vertex;
    let own =
        Frames { bytes: 0, calls_indirectly, allocates_dynamically, is_unknown: is_unreadable };
    vertex.allocas.iter().fold(own, |sum, &(ty, count)| {
        let bytes = layouts.of(ty).ok().and_then(|ty| ty.size?.checked_mul(count));
        sum.and(Frames {
            bytes: bytes.unwrap_or(0),
            is_unknown: bytes.is_none(),
            ..Frames::default()
        })
    })
}

impl Facts {
    fn read(
        module: &Module<'_>,
        symbol: &Symbol,
        vertex: &Vertex,
        layouts: &mut Layouts<'_>,
        (family, is_cpu_opencl): TargetKey,
    ) -> Result<Self> {
        let mut facts =
            Self { frame: frame(vertex, layouts), shared: Some(0), dynamic_shared: false };
        if let SymbolKind::Variable { ty, .. } = symbol.kind
            && (module.variable_space(symbol)? == SHARED_SPACE
                || is_cpu_opencl && is_opencl_local(module, symbol))
        {
            let size = layouts.of(module.parse_type(ty)?)?.size;
            // PTX's `.extern .shared` is dynamic whatever its size.
            facts.dynamic_shared =
                !symbol.is_definition() && (size == Some(0) || family == Family::Nvptx);
            facts.shared = if facts.dynamic_shared { Some(0) } else { size };
        }
        Ok(facts)
    }
}

/// On a CPU target a `local` variable has no address space. It is an internal variable with no
/// value, named after its kernel.
fn is_opencl_local(module: &Module<'_>, variable: &Symbol) -> bool {
    let SymbolKind::Variable { value, .. } = variable.kind else { return false };
    let name = module.name(variable.name).unwrap_or_default();
    let owner = name
        .iter()
        .position(|&byte| byte == b'.')
        .and_then(|dot| module.symbol_named(&name[..dot]));
    variable.linkage.is_local()
        && matches!(module.text(value), b"undef" | b"poison")
        && (name.starts_with(b"_ZZ")
            || owner.is_some_and(|owner| module.symbols[owner].is_function()))
}
