//! The call graph. Each symbol is read once, when something first reaches it.

use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::graph::reach;
use crate::base::parallel;
use crate::base::span::Span;
use crate::syntax::{
    Body, Function, Instruction, Module, Opcode, Sigil, Symbol, SymbolId, ValueForm,
};
use std::sync::LazyLock;

/// What a function's instructions, a variable's initial value or an alias do with other symbols, and with
/// the stack.
#[derive(Default)]
pub(crate) struct Uses {
    /// In the order of the text. What only a debugger needs is left out.
    pub references: Vec<SymbolId>,
    /// The functions that it calls directly; for an alias, its target.
    pub callees: Vec<SymbolId>,
    /// The symbols that it names outside its calls' callees.
    pub addresses: Vec<SymbolId>,
    /// Each static `alloca`'s type and count.
    pub allocas: Vec<(Span, u64)>,
    pub calls_indirectly: bool,
    /// A call through a cast takes it too.
    pub takes_function_address: bool,
    pub has_assembly: bool,
    pub allocates_dynamically: bool,
    pub is_unreadable: bool,
}

/// Where names are no uses, or are callees.
#[derive(Default)]
struct Places {
    ignored: Vec<Span>,
    callees: Vec<Span>,
}

impl Uses {
    pub fn of(symbol: Symbol<'_>) -> Self {
        Self::within(symbol, symbol.as_function().and_then(Body::skim).as_ref(), |_| true)
    }

    /// Those of the instructions that `count`. `body` is the symbol's, if it has one; a skim of it is enough.
    pub fn within(
        symbol: Symbol<'_>,
        body: Option<&Result<Body<'_>>>,
        count: impl Fn(Instruction<'_>) -> bool,
    ) -> Self {
        let mut uses = Self { is_unreadable: matches!(body, Some(Err(_))), ..Self::default() };
        let places =
            if let Some(Ok(body)) = body { uses.read_body(body, count) } else { Places::default() };
        let holds = |spans: &[Span], offset: usize| {
            spans
                .get(spans.partition_point(|span| span.end() <= offset))
                .is_some_and(|it| it.contains(offset))
        };
        let names = symbol.module().mentions_in(symbol.after_name().range(), Sigil::Symbol);
        let mut references = Set::default();
        for name in names.filter(|name| !holds(&places.ignored, name.range().start)) {
            let Some(used) = name.symbol() else { continue };
            references.insert(used.id);
            uses.addresses.extend((!holds(&places.callees, name.range().start)).then_some(used.id));
            uses.takes_function_address |= used.as_function().is_some() && !name.is_callee();
        }
        uses.references = references.into_iter().collect();
        if let Some(alias) = symbol.as_alias() {
            uses.callees.clone_from(&uses.references);
            (uses.calls_indirectly, uses.takes_function_address) = (alias.is_ifunc(), false);
        }
        for list in [&mut uses.callees, &mut uses.addresses] {
            list.sort_unstable();
            list.dedup();
        }
        uses
    }

    fn read_body(&mut self, body: &Body<'_>, count: impl Fn(Instruction<'_>) -> bool) -> Places {
        let mut places = Places::default();
        places.ignored.extend(body.debug_records().map(|record| record.span()));
        places.ignored.extend(body.use_list_orders().map(|order| order.span()));
        for instruction in body.instructions() {
            if !count(instruction) {
                places.ignored.push(instruction.span());
                continue;
            }
            self.is_unreadable |= match instruction.opcode() {
                Opcode::Alloca => self.read_alloca(instruction).is_err(),
                opcode if opcode.is_call() => self.read_call(instruction, &mut places).is_err(),
                opcode => opcode == Opcode::Unknown,
            };
        }
        places.ignored.sort_unstable();
        places
    }

    fn read_alloca(&mut self, alloca: Instruction<'_>) -> Result<()> {
        let fixed = alloca.type_and_count()?;
        self.allocas.extend(fixed);
        // Outside the entry block, it may run many times.
        self.allocates_dynamically |= fixed.is_none() || alloca.block().index() > 0;
        Ok(())
    }

