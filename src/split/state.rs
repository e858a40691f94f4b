//! Finds the kernels that share state, which each would have its own copy of in a module of its own.

use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::ir::assembly;
use crate::kernel::analysis::effects::Program;
use crate::syntax::{Module, Symbol, SymbolId};
use crate::target::Family;
use crate::{Map, Set};

/// Beside the symbols, there are nodes for what a pointer may lead to, for the function pointers that
/// kernels set, for what constructors leave pointers to, and for `module asm`.
const POOL: usize = usize::MAX;
const POINTERS: usize = POOL - 1;
const CONSTRUCTED: usize = POOL - 2;
const ASSEMBLY: usize = POOL - 3;

type Edges = Map<usize, Vec<usize>>;

#[derive(Default)]
pub(super) struct State {
    /// The functions whose addresses are taken, and the variables that a host can copy those from.
    pub pool: Set<SymbolId>,
    /// The functions that call through a pointer.
    pub callers: Set<SymbolId>,
    /// Every kernel is in one, and they are in file order.
    pub groups: Vec<Vec<SymbolId>>,
    group_of: Map<usize, usize>,
    edges: Edges,
    /// The nodes that a kernel may change.
    written: Set<usize>,
}

impl State {
    /// `roots` are what every module keeps. `family` is `None` if there is no triple.
    pub fn of(
        module: &Module<'_>,
        kernels: &Set<SymbolId>,
        roots: &[SymbolId],
        family: Option<Family>,
    ) -> Self {
        // Shared and private memory end with a launch, and no kernel writes to constant memory.
        let passing: &[u32] = match family {
            Some(Family::Other) => &[],
            Some(Family::Spir) => &[2, 3],
            _ => &[3, 4, 5],
        };
        let mutable = module.variables().filter(|it| {
            !it.is_constant()
                && !is_llvms(**it)
                && !it.address_space().is_ok_and(|space| passing.contains(&space))
        });
        let mutable: Set<_> = mutable.map(|variable| variable.index()).collect();
        let mut state = Self { pool: pool(module, kernels), ..Self::default() };
        if !mutable.is_empty()
            || !state.pool.is_empty()
            || assembly::of_module(module).next().is_some()
        {
            state.read(module, kernels, roots, &mutable);
        }
        state.group(kernels);
        state
    }

    fn read(
        &mut self,
        module: &Module<'_>,
        kernels: &Set<SymbolId>,
        roots: &[SymbolId],
        mutable: &Set<SymbolId>,
    ) {
        let program = Program::read(module, kernels.iter().chain(roots).chain(&self.pool).copied());
        let ids = || 0..module.symbols().len();
        self.callers = ids().filter(|&id| program.may_call_indirectly(id)).collect();
        // To name a function is not to run it, unless its address is handed on. The node
        // `behind(variable)` leads to the functions in that variable's initial value.
        let is_function = |id: SymbolId| Symbol::new(module, id).as_function().is_some();
        let behind = |id| if is_function(id) { id } else { ids().end + id };
        for id in ids() {
            let variables = program.references(id).filter(|&id| !is_function(id));
            let run = program.callees(id).chain(program.leaked(id).map(behind));
            self.edges.insert(id, variables.chain(run).collect());
            if !is_function(id) {
                self.edges.insert(behind(id), program.references(id).map(behind).collect());
            }
        }
        self.edges.insert(POOL, self.pool.iter().copied().filter(|&id| is_function(id)).collect());
        self.callers.iter().for_each(|id| self.edges[id].push(POOL));
        self.link_assembly(module, mutable);

        // Each module runs the constructors anew, but a write through a pointer that they leave counts.
        let structors = roots.iter().copied().filter(|&id| is_llvms(Symbol::new(module, id)));
        let constructed = reach(&self.edges, structors.map(behind))
            .into_iter()
            .flat_map(|id| program.variables(id));
        for (id, access) in constructed.filter(|(id, _)| mutable.contains(id)) {
            if access.escapes() {
                self.edges.entry(CONSTRUCTED).or_default().push(id);
                self.written.insert(id);
            }
            self.edges[&id].extend((access.written() != Some(false)).then_some(CONSTRUCTED));
        }

        let live = reach(&self.edges, kernels.iter().copied());
        let used = live.iter().flat_map(|&id| program.variables(id));
        let written =
            used.filter(|(id, access)| mutable.contains(id) && access.written() != Some(false));
        self.written.extend(written.map(|(id, _)| id));

        // Code from outside can name what is not local.
        let outward =
            reach(&reversed(&self.edges), ids().filter(|&id| program.calls_unseen_writer(id)));
        let exposed = reach(&self.edges, outward.into_iter().filter(|id| kernels.contains(id)));
        self.written.extend(exposed.intersection(mutable).filter(|&&id| {
            let variable = Symbol::new(module, id);
            variable.is_definition() && !variable.linkage().is_local()
        }));

        // A function's address means something only in the module that took it.
        let sets_pointer = |id: &&usize| program.leaked(**id).any(|id| self.pool.contains(&id));
        let setters: Vec<_> = live.iter().filter(sets_pointer).collect();
        if !setters.is_empty() && !live.is_disjoint(&self.callers) {
            setters.into_iter().chain(&self.callers).for_each(|id| self.edges[id].push(POINTERS));
            self.written.insert(POINTERS);
        }
    }

