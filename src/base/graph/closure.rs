//! What each node of a graph reaches, without a list for each.
//!
//! Nodes are ranked as a depth-first search leaves them, each cycle's together. What a node reaches
//! is then a few ranges of ranks, and a sum over it takes two prefix sums for each range.

use crate::Set;
use std::borrow::Cow;
use std::ops::Range;

/// Ranges that may be stored for each node and edge. Past that, a question searches the graph.
const RANGES_PER_ITEM: usize = 16;
const UNSEEN: u32 = u32::MAX;

pub(crate) struct Closures {
    /// The nodes that the roots reach, by rank.
    nodes: Vec<u32>,
    /// For each node, an index into `components`.
    component_of: Vec<u32>,
    components: Vec<Component>,
}

/// Nodes that all reach one another.
struct Component {
    ranks: Range<u32>,
    is_cycle: bool,
    reach: Reach,
}

enum Reach {
    /// Nothing but its own ranks.
    Own,
    /// Its own ranks too.
    Ranges(Box<[Range<u32>]>),
    Successors(Box<[u32]>),
}

impl Component {
    /// The ranks that it reaches, if they are stored.
    fn ranges(&self) -> Option<&[Range<u32>]> {
        match &self.reach {
            Reach::Own => Some(std::slice::from_ref(&self.ranks)),
            Reach::Ranges(ranges) => Some(ranges),
            Reach::Successors(_) => None,
        }
    }
}

/// A node whose edges the search is following.
struct Visit {
    node: usize,
    next_edge: usize,
    /// The earliest place on the stack of open nodes that it leads back to.
    low: u32,
}

impl Closures {
    /// `edges` has the successors of each node. Only what `roots` reach may be asked about.
    pub fn new(edges: &[Vec<usize>], roots: impl Iterator<Item = usize>) -> Self {
        let items = edges.len() + edges.iter().map(Vec::len).sum::<usize>();
        Self::with_room(edges, roots, items * RANGES_PER_ITEM)
    }

    /// Tarjan's algorithm, with a stack of its own, since a call chain may be deeper than the thread's.
    fn with_room(
        edges: &[Vec<usize>],
        roots: impl Iterator<Item = usize>,
        mut room: usize,
    ) -> Self {
        let component_of = vec![UNSEEN; edges.len()];
        let mut graph = Self { nodes: Vec::new(), component_of, components: Vec::new() };
        let (mut place, mut open, mut path) = (vec![UNSEEN; edges.len()], Vec::new(), Vec::new());
        for root in roots {
            let mut entered = Some(root).filter(|&root| place[root] == UNSEEN);
            loop {
                if let Some(node) = entered.take() {
                    place[node] = open.len() as u32;
                    path.push(Visit { node, next_edge: 0, low: place[node] });
                    open.push(node);
                }
                let Some(visit) = path.last_mut() else { break };
                if let Some(&next) = edges[visit.node].get(visit.next_edge) {
                    visit.next_edge += 1;
                    if place[next] == UNSEEN {
                        entered = Some(next);
                    } else if graph.component_of[next] == UNSEEN {
                        visit.low = visit.low.min(place[next]);
                    }
                    continue;
                }
                let (node, low) = (visit.node, visit.low);
                path.pop();
                if low == place[node] {
                    graph.add_component(&open[low as usize..], edges, &mut room);
                    open.truncate(low as usize);
                } else if let Some(parent) = path.last_mut() {
                    parent.low = parent.low.min(low);
                }
            }
        }
        graph
    }

    fn add_component(&mut self, members: &[usize], edges: &[Vec<usize>], room: &mut usize) {
        let (own, first) = (self.components.len() as u32, self.nodes.len() as u32);
        for &member in members {
            self.component_of[member] = own;
            self.nodes.push(member as u32);
        }
        let ranks = first..self.nodes.len() as u32;
        let targets = members.iter().flat_map(|&member| &edges[member]);
        let mut successors: Vec<_> = targets.map(|&next| self.component_of[next]).collect();
        successors.sort_unstable();
        successors.dedup();
        let is_cycle = successors.pop_if(|last| *last == own).is_some();

        let stored = |&next: &u32| self.components[next as usize].ranges();
        let cost: Option<usize> = successors.iter().map(|next| Some(stored(next)?.len())).sum();
        let reach = match cost.and_then(|cost| room.checked_sub(cost)) {
            _ if successors.is_empty() => Reach::Own,
            Some(left) => {
                *room = left;
                let ranges = successors.iter().filter_map(stored).flatten().cloned();
                Reach::Ranges(merged(ranges.chain([ranks.clone()]).collect()).into())
            }
            None => Reach::Successors(successors.into()),
        };
        self.components.push(Component { ranks, is_cycle, reach });
    }

