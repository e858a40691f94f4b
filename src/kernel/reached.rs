//! The symbols that a kernel reaches. A thousand kernels may each reach a hundred thousand, so
//! they share one graph, and a list is made only while it is read.

use crate::base::graph::Closures;
use crate::base::name::Name;
use crate::syntax::{Module, Symbol, SymbolId};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// Aliases too.
    Function,
    Variable,
}

/// Who names whom in one module.
pub(crate) struct References {
    pub closures: Closures,
    /// `None` for a symbol that nothing names.
    symbols: Vec<Option<(Sort, Name)>>,
}

impl References {
    pub fn new(
        module: &Module<'_>,
        edges: &[Vec<SymbolId>],
        kernels: impl Iterator<Item = SymbolId>,
    ) -> Self {
        let describe = |symbol: Symbol<'_>| {
            let sort = if symbol.as_variable().is_some() { Sort::Variable } else { Sort::Function };
            let name = match symbol.number() {
                Some(number) => format!("@{number}").into(),
                None => symbol.name().into(),
            };
            (sort, name)
        };
        let mut symbols = vec![None; edges.len()];
        for &id in edges.iter().flatten() {
            symbols[id].get_or_insert_with(|| describe(Symbol::new(module, id)));
        }
        Self { closures: Closures::new(edges, kernels), symbols }
    }
}

#[derive(Clone)]
pub(crate) struct Reached {
    references: Arc<References>,
    kernel: SymbolId,
    functions: usize,
    variables: usize,
}

impl Reached {
    /// `functions` counts the kernel itself.
    pub fn new(
        references: Arc<References>,
        kernel: SymbolId,
        functions: usize,
        variables: usize,
    ) -> Self {
        let reaches_itself = references.closures.is_in_cycle(kernel);
        Self { references, kernel, functions: functions - usize::from(!reaches_itself), variables }
    }

    /// In file order. Its length is known without making the list.
    pub(super) fn names(&self, sort: Sort) -> impl ExactSizeIterator<Item = &Name> {
        let mut list = None;
        (0..self.count(sort)).map(move |index| list.get_or_insert_with(|| self.list(sort))[index])
    }

    fn count(&self, sort: Sort) -> usize {
        if sort == Sort::Function { self.functions } else { self.variables }
    }

    fn list(&self, sort: Sort) -> Vec<&Name> {
        if self.count(sort) == 0 {
            return Vec::new();
        }
        let References { closures, symbols } = &*self.references;
        let mut ids: Vec<_> = closures.nodes_from(self.kernel).collect();
        ids.retain(|&id| id != self.kernel || closures.is_in_cycle(id));
        ids.sort();
        let named = ids.into_iter().filter_map(|id| symbols[id].as_ref());
        named.filter(|(own, _)| *own == sort).map(|(_, name)| name).collect()
    }
}

impl fmt::Debug for Reached {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Reached");
        fields.field("functions", &self.list(Sort::Function));
        fields.field("globals", &self.list(Sort::Variable)).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Reached {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lists = [("functions", Sort::Function), ("globals", Sort::Variable)];
        serializer.collect_map(lists.map(|(key, sort)| (key, self.list(sort))))
    }
}
