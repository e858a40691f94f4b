//! What each numbered node is, and which subprogram each location and scope belongs to.

use crate::llvm::nodes::{self, NodeKind};
use crate::syntax::Module;

/// A node is known by its place in the order of the numbers.
#[derive(Default)]
pub(super) struct NodeTable {
    pub ids: Vec<u32>,
    pub starts: Vec<u32>,
    kinds: Vec<u8>,
    /// The subprogram around its scope, and the one that it was inlined into at last.
    subprograms: Vec<u32>,
    hosts: Vec<u32>,
}

/// The places of a node's `scope` and `inlinedAt`.
#[derive(Clone, Copy)]
pub(super) struct Links {
    pub scope: u32,
    pub inlined_at: u32,
}

pub(super) const NOWHERE: u32 = u32::MAX;

impl Default for Links {
    fn default() -> Self {
        Self { scope: NOWHERE, inlined_at: NOWHERE }
    }
}

impl NodeTable {
    pub fn of(module: &Module<'_>) -> Self {
        let (mut table, mut last) = (Self::default(), nodes::kind(None));
        for (id, start, name) in module.node_starts() {
            if name != Some(last.name) {
                last = nodes::kind(name);
            }
            table.ids.push(id);
            table.starts.push(start as u32);
            table.kinds.push(last.index);
        }
        table
    }

    #[inline]
    pub fn place(&self, id: u32) -> Option<u32> {
        match self.ids.get(id as usize) {
            Some(&own) if own == id => Some(id),
            _ => self.ids.binary_search(&id).ok().map(|place| place as u32),
        }
    }

    #[inline]
    pub fn kind(&self, place: u32) -> &'static NodeKind {
        nodes::kind_at(self.kinds[place as usize])
    }

    /// The kind at `place`, as a set of kinds.
    #[inline]
    pub fn kind_bit(&self, place: u32) -> u64 {
        1 << self.kinds[place as usize]
    }

    pub fn subprogram(&self, place: u32) -> Option<u32> {
        self.subprograms.get(place as usize).copied().filter(|&found| found != NOWHERE)
    }

    pub fn host(&self, location: u32) -> Option<u32> {
        self.subprogram(*self.hosts.get(location as usize)?)
    }

    /// `links` has an entry for each node.
    pub fn link(&mut self, links: &[Links]) {
        let subprogram = nodes::kind(Some(b"DISubprogram")).index;
        self.subprograms = ends(links.len(), |place| {
            (self.kinds[place] != subprogram).then_some(links[place].scope)
        });
        self.hosts = ends(links.len(), |place| {
            Some(links[place].inlined_at).filter(|&next| next != NOWHERE)
        });
    }
}

/// Where each of `count` chains ends, which is where `next` gives `None`. A cycle ends nowhere.
fn ends(count: usize, next: impl Fn(usize) -> Option<u32>) -> Vec<u32> {
    const UNSEEN: u32 = NOWHERE - 1;
    let (mut ends, mut chain) = (vec![UNSEEN; count], Vec::new());
    for start in 0..count {
        let mut at = start;
        let end = loop {
            match ends.get(at) {
                Some(&UNSEEN) => ends[at] = NOWHERE,
                known => break known.copied().unwrap_or(NOWHERE),
            }
            chain.push(at);
            match next(at) {
                Some(later) => at = later as usize,
                None => break at as u32,
            }
        };
        chain.drain(..).for_each(|link| ends[link] = end);
    }
    ends
}
