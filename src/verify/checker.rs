//! One thread's state, and the walk that shares a module out among threads.

use super::attributes::{Holder, Noted};
use super::constants::Labels;
use super::faults::Faults;
use super::node_table::{Links, NodeTable};
use super::repeats::{Patterns, lasting};
use super::structs::Traits;
use super::tbaa::TypeNodes;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::base::parallel;
use crate::base::span::Span;
use crate::ir::Called;
use crate::ir::ty::{Signature, Ty};
use crate::ir::{Pointers, Types};
use crate::llvm::{Opcode, Versions, keywords};
use crate::syntax::{Module, Symbol};
use crate::{Map, Set};
use std::ops::Range;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

/// How much text one checker reads. It is fixed, so that no result depends on the number of threads.
const SHARE_BYTES: usize = 1 << 19;

/// What every thread knows of the module.
pub(super) struct Tables<'m> {
    pub module: &'m Module<'m>,
    pub pointers: Pointers,
    judged: Versions,
    pub takes_shortcut: bool,
    /// Where functions lie unless they say otherwise.
    pub program_space: u32,
    pub stack_space: u32,
    pub is_amdgpu: bool,
    pub debug_version: OnceLock<Option<u128>>,
    /// By the place of each named type.
    pub structs: Vec<Traits>,
    pub nodes: NodeTable,
    /// Filled by the first thread that needs each.
    declared: Vec<OnceLock<Option<Box<Declared>>>>,
    labels: OnceLock<Vec<OnceLock<Labels>>>,
}

impl<'m> Tables<'m> {
    fn new(module: &'m Module<'m>, pointers: Pointers, judged: Versions, scope: Scope<'_>) -> Self {
        Self {
            module,
            pointers,
            judged,
            takes_shortcut: matches!(scope, Scope::Whole | Scope::Symbols(_)),
            program_space: module.lettered_space(b'P'),
            stack_space: module.lettered_space(b'A'),
            is_amdgpu: module
                .triple()
                .is_some_and(|triple| triple.starts_with(b"amdg") || triple.starts_with(b"r600")),
            debug_version: OnceLock::new(),
            structs: super::structs::traits(module),
            nodes: NodeTable::of(module),
            declared: module.symbols().map(|_| OnceLock::new()).collect(),
            labels: OnceLock::new(),
        }
    }

    /// For each symbol. Few modules need them.
    pub fn labels(&self) -> &[OnceLock<Labels>] {
        self.labels.get_or_init(|| self.declared.iter().map(|_| OnceLock::new()).collect())
    }
}

/// What a use of a symbol needs to know.
pub(super) struct Declared {
    pub space: u32,
    /// A function's type, or that of a variable's contents.
    pub ty: Ty,
    /// A function's own, and then those of each parameter. It is empty if none is noted.
    pub attributes: Vec<Noted>,
}

pub(super) struct Checker<'m> {
    pub module: &'m Module<'m>,
    pub tables: &'m Tables<'m>,
    pub types: Types<'m>,
    pub faults: Faults,
    pub seen: Seen<'m>,
    /// The numbered node that is being read.
    pub owner: Option<u32>,
}