    fn read_call(&mut self, call: Instruction<'_>, places: &mut Places) -> Result<()> {
        let Some(callee) = call.callee()? else { return Ok(()) };
        places.callees.push(callee.span());
        let callee = callee.value().without_pointer_casts();
        match callee.symbol_name() {
            Some(name) if name.starts_with(b"llvm.dbg.") => places.ignored.push(call.span()),
            Some(_) => self.callees.extend(callee.symbol().map(|callee| callee.id)),
            None if matches!(callee.form()?, ValueForm::Assembly { .. }) => {
                self.has_assembly = true
            }
            None => self.calls_indirectly = true,
        }
        Ok(())
    }
}

impl Instruction<'_> {
    /// Where an `alloca`'s type is written, and how many it makes room for, if that is a constant.
    pub(crate) fn type_and_count(&self) -> Result<Option<(Span, u64)>> {
        let count = self.operand(0)?.map_or(Some(1), |count| count.value().unsigned());
        Ok(self.written_type()?.and_then(|ty| ty.span()).zip(count))
    }
}

/// The symbols that have been read. Edges stand apart, in the form that `Closures` takes.
pub(crate) struct CallGraph {
    uses: Vec<Option<Uses>>,
    pub references: Vec<Vec<SymbolId>>,
    pub callees: Vec<Vec<SymbolId>>,
}

impl CallGraph {
    pub fn new(module: &Module<'_>) -> Self {
        let no_edges = vec![Vec::new(); module.symbols().len()];
        let uses = no_edges.iter().map(|_| None).collect();
        Self { uses, references: no_edges.clone(), callees: no_edges }
    }

    pub fn insert(&mut self, id: SymbolId, mut uses: Uses) {
        self.references[id] = std::mem::take(&mut uses.references);
        self.callees[id] = std::mem::take(&mut uses.callees);
        self.uses[id] = Some(uses);
    }

    /// Reads `roots` and all that they reach.
    pub fn read_from(&mut self, module: &Module<'_>, roots: impl Iterator<Item = SymbolId>) {
        let mut wanted: Vec<_> = roots.collect();
        let beyond: Vec<_> = wanted.iter().flat_map(|&id| &self.references[id]).copied().collect();
        wanted.extend(beyond);
        while let Some(id) = wanted.pop() {
            if self.uses[id].is_none() {
                self.insert(id, Uses::of(Symbol::new(module, id)));
                wanted.extend(&self.references[id]);
            }
        }
    }

    pub fn symbols_read(&self) -> impl Iterator<Item = SymbolId> {
        (0..self.uses.len()).filter(|&id| self.uses[id].is_some())
    }

    /// Without its edges. A symbol that has not been read has no facts.
    pub fn facts(&self, id: SymbolId) -> &Uses {
        static UNREAD: LazyLock<Uses> = LazyLock::new(Uses::default);
        self.uses[id].as_ref().unwrap_or(&UNREAD)
    }
}

impl<'m> Function<'m> {
    /// The functions that call it by its name or an alias, each once, in file order. A call through a
    /// pointer is not seen, nor one in a body that cannot be read.
    ///
    /// The first call reads every body of the module, and the module keeps the answers.
    pub fn callers(&self) -> Vec<Function<'m>> {
        let module = self.module();
        let callers = module.callers.get_or_init(|| {
            let threads = parallel::threads_for(module.source.len().saturating_mul(4));
            let callees =
                |symbol: Symbol<'_>| symbol.as_function().map(|_| Uses::of(symbol).callees);
            let mut callers = vec![Vec::new(); module.symbols().len()];
            for (id, callees) in
                parallel::map(module.symbols(), threads, callees).into_iter().enumerate()
            {
                for callee in callees.into_iter().flatten() {
                    let list = &mut callers[Symbol::new(module, callee).behind_aliases().id];
                    list.extend((list.last() != Some(&id)).then_some(id));
                }
            }
            callers
        });
        callers[self.id].iter().map(|&id| module.function_at(id)).collect()
    }

    /// Itself and the definitions that it calls directly, at any depth.
    pub(crate) fn with_all_callees(self) -> impl Iterator<Item = Function<'m>> {
        let symbol = move |id| Symbol::new(self.module(), id);
        let found = reach([self.id], |id| Uses::of(symbol(id)).callees);
        found
            .into_iter()
            .filter_map(move |id| symbol(id).as_function().filter(|it| it.is_definition()))
    }
}
