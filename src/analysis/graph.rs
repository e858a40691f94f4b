//! Who refers to whom. Each symbol is read once, when a kernel first reaches it.

use crate::Set;
use crate::base::diagnostic::Result;
use crate::syntax::{Body, Instruction, Opcode, Sigil, Symbol, SymbolId, ValueForm, ast};
use std::ops::Range;

#[derive(Default)]
pub(super) struct Vertex {
    pub references: Vec<SymbolId>,
    /// The functions that it calls directly; for an alias, its target.
    pub callees: Vec<SymbolId>,
    /// Each static `alloca`'s type and count.
    pub allocas: Vec<(ast::Type, u64)>,
    pub calls_indirectly: bool,
    pub allocates_dynamically: bool,
    pub is_unreadable: bool,
}

impl Vertex {
    pub fn read(symbol: Symbol<'_>) -> Self {
        let definition = symbol.as_function().filter(|function| function.is_definition());
        Self::with_body(symbol, definition.map(|function| function.body()).as_ref())
    }

    /// `body` is the symbol's, if it has one.
    pub fn with_body(symbol: Symbol<'_>, body: Option<&Result<Body<'_>>>) -> Self {
        let mut vertex = Self { is_unreadable: matches!(body, Some(Err(_))), ..Self::default() };
        let not_uses = if let Some(Ok(body)) = body { vertex.read_body(body) } else { Vec::new() };
        let is_use = |offset: usize| {
            let after = not_uses.partition_point(|range| range.end <= offset);
            !not_uses.get(after).is_some_and(|range| range.contains(&offset))
        };
        let names = symbol.module().mentions_in(symbol.entry().after_name().range(), Sigil::Symbol);
        let used = names.filter(|name| is_use(name.range().start)).filter_map(|name| name.symbol());
        vertex.references = used.map(|used| used.index()).collect::<Set<_>>().into_iter().collect();
        if let Some(alias) = symbol.as_alias() {
            vertex.callees.clone_from(&vertex.references);
            vertex.calls_indirectly = alias.is_ifunc();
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
            self.is_unreadable |= match instruction.opcode() {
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
        self.allocas.extend(ty.zip(count));
        // Outside the entry block, it may run many times.
        self.allocates_dynamically |= count.is_none() || alloca.block().index() > 0;
        Ok(())
    }

    fn read_call(&mut self, call: Instruction<'_>, not_uses: &mut Vec<Range<usize>>) -> Result<()> {
        let Some(callee) = call.callee()? else { return Ok(()) };
        let callee = callee.value().without_pointer_casts();
        match callee.symbol_name() {
            Some(name) if name.starts_with(b"llvm.dbg.") => not_uses.push(call.range()),
            Some(_) => self.callees.extend(callee.symbol().map(|callee| callee.index())),
            None => self.calls_indirectly |= !matches!(callee.form()?, ValueForm::Assembly { .. }),
        }
        Ok(())
    }
}
