//! Whether two declarations of one name say the same.

use super::editor::Editor;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::{Pointers, Types};
use crate::syntax::{Function, Module, Symbol};

/// The attributes that change how an argument is passed.
const PASSING: [&str; 6] = ["byval", "byref", "sret", "inalloca", "preallocated", "inreg"];

/// What the users of a symbol rely on.
#[derive(Clone)]
pub(super) struct Interface {
    pub is_function: bool,
    pub is_definition: bool,
    pub ty: String,
    /// `None` agrees with any.
    pub address_space: Option<u32>,
    pub convention: u64,
    pub passing: Vec<Option<&'static str>>,
}

impl Interface {
    pub fn of_variable(ty: String, address_space: Option<u32>, is_definition: bool) -> Self {
        let passing = Vec::new();
        Self { is_function: false, is_definition, ty, address_space, convention: 0, passing }
    }

    pub fn of_function(function: Function<'_>) -> Result<Self> {
        let mut passing = Vec::new();
        for parameter in function.parameters()? {
            let attributes = parameter.attributes()?;
            passing.push(PASSING.into_iter().find(|key| attributes.has(key)));
        }
        let is_placed = function.qualifier("addrspace")?.is_some();
        Ok(Self {
            is_function: true,
            is_definition: function.is_definition(),
            ty: function.spelt_type()?,
            address_space: is_placed.then(|| function.address_space()).transpose()?,
            convention: function.convention_number().unwrap_or(0),
            passing,
        })
    }

    /// `None` for an alias.
    pub fn of(symbol: Symbol<'_>) -> Result<Option<Self>> {
        let address_space = Some(symbol.address_space()?);
        Ok(match (symbol.as_function(), symbol.as_variable()) {
            (Some(function), _) => Some(Self { address_space, ..Self::of_function(function)? }),
            (_, Some(it)) => {
                Some(Self::of_variable(it.ty()?.to_string(), address_space, it.is_definition()))
            }
            _ => None,
        })
    }
}

impl Editor<'_, '_> {
    pub(super) fn require_agreement(
        &self,
        name: &[u8],
        old: &Interface,
        new: &Interface,
    ) -> Result<()> {
        let spaces = old.address_space.zip(new.address_space);
        // C declares an array of unknown length as one of length 0.
        let is_open = |it: &Interface| {
            !it.is_definition && it.ty.starts_with("[0 x ") && self.module.has_opaque_pointers()
        };
        let is_open = !old.is_function && (is_open(old) || is_open(new));
        let difference = if !is_open && !self.is_same_type(&old.ty, &new.ty) {
            format!("the type {}, not {}", Quoted(old.ty.as_bytes()), Quoted(new.ty.as_bytes()))
        } else if spaces.is_some_and(|(old, new)| old != new) {
            "another address space".into()
        } else if old.convention != new.convention {
            "another calling convention".into()
        } else if old.passing != new.passing {
            "another way to pass an argument".into()
        } else {
            return Ok(());
        };
        let message = format!("{} is there already, with {difference}", Quoted(name));
        let error = Diagnostic::error("bad-edit", message);
        Err(match self.module.symbol(name) {
            Some(holder) => self.module.locate(error.at(holder.name_span(), "here")),
            None => error,
        })
    }

    /// Two spellings are read in a module of their own, beside the types that they may name.
    pub(super) fn is_same_type(&self, first: &str, second: &str) -> bool {
        if first == second {
            return true;
        }
        let mut lines = Vec::new();
        if first.contains('%') || second.contains('%') {
            lines.extend(self.module.named_types().map(|named| named.to_string()));
            lines.extend(self.additions.types.iter().cloned());
        }
        lines.push(format!("%llgraft.first = type {first}\n%llgraft.second = type {second}"));
        let text = lines.join("\n");
        let Ok(probe) = Module::parse(&text) else { return false };
        let is_opaque = self.module.has_opaque_pointers();
        let mut types =
            Types::new(&probe, if is_opaque { Pointers::Opaque } else { Pointers::AsWritten });
        let mut meaning = |name: &str| {
            types.of(probe.named_types().find(|named| named.name() == name)?.ty().ok()?).ok()
        };
        meaning("llgraft.first").is_some_and(|first| Some(first) == meaning("llgraft.second"))
    }
}
