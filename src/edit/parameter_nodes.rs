//! The metadata that lists or counts a function's parameters. Nodes are often shared, so each is copied.

use super::editor::Editor;
use super::parameters::{ParameterChanges, fixed};
use crate::base::diagnostic::Result;
use crate::syntax::{Function, Metadata};

impl Editor<'_, '_> {
    pub(super) fn change_parameter_nodes(
        &mut self,
        function: Function<'_>,
        changes: &ParameterChanges,
    ) -> Result<()> {
        for attachment in function.attachments()? {
            let name = attachment.name().to_string();
            if name == "callback" && !changes.removed.is_empty() {
                return Err(fixed(attachment.span(), "this counts them"));
            }
            if !name.starts_with("kernel_arg_") {
                continue;
            }
            let old = attachment.node()?.operands()?.into_iter().enumerate();
            let kept = old.filter(|(index, _)| !changes.removed.contains(index));
            let mut entries: Vec<_> = kept.map(|(_, entry)| entry.to_string()).collect();
            for (new, _) in &changes.added {
                let missing = || fixed(attachment.span(), "this list needs `NewParameter::entry`");
                entries.push(new.entries.get(&name).ok_or_else(missing)?.clone());
            }
            let copy = self.add_node(format_args!("!{{{}}}", entries.join(", ")));
            self.replace(attachment.metadata(), copy)?;
        }
        for (list, entry) in self.kernel_entries(function)? {
            if list != "nvvm.annotations" {
                return Err(fixed(entry, "this entry describes them"));
            }
            let Some(tuple) = Metadata::node_at(self.module, entry).tuple()? else { continue };
            for pair in tuple.operands.get(1..).unwrap_or_default().chunks_exact(2) {
                self.change_annotation(pair[0], pair[1], changes)?;
            }
        }
        Ok(())
    }

    fn change_annotation(
        &mut self,
        key: Metadata<'_>,
        value: Metadata<'_>,
        changes: &ParameterChanges,
    ) -> Result<()> {
        // The new number of the parameter `number`, where the first has the number `first`.
        let moved = |number: u64, first: u64| {
            let Some(index) = number.checked_sub(first) else { return Some(number) };
            let earlier = changes.removed.iter().filter(|&&gone| (gone as u64) < index).count();
            (!changes.removed.contains(&(index as usize))).then(|| number - earlier as u64)
        };
        let new = match (&*key.string().unwrap_or_default(), value.unsigned()) {
            (b"align", Some(old)) => {
                moved(old >> 16, 1).map(|number| (number << 16) | (old & 0xFFFF))
            }
            (b"rdoimage" | b"wroimage" | b"rdwrimage" | b"sampler", Some(old)) => moved(old, 0),
            (b"grid_constant", _) if !changes.removed.is_empty() => {
                let old = value.tuple()?.map_or(Vec::new(), |tuple| tuple.operands);
                let new =
                    old.iter().filter_map(|it| Some(format!("i32 {}", moved(it.unsigned()?, 1)?)));
                let new: Vec<_> = new.collect();
                if !new.is_empty() {
                    let copy = self.add_node(format_args!("!{{{}}}", new.join(", ")));
                    return self.replace(value, copy);
                }
                None
            }
            _ => return Ok(()),
        };
        match new {
            Some(_) if new == value.unsigned() => Ok(()),
            Some(new) => self.replace(value, format!("i32 {new}")),
            None => self.remove(key).and_then(|()| self.remove(value)),
        }
    }
}