    /// Whether `node` reaches itself.
    pub fn is_in_cycle(&self, node: usize) -> bool {
        self.components[self.component_of[node] as usize].is_cycle
    }

    /// A number that is the same for nodes that reach one another.
    pub fn component(&self, node: usize) -> u32 {
        self.component_of[node]
    }

    /// `node` and all that it reaches, in no useful order.
    pub fn nodes_from(&self, node: usize) -> impl Iterator<Item = usize> {
        let ranks = self.ranks_from(node).into_owned().into_iter().flatten();
        ranks.map(|rank| self.nodes[rank as usize] as usize)
    }

    fn ranks_from(&self, node: usize) -> Cow<'_, [Range<u32>]> {
        let first = self.component_of[node];
        if let Some(ranges) = self.components[first as usize].ranges() {
            return ranges.into();
        }
        let (mut seen, mut ranges, mut done) = (Set::from_iter([first]), Vec::new(), 0);
        while let Some(&index) = seen.get_index(done) {
            let component = &self.components[index as usize];
            match &component.reach {
                Reach::Own => ranges.push(component.ranks.clone()),
                Reach::Ranges(stored) => ranges.extend_from_slice(stored),
                Reach::Successors(successors) => {
                    ranges.push(component.ranks.clone());
                    seen.extend(successors);
                }
            }
            done += 1;
        }
        merged(ranges).into()
    }

    /// Prepares to add up `N` weights of the nodes.
    pub fn sums<const N: usize, E>(
        &self,
        mut weights: impl FnMut(usize) -> Result<[u64; N], E>,
    ) -> Result<Sums<'_, N>, E> {
        let (mut totals, mut total_before) = (vec![[0; N]], vec![0]);
        for &node in &self.nodes {
            let (own, last) = (weights(node as usize)?, totals[totals.len() - 1]);
            if own != [0; N] {
                totals.push(std::array::from_fn(|index| last[index] + u128::from(own[index])));
            }
            total_before.push(totals.len() as u32 - 1);
        }
        Ok(Sums { graph: self, totals, total_before })
    }
}

fn merged(mut ranges: Vec<Range<u32>>) -> Vec<Range<u32>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        if touches {
            earlier.end = earlier.end.max(later.end);
        }
        touches
    });
    ranges
}

pub(crate) struct Sums<'g, const N: usize> {
    graph: &'g Closures,
    /// The running sum over the ranks, each time that it changes. Most nodes weigh nothing.
    totals: Vec<[u128; N]>,
    /// For each rank, the index in `totals` of the sum over all lower ranks.
    total_before: Vec<u32>,
}

impl<const N: usize> Sums<'_, N> {
    /// The weights of `node` and of all that it reaches, each once.
    pub fn of(&self, node: usize) -> [u128; N] {
        let before = |rank: u32| self.totals[self.total_before[rank as usize] as usize];
        self.graph.ranks_from(node).iter().fold([0; N], |sum, ranks| {
            let (start, end) = (before(ranks.start), before(ranks.end));
            std::array::from_fn(|index| sum[index] + end[index] - start[index])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use std::collections::BTreeSet;

    /// What one or more edges lead to.
    fn searched(edges: &[Vec<usize>], node: usize) -> BTreeSet<usize> {
        let (mut found, mut stack) = (BTreeSet::new(), edges[node].clone());
        while let Some(next) = stack.pop() {
            if found.insert(next) {
                stack.extend(&edges[next]);
            }
        }
        found
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn ranges_give_what_a_search_does(edges in vec(vec(0..24_usize, 0..3), 24), room in 0..60_usize) {
            let graph = Closures::with_room(&edges, 0..24, room);
            let weight = |node: usize| u64::from(!node.is_multiple_of(3)) << node;
            let sums = graph.sums(|node| Ok::<_, ()>([weight(node)])).unwrap();
            for node in 0..24 {
                let mut expected = searched(&edges, node);
                prop_assert_eq!(graph.is_in_cycle(node), !expected.insert(node));
                prop_assert_eq!(sums.of(node), [expected.iter().map(|&node| u128::from(weight(node))).sum::<u128>()]);
                prop_assert_eq!(graph.nodes_from(node).collect::<BTreeSet<_>>(), expected);
            }
        }
    }
}
