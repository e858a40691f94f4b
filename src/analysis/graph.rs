//! Who refers to whom. Each symbol is read once, when a kernel first reaches it.

use crate::Set;
use crate::span::Span;
use crate::syntax::ast::{Instruction, SymbolKind, Type, ValueForm};
use crate::syntax::body::Statement;
use crate::syntax::{Kind, Module, SymbolId, mentions, text};

#[derive(Default)]
pub(super) struct Vertex {
    pub references: Vec<SymbolId>,
    /// The functions that it calls directly; for an alias, its target.
    pub callees: Vec<SymbolId>,
    /// Each static `alloca`'s type and count.
    pub allocas: Vec<(Type, u64)>,
    pub calls_indirectly: bool,
    pub allocates_dynamically: bool,
    pub is_unreadable: bool,
}

impl Vertex {
    /// `statements` are the body's, if they have been read already.
    pub fn read(module: &Module<'_>, id: SymbolId, statements: Option<Vec<Statement>>) -> Self {
        let symbol = &module.symbols[id];
        let mut vertex = Self::default();
        let mut not_uses = Vec::new();
        if let Some(body) = symbol.body() {
            match statements.map_or_else(|| module.statements(body, |_, _, _| {}), Ok) {
                Ok(statements) => not_uses = vertex.read_body(module, &statements),
                Err(_) => vertex.is_unreadable = true,
            }
        }
        let is_use = |name: Span| {
            let after = not_uses.partition_point(|span: &Span| span.end() <= name.start());
            !not_uses.get(after).is_some_and(|span| span.contains(name.start()))
        };
        let names =
            mentions(module.source, symbol.after_name(), b'@').filter(|name| is_use(name.span));
        vertex.references = names
            .filter_map(|name| module.resolve(name.span))
            .collect::<Set<_>>()
            .into_iter()
            .collect();
        if matches!(symbol.kind, SymbolKind::Alias) {
            vertex.callees.clone_from(&vertex.references);
            vertex.calls_indirectly =
                module.tokens(symbol.after_name()).any(|token| module.text(token.span) == b"ifunc");
        }
        vertex.callees.sort_unstable();
        vertex.callees.dedup();
        vertex
    }

    /// Returns the statements that name symbols for the debugger alone.
    fn read_body(&mut self, module: &Module<'_>, statements: &[Statement]) -> Vec<Span> {
        let (mut not_uses, mut in_entry_block) = (Vec::new(), true);
        for (index, statement) in statements.iter().enumerate() {
            in_entry_block &= index == 0 || statement.label.is_none();
            match statement.opcode.kind {
                Kind::Alloca | Kind::Call => match module.instruction(statement.span) {
                    Ok(Instruction::Alloca { ty, count }) => {
                        let count = count
                            .map_or(Some(1), |count| text::unsigned(module.text(count.value.span)));
                        self.allocas.extend(count.map(|count| (ty, count)));
                        // Outside the entry block, it may run many times.
                        self.allocates_dynamically |= count.is_none() || !in_entry_block;
                    }
                    Ok(Instruction::Call { callee, .. }) if callee.form != ValueForm::Assembly => {
                        match module
                            .global_within(callee, &["bitcast", "addrspacecast"])
                            .ok()
                            .flatten()
                        {
                            Some(name) if module.text(name).starts_with(b"@llvm.dbg.") => {
                                not_uses.push(statement.span)
                            }
                            Some(name) => self.callees.extend(module.resolve(name)),
                            None => self.calls_indirectly = true,
                        }
                    }
                    outcome => self.is_unreadable |= outcome.is_err(),
                },
                Kind::TerminatorOpcode => in_entry_block = false,
                _ if !statement.is_instruction() => not_uses.push(statement.span),
                kind => self.is_unreadable |= !kind.is_opcode(),
            }
        }
        not_uses
    }
}
