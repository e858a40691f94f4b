//! A graph that is entered at node 0: its edges both ways, and its dominators.

use std::ops::Range;
use std::sync::OnceLock;

const NONE: usize = usize::MAX;

pub(crate) struct FlowGraph {
    /// In order, and with repeats.
    pub successors: Vec<Vec<usize>>,
    /// Sorted, and with repeats.
    pub predecessors: Vec<Vec<usize>>,
    tree: OnceLock<Vec<Option<Dominated>>>,
}

/// A reachable node's place in the tree of dominators.
#[derive(Clone)]
struct Dominated {
    parent: usize,
    /// Its own rank, and then those of all that it dominates.
    ranks: Range<usize>,
}

impl FlowGraph {
    pub fn new(successors: Vec<Vec<usize>>) -> Self {
        let mut predecessors = vec![Vec::new(); successors.len()];
        for (from, targets) in successors.iter().enumerate() {
            targets.iter().for_each(|&to| predecessors[to].push(from));
        }
        Self { successors, predecessors, tree: OnceLock::new() }
    }

    pub fn is_reachable(&self, node: usize) -> bool {
        self.place(node).is_some()
    }

    /// Whether every path from the entry to `node` passes `dominator`. So it is if there is no path.
    pub fn dominates(&self, dominator: usize, node: usize) -> bool {
        self.place(node).is_none_or(|below| {
            self.place(dominator).is_some_and(|above| above.ranks.contains(&below.ranks.start))
        })
    }

    pub fn immediate_dominator(&self, node: usize) -> Option<usize> {
        self.place(node).filter(|_| node != 0).map(|place| place.parent)
    }

    fn place(&self, node: usize) -> Option<&Dominated> {
        self.tree.get_or_init(|| self.dominator_tree())[node].as_ref()
    }

    fn dominator_tree(&self) -> Vec<Option<Dominated>> {
        let (nodes, dominators) = self.immediate_dominators();
        let mut sizes = vec![1; nodes.len()];
        (1..nodes.len()).rev().for_each(|number| sizes[dominators[number]] += sizes[number]);
        let (mut tree, mut next_rank) = (vec![None; self.successors.len()], vec![0; nodes.len()]);
        for (number, &parent) in dominators.iter().enumerate() {
            let ranks = next_rank[parent]..next_rank[parent] + sizes[number];
            next_rank[parent] = ranks.end;
            next_rank[number] = ranks.start + 1;
            tree[nodes[number]] = Some(Dominated { parent: nodes[parent], ranks });
        }
        tree
    }

    /// The reachable nodes in depth-first order, and each one's dominator by its number in that order.
    ///
    /// This is Lengauer and Tarjan's way. petgraph's takes quadratic time on a chain of checks that all
    /// branch to one trap, which compilers write.
    fn immediate_dominators(&self) -> (Vec<usize>, Vec<usize>) {
        let (mut numbers, mut nodes, mut parents) =
            (vec![NONE; self.successors.len()], vec![], vec![]);
        let mut pending = vec![(0, 0)];
        while let Some((node, parent)) = pending.pop() {
            if numbers[node] == NONE {
                numbers[node] = nodes.len();
                pending.extend(self.successors[node].iter().map(|&next| (next, nodes.len())));
                nodes.push(node);
                parents.push(parent);
            }
        }
        let mut forest = Forest::new(nodes.len());
        let (mut dominators, mut waiting) = (vec![0; nodes.len()], vec![Vec::new(); nodes.len()]);
        for number in (1..nodes.len()).rev() {
            let sources = self.predecessors[nodes[number]].iter().map(|&source| numbers[source]);
            for source in sources.filter(|&source| source != NONE) {
                let least = forest.least_above(source);
                forest.semi[number] = forest.semi[number].min(forest.semi[least]);
            }
            waiting[forest.semi[number]].push(number);
            let parent = parents[number];
            forest.ancestors[number] = parent;
            for below in std::mem::take(&mut waiting[parent]) {
                let least = forest.least_above(below);
                dominators[below] =
                    if forest.semi[least] < forest.semi[below] { least } else { parent };
            }
        }
        for number in 1..nodes.len() {
            if dominators[number] != forest.semi[number] {
                dominators[number] = dominators[dominators[number]];
            }
        }
        (nodes, dominators)
    }
}

/// The part of the search tree whose semidominators are known.
struct Forest {
    semi: Vec<usize>,
    ancestors: Vec<usize>,
    least: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    fn new(size: usize) -> Self {
        let own = Vec::from_iter(0..size);
        Self { semi: own.clone(), ancestors: vec![NONE; size], least: own, path: Vec::new() }
    }

    /// The node with the least semidominator on the way from `node` to its root. It shortens that way.
    fn least_above(&mut self, node: usize) -> usize {
        let mut at = node;
        while self.ancestors[at] != NONE && self.ancestors[self.ancestors[at]] != NONE {
            self.path.push(at);
            at = self.ancestors[at];
        }
        while let Some(below) = self.path.pop() {
            let above = self.ancestors[below];
            if self.semi[self.least[above]] < self.semi[self.least[below]] {
                self.least[below] = self.least[above];
            }
            self.ancestors[below] = self.ancestors[above];
        }
        self.least[node]
    }
}