/// Compilers repeat a few spellings over and over, so each is judged once.
#[derive(Default)]
pub(super) struct Seen<'m> {
    pub types: Map<&'m [u8], Option<Ty>>,
    pub attributes: Map<(&'m [u8], Holder), Noted>,
    pub modifiers: Set<(Opcode, &'m [u8])>,
    pub words: Map<(&'m [u8], &'static str), Versions>,
    pub intrinsics: Map<(&'m [u8], Arc<Signature>), Rc<Called>>,
    pub attachments: Set<(&'m [u8], u32, Option<Ty>)>,
    pub list_kinds: Map<u32, u64>,
    pub type_nodes: TypeNodes,
    pub patterns: Patterns,
}

/// Which parts of a module a walk reads.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    Whole,
    /// The whole, without the shortcut of `repeats`.
    #[cfg(test)]
    Plainly,
    /// The symbols with these sorted indices, and nothing else.
    Symbols(&'a [usize]),
}

/// Judges the versions in `judged`, which all read pointers in one way.
pub(super) fn walk(
    module: &Module<'_>,
    pointers: Pointers,
    (judged, explained): (Versions, Versions),
    scope: Scope<'_>,
) -> Faults {
    let mut tables = Tables::new(module, pointers, judged, scope);
    // Checking costs many times as much as skipping.
    let threads = parallel::threads_for(module.source().len().saturating_mul(8));
    let new_faults = || Faults::new(judged, explained);
    let mut faults = new_faults();

    let only = if let Scope::Symbols(indices) = scope { Some(indices) } else { None };
    let node_count = if only.is_some() { 0 } else { tables.nodes.ids.len() };
    let node_shares = shares(node_count, |place| tables.nodes.starts[place] as usize);
    let of_nodes = parallel::map(node_shares.into_iter(), threads, |places| {
        let mut checker = Checker::new(&tables, new_faults());
        let links = Vec::from_iter(places.map(|place| checker.numbered_node(place)));
        (checker.faults, links)
    });
    let mut links: Vec<Links> = Vec::with_capacity(tables.nodes.ids.len());
    for (found, more) in of_nodes {
        faults.append(found);
        links.extend(more);
    }
    tables.nodes.link(&links);

    let symbol = |index| Symbol::new(module, index);
    let symbol_shares = shares(tables.declared.len(), |index| symbol(index).span().start());
    let check_top_level = || {
        let mut checker = Checker::new(&tables, new_faults());
        if only.is_none() {
            checker.top_level();
        }
        checker.faults
    };
    let (of_top_level, of_symbols) =
        parallel::map_beside(check_top_level, symbol_shares.into_iter(), threads, |indices| {
            let mut checker = Checker::new(&tables, new_faults());
            let wanted =
                indices.filter(|index| only.is_none_or(|only| only.binary_search(index).is_ok()));
            wanted.for_each(|index| checker.symbol(symbol(index)));
            checker.faults
        });
    std::iter::once(of_top_level).chain(of_symbols).for_each(|found| faults.append(found));
    let is_kept = Checker::new(&tables, new_faults()).debug_version() == Some(3);
    super::debug_info::settle(module, is_kept, &mut faults);
    faults
}

/// As `walk` for the symbols with these indices, on one thread. It goes on from the patterns that have
/// `passed` in modules with the same top level, and adds to them.
pub(super) fn walk_again(
    module: &Module<'_>,
    (pointers, judged): (Pointers, Versions),
    indices: &[usize],
    passed: &mut Patterns,
) -> Faults {
    let tables = Tables::new(module, pointers, judged, Scope::Symbols(indices));
    let (mut checker, known) =
        (Checker::new(&tables, Faults::new(judged, Versions::NONE)), passed.len());
    checker.seen.patterns = std::mem::take(passed);
    indices.iter().for_each(|&index| checker.symbol(Symbol::new(module, index)));
    *passed = lasting(std::mem::take(&mut checker.seen.patterns), known);
    let is_kept = checker.debug_version() == Some(3);
    super::debug_info::settle(module, is_kept, &mut checker.faults);
    checker.faults
}

/// Cuts `0..count` into runs that each span about `SHARE_BYTES` of text.
fn shares(count: usize, offset: impl Fn(usize) -> usize) -> Vec<Range<usize>> {
    let (mut shares, mut first, mut bytes) = (Vec::new(), 0, 0);
    for item in 1..=count {
        // Nodes are in the order of their numbers, which need not be that of the text.
        bytes += if item < count { offset(item).abs_diff(offset(item - 1)) } else { SHARE_BYTES };
        if bytes >= SHARE_BYTES && (item == count || item - first >= 16) {
            shares.push(first..item);
            (first, bytes) = (item, 0);
        }
    }
    shares
}

impl<'m> Checker<'m> {
    fn new(tables: &'m Tables<'m>, faults: Faults) -> Self {
        let (module, seen) = (tables.module, Seen::default());
        Self {
            module,
            tables,
            types: Types::new(module, tables.pointers),
            faults,
            seen,
            owner: None,
        }
    }

    pub fn has_typed_pointers(&self) -> bool {
        self.tables.pointers == Pointers::AsWritten
    }

    #[inline]
    pub fn text(&self, span: Span) -> &'m [u8] {
        self.module.text(span)
    }

    pub fn quoted(&self, span: Span) -> Quoted<'m> {
        Quoted(self.text(span))
    }

    /// `None` if the symbol's header has a fault, which its own check reports.
    pub fn declared(&mut self, symbol: Symbol<'_>) -> Option<&'m Declared> {
        let slot = &self.tables.declared[symbol.index()];
        if slot.get().is_none() {
            // An alias may need its own type, so this cannot wait in `get_or_init`.
            let found = self.judging(Versions::NONE, |quiet| quiet.declaration(symbol));
            let _ = slot.set(found.map(Box::new));
        }
        slot.get()?.as_deref()
    }

    /// Runs `check`, and keeps only what it finds for `versions`.
    #[inline]
    pub fn judging<T>(&mut self, versions: Versions, check: impl FnOnce(&mut Self) -> T) -> T {
        let judged = self.faults.judged;
        self.faults.judged = judged & versions;
        let result = check(self);
        self.faults.judged = judged;
        result
    }

    /// Whether a verdict that was reached since the list had `length` faults may be kept. One that was
    /// worded must be reported at its next place too.
    pub fn may_keep(&self, length: usize) -> bool {
        self.faults.list.len() == length && self.faults.judged == self.tables.judged
    }

    /// Checks that the word at `at` has `fact`, which makes it `what`. Gives whether it ever does.
    pub fn keyword(&mut self, word: &[u8], fact: &str, at: Span, what: &str) -> bool {
        let having = keywords::word(word).takes(fact);
        if having.is_empty() {
            self.misplaced(word, at, what, |facts| facts.ever(fact));
        }
        !having.is_empty() && self.faults.only_in(having, at, || Quoted(word).to_string())
    }

    /// Reports a word that is not `what`, as those are that pass `fits`.
    #[cold]
    pub fn misplaced(
        &mut self,
        word: &[u8],
        at: Span,
        what: &str,
        fits: impl Fn(&keywords::Facts) -> bool,
    ) {
        let code =
            if keywords::word(word).ever("known") { "misplaced-word" } else { "unknown-word" };
        let error =
            Diagnostic::error(code, format!("{} is not {what}", Quoted(word))).at(at, "here");
        let others = keywords::words().filter(|(_, facts)| fits(facts)).map(|(word, _)| word);
        let error = self.faults.suggest(error, word, others);
        self.faults.refuse(Versions::ALL, || error);
    }

    #[cold]
    pub fn unexpected(&mut self, at: Span) {
        let text = self.quoted(at);
        refuse!(self, "syntax" => at, "{text} cannot stand here");
    }

    /// Checks that `count` commas stand between two pieces.
    #[inline]
    pub fn commas(&mut self, end: usize, next: Span, count: usize) {
        let (found, text) =
            (self.module.commas_in(Span::new(end, next.start())), self.quoted(next));
        let must = if found < count { "must" } else { "cannot" };
        ensure!(self, found == count => "syntax", next, "a comma {must} stand before {text}");
    }

    /// Reports a name that nothing defines. `place` is empty, or says where it was looked for.
    #[cold]
    pub fn undefined<N: AsRef<[u8]>>(
        &mut self,
        name: Span,
        place: &str,
        names: impl IntoIterator<Item = N>,
    ) {
        let message = format!("{} is not defined{place}", self.quoted(name));
        let error = Diagnostic::error("undefined", message).at(name, "used here");
        let error = self.faults.suggest(error, self.text(name), names);
        self.faults.refuse(Versions::ALL, || error);
    }

    #[cold]
    pub fn redefined(&mut self, name: Span, first: Span) {
        let message = format!("{} is defined twice", self.quoted(name));
        let error = Diagnostic::error("redefinition", message).at(name, "defined again here");
        self.faults.refuse(Versions::ALL, || error.at(first, "first defined here"));
    }
}
