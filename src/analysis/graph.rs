//! Who refers to whom. Each symbol is read once, when a kernel first reaches it.

use crate::Set;
use crate::base::span::Span;
use crate::syntax::ast::{Instruction, SymbolKind, Type, ValueForm};
use crate::syntax::body::{Body, Statement};
use crate::syntax::{Kind, Module, SymbolId, mentions, text};
use memchr::memmem::Finder;
use std::sync::LazyLock;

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
    /// `body` is the symbol's, if it has been cut into pieces already.
    pub fn read(module: &Module<'_>, id: SymbolId, body: Option<Body>) -> Self {
        let symbol = &module.symbols[id];
        let mut vertex = Self::default();
        let mut not_uses = Vec::new();
        if let Some(body) = body.or_else(|| Some(Body::new(module, symbol.body()?))) {
            let mut statements = Vec::new();
            for span in telling_parts(module, &body) {
                vertex.is_unreadable |= module.read_statements(span, &mut statements).is_err();
            }
            not_uses = vertex.read_body(module, &statements);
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

/// The pieces that may call, allocate, name a symbol for the debugger, or hold a new opcode.
fn telling_parts(module: &Module<'_>, body: &Body) -> Vec<Span> {
    static WORDS: LazyLock<[Finder<'_>; 4]> =
        LazyLock::new(|| ["alloca", "call", "invoke", "@"].map(Finder::new));
    let [alloca, call, invoke, symbol] = &*WORDS;
    let (text, start) = (module.text(body.whole()), body.whole().start());
    let pieces_with =
        |word: &'static Finder<'_>| word.find_iter(text).map(|at| body.piece_at(start + at));
    let mut pieces: Vec<_> =
        pieces_with(call).chain(pieces_with(invoke)).chain(body.doubtful.iter().copied()).collect();
    let mut with_symbols: Vec<_> = pieces_with(symbol).collect();
    with_symbols.dedup();
    pieces.extend(
        with_symbols.into_iter().filter(|&piece| module.text(body.piece(piece)).contains(&b'#')),
    );
    pieces.sort_unstable();
    pieces.dedup();
    // All that comes before an `alloca` is read, to see whether it is in the entry block.
    let last_alloca = pieces_with(alloca).last();
    let later = pieces
        .into_iter()
        .filter(|&piece| Some(piece) > last_alloca)
        .map(|piece| body.piece(piece));
    last_alloca.map(|last| body.piece(0).to(body.piece(last))).into_iter().chain(later).collect()
}
