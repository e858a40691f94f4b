//! What each kernel reaches, and the shared and private memory that this takes.

mod private;
mod shared;

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::graph::Closures;
use crate::ir::CallGraph;
use crate::kernel::{Kernel, Marked, Memory, Reached, Reader, References};
use crate::syntax::Symbol;
use crate::target::Family;
use private::Frames;
use std::sync::Arc;

/// What sizes depend on. With no triple, each kernel may imply its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Setting {
    family: Family,
    is_cpu_opencl: bool,
}

impl Setting {
    fn of(kernel: &Kernel) -> Self {
        let family = kernel.target.family;
        Self { family, is_cpu_opencl: family == Family::Other && kernel.opencl.is_some() }
    }
}

/// `graph` has the vertices of `kernels`, which are those of `marked`.
pub(super) fn fill_in(
    reader: &mut Reader<'_>,
    marked: &[Marked],
    kernels: &mut [Kernel],
    mut graph: CallGraph,
) -> Result<()> {
    let module = reader.module;
    let all = || marked.iter().map(|kernel| kernel.id);
    graph.read_from(module, all());
    let references = Arc::new(References::new(module, &graph.references, all()));
    let counts = references.closures.sums(|id| {
        let is_variable = Symbol::new(module, id).as_variable().is_some();
        Result::<_>::Ok([u64::from(!is_variable), u64::from(is_variable)])
    })?;

    let mut groups = Map::<_, Vec<_>>::default();
    for (index, kernel) in kernels.iter().enumerate() {
        groups.entry(Setting::of(kernel)).or_default().push(index);
    }
    for (setting, members) in groups {
        let first = members[0];
        let layouts = reader.layouts(marked[first].marks, &kernels[first]);
        let roots = || members.iter().map(|&index| marked[index].id);
        let charged = shared::charged(module, &mut graph, setting.family, marked, roots());
        let shared_sizes = shared::Sizes::new(module, &charged, layouts, setting)?;
        let calls = Closures::new(&graph.callees, roots());
        let frames = Frames::new(&graph, &calls, layouts)?;
        for &index in &members {
            let (kernel, id) = (&mut kernels[index], marked[index].id);
            let (shared, dynamic_shared) = shared_sizes.of(kernel);
            let (private, private_caveats) = frames.of(id);
            let [functions, globals] = counts.of(id).map(|count| count as usize);
            kernel.memory = Some(Box::new(Memory {
                shared,
                dynamic_shared,
                private,
                private_is_lower_bound: !private_caveats.is_empty(),
                private_caveats,
                reached: Reached::new(references.clone(), id, functions, globals),
            }));
        }
    }
    Ok(())
}
