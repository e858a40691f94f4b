//! Copies metadata nodes, with what LLVM needs to keep them as debug info.

use super::source::Source;
use crate::base::diagnostic::Result;
use crate::edit::Editor;
use crate::syntax::{Metadata, Module, Node, Text};

pub(super) const UNITS: &str = "llvm.dbg.cu";
const FLAGS: &str = "llvm.module.flags";

impl<'m> Editor<'m, '_> {
    /// Returns the entries of `!llvm.dbg.cu` that are among `nodes`.
    pub(super) fn import_nodes(
        &mut self,
        source: &mut Source<'m>,
        mut nodes: Vec<u32>,
    ) -> Result<Vec<Metadata<'m>>> {
        let module = source.module;
        nodes.sort_unstable();
        // Nodes name each other in circles, so all get their numbers first.
        let first_line = self.additions.metadata.len();
        for &id in &nodes {
            self.add_node("");
            source.renaming.nodes.insert(id, self.additions.next_node.unwrap_or(1).wrapping_sub(1));
        }
        for (node, line) in nodes.iter().filter_map(|&id| module.node(id)).zip(first_line..) {
            self.additions.metadata[line] = source.text(node.span())?;
        }

        let units = Vec::from_iter(nodes.iter().filter_map(|id| source.units.get(id).copied()));
        // LLVM drops the debug info of a module that does not state its version.
        if !units.is_empty()
            && !self.imports.has_debug_version
            && let Some(flag) = debug_version(module)?
        {
            self.imports.has_debug_version = true;
            if debug_version(self.module)?.is_some() {
                return Ok(units);
            }
            let flag = self.add_node(format_args!("!{}", Text::from(module.text(flag.group))));
            self.add_to_named_metadata(FLAGS, flag)?;
        }
        Ok(units)
    }
}

/// The module's flag "Debug Info Version".
pub(crate) fn debug_version<'m>(module: &'m Module<'_>) -> Result<Option<Node<'m>>> {
    for flag in module.listed_nodes(FLAGS)? {
        if flag
            .operands()?
            .get(1)
            .and_then(Metadata::string)
            .is_some_and(|key| key == "Debug Info Version")
        {
            return Ok(Some(flag));
        }
    }
    Ok(None)
}
