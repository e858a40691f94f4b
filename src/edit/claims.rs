//! Who has a name: a symbol of the module, a new declaration, or the definition that takes over from either.

use super::agreement::Interface;
use super::definitions::Place;
use super::editor::Editor;
use super::rename::name_taken;
use crate::base::diagnostic::Result;
use crate::syntax::Symbol;

impl<'m> Editor<'m, '_> {
    /// The module's symbol that has this name, and is to keep it.
    pub(super) fn holder(&self, name: &[u8]) -> Option<Symbol<'m>> {
        let keeps_name = |it: &Symbol<'_>| {
            !self.renames.symbols.contains_key(&it.id) && !self.removed.contains(&it.span())
        };
        self.module.symbol(name).filter(keeps_name)
    }

    /// Finds the place for a new symbol's text; `None` if it only declares what is there already.
    pub(super) fn claim(&mut self, name: &[u8], mut new: Interface) -> Result<Option<Place>> {
        let default_space = self.module.lettered_space(if new.is_function { b'P' } else { b'G' });
        // Only a variable takes its address space over from its declaration.
        new.address_space = new.address_space.or(new.is_function.then_some(default_space));
        let earlier = match (self.additions.claims.get(name), self.holder(name)) {
            (Some(claim), _) => Some(claim.clone()),
            (None, Some(holder)) => {
                let mut old = Interface::of(holder)?.ok_or_else(|| name_taken(name))?;
                // Its calls get the convention that it was given, whatever they were written with.
                if self.conventions.functions.contains_key(&holder.id) {
                    old.convention = new.convention;
                }
                Some((old, Place::Declared(holder.id)))
            }
            (None, None) if self.additions.symbols.contains_key(name) => {
                return Err(name_taken(name));
            }
            (None, None) => None,
        };
        let removed =
            self.module.symbol(name).filter(|it| !self.renames.symbols.contains_key(&it.id));
        let place = match (earlier, removed) {
            (Some((old, place)), _) => {
                if old.is_function != new.is_function || old.is_definition && new.is_definition {
                    return Err(name_taken(name));
                }
                self.require_agreement(name, &old, &new)?;
                if !new.is_definition {
                    return Ok(None);
                }
                new.address_space = old.address_space;
                place
            }
            (None, Some(removed)) => {
                self.redefined.insert(name.to_vec());
                Place::Removed(removed.id)
            }
            (None, None) => self.additions.new_place(new.is_function),
        };
        let space = *new.address_space.get_or_insert(default_space);
        self.additions.symbols.insert(name.to_vec(), (new.ty.clone(), space));
        self.additions.claims.insert(name.to_vec(), (new, place));
        Ok(Some(place))
    }
}
