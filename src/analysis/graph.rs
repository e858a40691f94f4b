//! Who refers to whom. Each symbol is read once, when a kernel first reaches it.

use crate::Set;
use crate::base::diagnostic::Result;
use crate::kernel::Marked;
use crate::syntax::{
    Body, Function, Instruction, Module, Opcode, Sigil, Symbol, SymbolId, ValueForm, ast,
};
use std::ops::Range;
use std::sync::LazyLock;

/// The symbols that have been read. Edges stand apart, in the form that `Closures` takes.
pub(super) struct Graph {
    vertices: Vec<Option<Facts>>,
    pub references: Vec<Vec<SymbolId>>,
    pub callees: Vec<Vec<SymbolId>>,
}

impl Graph {
    pub fn new(module: &Module<'_>) -> Self {
        let no_edges = vec![Vec::new(); module.symbols().len()];
        let vertices = no_edges.iter().map(|_| None).collect();
        Self { vertices, references: no_edges.clone(), callees: no_edges }
    }

    pub fn insert(&mut self, id: SymbolId, vertex: Vertex) {
        self.references[id] = vertex.references;
        self.callees[id] = vertex.callees;
        self.vertices[id] = Some(vertex.facts);
    }

    /// Reads `roots` and all that they reach.
    pub fn read_from(&mut self, module: &Module<'_>, roots: impl Iterator<Item = SymbolId>) {
        let mut wanted: Vec<_> = roots.collect();
        let read = wanted.iter().filter(|&&id| self.vertices[id].is_some());
        let beyond: Vec<_> = read.flat_map(|&id| &self.references[id]).copied().collect();
        wanted.extend(beyond);
        while let Some(id) = wanted.pop() {
            if self.vertices[id].is_none() {
                self.insert(id, Vertex::read(Symbol::new(module, id)));
                wanted.extend(&self.references[id]);
            }
        }
    }

    pub fn symbols_read(&self) -> impl Iterator<Item = SymbolId> {
        (0..self.vertices.len()).filter(|&id| self.vertices[id].is_some())
    }

    /// A symbol that has not been read has no facts.
    pub fn facts(&self, id: SymbolId) -> &Facts {
        static UNREAD: LazyLock<Facts> = LazyLock::new(Facts::default);
        self.vertices[id].as_ref().unwrap_or(&UNREAD)
    }
}

/// The definitions that a call through a pointer may lead to: those whose address is taken.
pub(crate) fn pointer_targets(module: &Module<'_>, kernels: &[Marked]) -> Vec<SymbolId> {
    let may_be_called = |&id: &SymbolId| {
        Symbol::new(module, id).as_function().is_some_and(|function| function.is_definition())
            && kernels.binary_search_by_key(&id, |kernel| kernel.id).is_err()
    };
    module.address_taken().into_iter().filter(may_be_called).collect()
}

/// `root` and the definitions that it calls directly, at any depth.
pub(crate) fn called_from(root: Symbol<'_>) -> Vec<Function<'_>> {
    let (mut found, mut done) = (Set::from_iter([root.index()]), 0);
    while let Some(&id) = found.get_index(done) {
        done += 1;
        found.extend(Vertex::read(Symbol::new(root.module(), id)).callees);
    }
    let functions = found.into_iter().filter_map(|id| Symbol::new(root.module(), id).as_function());
    functions.filter(|function| function.is_definition()).collect()
}

#[derive(Default)]
pub(super) struct Vertex {
    references: Vec<SymbolId>,
    /// The functions that it calls directly; for an alias, its target.
    callees: Vec<SymbolId>,
    facts: Facts,
}

/// What a symbol does, apart from its edges.
#[derive(Default)]
pub(super) struct Facts {
    /// Each static `alloca`'s type and count.
    pub allocas: Vec<(ast::Type, u64)>,
    pub calls_indirectly: bool,
    pub takes_function_address: bool,
    pub has_assembly: bool,
    pub allocates_dynamically: bool,
    pub is_unreadable: bool,
}

impl Vertex {
    pub fn read(symbol: Symbol<'_>) -> Self {
        Self::with_body(symbol, symbol.as_function().and_then(Body::skim).as_ref())
    }

    /// `body` is the symbol's, if it has one. A skim of it is enough.
    pub fn with_body(symbol: Symbol<'_>, body: Option<&Result<Body<'_>>>) -> Self {
        let mut vertex = Self::default();
        vertex.facts.is_unreadable = matches!(body, Some(Err(_)));
        let not_uses = if let Some(Ok(body)) = body { vertex.read_body(body) } else { Vec::new() };
        let is_use = |offset: usize| {
            let after = not_uses.partition_point(|range| range.end <= offset);
            !not_uses.get(after).is_some_and(|range| range.contains(&offset))
        };
        let names = symbol.module().mentions_in(symbol.entry().after_name().range(), Sigil::Symbol);
        let mut references = Set::default();
        for name in names.filter(|name| is_use(name.range().start)) {
            let Some(used) = name.symbol() else { continue };
            references.insert(used.index());
            vertex.facts.takes_function_address |=
                used.as_function().is_some() && !name.is_callee();
        }
        vertex.references = references.into_iter().collect();
        if let Some(alias) = symbol.as_alias() {
            vertex.callees.clone_from(&vertex.references);
            vertex.facts.calls_indirectly = alias.is_ifunc();
            vertex.facts.takes_function_address = false;
        }
        vertex.callees.sort_unstable();
        vertex.callees.dedup();
        vertex
    }

    /// Returns the sorted ranges that name symbols for the debugger alone.
    fn read_body(&mut self, body: &Body<'_>) -> Vec<Range<usize>> {
        let mut not_uses: Vec<_> = body.debug_records().map(|record| record.range()).collect();
        not_uses.extend(body.use_list_orders().map(|order| order.range()));
        for instruction in body.instructions() {
            self.facts.is_unreadable |= match instruction.opcode() {
                Opcode::Alloca => self.read_alloca(instruction).is_err(),
                opcode if opcode.is_call() => self.read_call(instruction, &mut not_uses).is_err(),
                opcode => opcode == Opcode::Unknown,
            };
        }
        not_uses.sort_by_key(|range| range.start);
        not_uses
    }

    fn read_alloca(&mut self, alloca: Instruction<'_>) -> Result<()> {
        let count = alloca.operand(0)?.map_or(Some(1), |count| count.value().unsigned());
        let ty = alloca.written_type()?.and_then(|ty| ty.as_written());
        self.facts.allocas.extend(ty.zip(count));
        // Outside the entry block, it may run many times.
        self.facts.allocates_dynamically |= count.is_none() || alloca.block().index() > 0;
        Ok(())
    }

    fn read_call(&mut self, call: Instruction<'_>, not_uses: &mut Vec<Range<usize>>) -> Result<()> {
        let Some(callee) = call.callee()? else { return Ok(()) };
        let callee = callee.value().without_pointer_casts();
        match callee.symbol_name() {
            Some(name) if name.starts_with(b"llvm.dbg.") => not_uses.push(call.range()),
            Some(_) => self.callees.extend(callee.symbol().map(|callee| callee.index())),
            None if matches!(callee.form()?, ValueForm::Assembly { .. }) => {
                self.facts.has_assembly = true
            }
            None => self.facts.calls_indirectly = true,
        }
        Ok(())
    }
}