    /// `module asm` may define variables and functions, for declarations and inline assembly to use.
    fn link_assembly(&mut self, module: &Module<'_>, mutable: &Set<SymbolId>) {
        let lines: Vec<_> = assembly::of_module(module).map(|line| line.1).collect();
        let is_name =
            |word: &&[u8]| !word.contains(&b'.') && !matches!(word[0], b'%' | b'0'..=b'9');
        let names: Set<_> =
            lines.iter().flat_map(|line| assembly::words(line)).filter(is_name).collect();
        for symbol in module.symbols().filter(|_| !names.is_empty()) {
            let shares_name = |text: &[u8]| assembly::words(text).any(|word| names.contains(word));
            if symbol.assembly().iter().any(|(_, text)| shares_name(text)) {
                self.edges[&symbol.index()].push(ASSEMBLY);
            }
        }
        for symbol in lines.iter().flat_map(|line| assembly::symbols_in(module, line)) {
            let id = symbol.behind_aliases().index();
            self.edges.entry(ASSEMBLY).or_default().push(id);
            self.edges[&id].extend((!symbol.is_definition()).then_some(ASSEMBLY));
            self.written.extend(mutable.get(&id));
        }
        self.written.insert(ASSEMBLY);
    }

    /// Two kernels are in one group if paths to what is written join them.
    fn group(&mut self, kernels: &Set<SymbolId>) {
        let (live, back) = (reach(&self.edges, kernels.iter().copied()), reversed(&self.edges));
        let leads_to_state = reach(&back, self.written.iter().copied());
        let is_on_path = |id: &usize| live.contains(id) && leads_to_state.contains(id);
        for &kernel in kernels {
            if !self.group_of.contains_key(&kernel) {
                let neighbours =
                    |id| next(&self.edges, id).chain(next(&back, id)).filter(is_on_path);
                let members = crate::base::graph::reach([kernel], neighbours);
                self.group_of.extend(members.iter().map(|&id| (id, self.groups.len())));
                self.groups.push(members.intersection(kernels).copied().collect());
            }
        }
    }

    /// Fails if a module with the symbols `kept` lacks a kernel from the group of one of `chosen`.
    pub fn check(
        &self,
        module: &Module<'_>,
        chosen: &[SymbolId],
        kept: &Set<SymbolId>,
    ) -> Result<(), Diagnostic> {
        let groups: Set<_> = chosen.iter().map(|id| self.group_of[id]).collect();
        let members = groups.into_iter().flat_map(|group| &self.groups[group]).copied();
        let (inside, outside): (Set<_>, Set<_>) = members.partition(|id| kept.contains(id));
        if outside.is_empty() {
            return Ok(());
        }
        let [ours, theirs] =
            [&inside, &outside].map(|side| reach(&self.edges, side.iter().copied()));
        let shared = ours.intersection(&theirs).copied().find(|id| self.written.contains(id));
        let users = reach(&reversed(&self.edges), shared);
        let name = |id: usize| Symbol::new(module, id).name_span();
        let [one, other] = [&inside, &outside]
            .map(|side| name(*side.intersection(&users).next().unwrap_or(&side[0])));
        let variable = shared.filter(|&id| id < module.symbols().len()).map(name);
        let what = match variable {
            Some(variable) => Quoted(module.text(variable)).to_string(),
            None if shared == Some(ASSEMBLY) => "what `module asm` defines".into(),
            None => "a function pointer".into(),
        };
        let message = format!(
            "{} cannot be parted from {}: they share {what}, which a kernel may set",
            Quoted(module.text(one)),
            Quoted(module.text(other)),
        );
        let all = Vec::from_iter(
            outside.iter().map(|&id| Quoted(&Symbol::new(module, id).name()).to_string()),
        );
        let error =
            Diagnostic::error("shared-state", message).at(other, "this would be left behind");
        let error =
            variable.into_iter().fold(error, |error, it| error.at(it, "each would have its own"));
        Err(error.with_help(format!("extract it together with {}", all.join(", "))))
    }
}

fn pool(module: &Module<'_>, kernels: &Set<SymbolId>) -> Set<SymbolId> {
    let taken =
        module.address_taken().iter().copied().map(|id| Symbol::new(module, id).behind_aliases());
    let functions = taken.filter(|it| {
        it.as_function().is_some() && !is_llvms(*it) && !kernels.contains(&it.index())
    });
    let mut holders = Edges::default();
    for holder in module.variables().filter(|it| !is_llvms(**it)) {
        for named in module.symbols_in(holder.range()) {
            holders.entry(named.behind_aliases().index()).or_default().push(holder.index());
        }
    }
    reach(&holders, functions.map(|function| function.index()))
}

fn is_llvms(symbol: Symbol<'_>) -> bool {
    symbol.name().starts_with(b"llvm.")
}

fn next(edges: &Edges, id: usize) -> impl Iterator<Item = usize> {
    edges.get(&id).into_iter().flatten().copied()
}

fn reach(edges: &Edges, roots: impl IntoIterator<Item = usize>) -> Set<usize> {
    crate::base::graph::reach(roots, |id| next(edges, id))
}

fn reversed(edges: &Edges) -> Edges {
    let mut back = Edges::default();
    for (&from, targets) in edges {
        targets.iter().for_each(|&to| back.entry(to).or_default().push(from));
    }
    back
}
