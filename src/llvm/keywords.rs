//! Where each version takes each keyword, and what the fields of specialised metadata take.
//!
//! A row of the tables is a word and then facts, each as `fact=versions`. Every row has `known`.
//!
//! | A keyword's fact | It may be |
//! |---|---|
//! | `type`, `expression` | A type; the start of a constant expression |
//! | `convention.71` | That calling convention |
//! | `function`, `parameter`, `result` | An attribute of one |
//! | `argument.none`, `.number`, `.type`, `.other` | An attribute with such an argument |
//! | `on.pointer`, `.integers`, `.aggregate` and so on | An attribute of such a value. Plurals are vectors |
//! | `flag.add` | A flag of that opcode. Those of a call are `fadd`'s |
//! | `predicate.icmp`, `ordering`, `operation.float` | A predicate; an ordering; what `atomicrmw` does to such a value |
//! | `assembly`, `selection`, `variable` | A flag of `asm`; a comdat's kind; a clause after an initial value |
//! | `memory`, `memory.location`, `captures`, `thread_local` and so on | A word in the parentheses of that keyword |
//! | `value.DW_TAG` | A field's value, of that family |
//!
//! The facts of a field, such as `DILocation.line`, are the values that it takes: `null`, `node`, `list`,
//! `string`, `empty`, `boolean`, `signed`, `unsigned` up to `max.N`, or a family. It may be `required`.

use super::table::Table;
use super::{Opcode, Versions};
use crate::Map;
use std::sync::LazyLock;

type Rows = Map<&'static [u8], Facts>;

const KEYWORDS: Table = Table(include_str!("tables/keywords.txt"));
/// Words are looked up once for each flag of a module, which is too often for a search of the text.
static WORDS: LazyLock<Rows> =
    LazyLock::new(|| read([KEYWORDS.0, include_str!("retired/keywords.txt")]));
static NODES: LazyLock<Rows> =
    LazyLock::new(|| read([include_str!("tables/nodes.txt"), include_str!("retired/nodes.txt")]));
static NO_FACTS: Facts = Facts(Vec::new());

pub(crate) struct Facts(Vec<(&'static str, Versions)>);

/// `retired/` is written by hand: it has what only versions that no longer install take.
fn read(tables: [&'static str; 2]) -> Rows {
    let facts = |row: &'static str| {
        let pairs = row.split(' ').filter_map(|fact| fact.split_once('='));
        Facts(pairs.map(|(fact, versions)| (fact, Versions::read(versions))).collect())
    };
    let rows = tables.into_iter().flat_map(|text| Table(text).rows());
    rows.map(|(word, row)| (word.as_bytes(), facts(row))).collect()
}

/// What is known of a keyword; nothing, if no version has it.
pub(crate) fn word(word: &[u8]) -> &'static Facts {
    WORDS.get(word).unwrap_or(&NO_FACTS)
}

/// The number of the calling convention that `word` names. Finding kernels asks no more than this, and so
/// does not pay for reading the table.
pub(crate) fn convention(word: &[u8]) -> Option<u64> {
    let (_, rest) = KEYWORDS.find(str::from_utf8(word).ok()?)?.rsplit_once("convention.")?;
    rest.split_once('=')?.0.parse().ok()
}

/// What is known of a node such as `DILocation`, or of a field such as `DILocation.line`.
pub(crate) fn node(name: &[u8]) -> &'static Facts {
    NODES.get(name).unwrap_or(&NO_FACTS)
}

/// Every keyword, with its facts.
pub(crate) fn words() -> impl Iterator<Item = (&'static [u8], &'static Facts)> {
    WORDS.iter().map(|(&word, facts)| (word, facts))
}

/// The keywords that have `fact`, each with the versions in which it does.
pub(crate) fn having(fact: &str) -> &'static [(&'static str, Versions)] {
    static BY_FACT: LazyLock<Map<&str, Vec<(&str, Versions)>>> = LazyLock::new(|| {
        let mut words = Map::<_, Vec<_>>::default();
        for (word, facts) in WORDS.iter().filter_map(|it| Some((str::from_utf8(it.0).ok()?, it.1)))
        {
            facts.0.iter().for_each(|it| words.entry(it.0).or_default().push((word, it.1)));
        }
        words
    });
    BY_FACT.get(fact).map_or(&[], Vec::as_slice)
}

/// Every node and field, with its facts.
pub(crate) fn nodes() -> impl Iterator<Item = (&'static [u8], &'static Facts)> {
    NODES.iter().map(|(&name, facts)| (name, facts))
}

impl Facts {
    /// The versions in which `fact` holds, or may hold for all that the tables know.
    pub fn takes(&self, fact: &str) -> Versions {
        self.of(fact).widened()
    }

    /// The versions in which `fact` holds.
    pub fn of(&self, fact: &str) -> Versions {
        self.0.iter().find(|(own, _)| *own == fact).map_or(Versions::default(), |found| found.1)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|fact| fact.0)
    }

    /// Whether `fact` holds in any version.
    pub fn ever(&self, fact: &str) -> bool {
        !self.of(fact).is_empty()
    }

    /// Each `group.member`, by its member.
    pub fn in_group(&self, group: &str) -> impl Iterator<Item = (&'static str, Versions)> {
        self.0.iter().filter_map(move |&(fact, versions)| {
            Some((fact.strip_prefix(group)?.strip_prefix('.')?, versions))
        })
    }

    /// The versions in which it may modify `opcode`: as a flag, a predicate, an ordering or an operation.
    pub fn as_modifier_of(&self, opcode: Opcode) -> Versions {
        use Opcode::*;
        let own = if opcode.is_call() { FAdd } else { opcode }.as_str();
        let of_opcode = self.in_group("flag").chain(self.in_group("predicate"));
        let operations = self.in_group("operation").filter(|_| opcode == AtomicRmw);
        let is_atomic = matches!(opcode, Load | Store | CmpXchg | AtomicRmw | Fence);
        let orderings = is_atomic.then(|| self.of("ordering"));
        let found = of_opcode.filter(|fact| fact.0 == own).chain(operations);
        found.map(|fact| fact.1).chain(orderings).collect()
    }

    pub fn is_fast_math(&self) -> bool {
        self.ever("flag.fadd")
    }
}
