//! How new text refers to what the module has, or will have.

use super::definitions::shape_of;
use super::editor::Editor;
use super::rename::reference;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::syntax::{Local, Symbol};

impl Editor<'_, '_> {
    /// How IR refers to `symbol` after the renames so far, such as `@name`.
    pub fn symbol_reference<'v>(&self, symbol: impl Into<Symbol<'v>>) -> Result<String> {
        let symbol = symbol.into();
        self.span_of(&symbol)?;
        let renamed = self.renames.symbols.get(&symbol.id);
        Ok(renamed.map_or_else(|| symbol.reference().to_string(), |name| reference(b'@', name)))
    }

    /// What a use of `local` becomes after the changes so far: its `%name`, or its replacement.
    pub fn local_reference(&self, local: Local<'_>) -> Result<String> {
        self.span_of(local.body()).map(|_| self.new_use(local))
    }

    /// A symbol's address with its type, such as `ptr addrspace(1) @name`. `name` is that of a new
    /// symbol, or the one that the module has for one of its own, which may be renamed.
    ///
    /// # Errors
    /// If there is no such symbol.
    pub fn typed_reference(&self, name: impl AsRef<[u8]>) -> Result<String> {
        let name = name.as_ref();
        let ((ty, space), reference) =
            match (self.additions.symbols.get(name), self.module.symbol(name)) {
                (Some(shape), _) => (shape.clone(), reference(b'@', name)),
                (None, Some(symbol)) => (shape_of(symbol)?, self.symbol_reference(symbol)?),
                (None, None) => {
                    let message = format!("the module has no symbol {}", Quoted(name));
                    return Err(Diagnostic::error("undefined", message));
                }
            };
        Ok(format!("{} {reference}", self.pointer_type(ty, space)))
    }
}
