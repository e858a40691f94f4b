//! New global variables.

use super::agreement::Interface;
use super::constant::quoted;
use super::definitions::Place;
use super::editor::Editor;
use super::rename::{check_name, reference};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::syntax::{Linkage, Symbol, Variable};
use std::fmt::Display;

/// A global for [`Editor::add_variable`].
///
/// ```
/// use llgraft::edit::{Editor, NewVariable};
///
/// let module = llgraft::syntax::Module::parse("")?;
/// let mut editor = Editor::new(&module);
/// editor.add_variable(&NewVariable::new("hits", "i64").value(0).address_space(1).align(8))?;
/// assert_eq!(editor.finish()?.to_vec(), b"@hits = addrspace(1) global i64 0, align 8\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct NewVariable {
    name: Name,
    ty: String,
    value: Option<String>,
    is_constant: bool,
    linkage: Linkage,
    address_space: Option<u32>,
    align: Option<u64>,
    section: Option<Name>,
}

impl NewVariable {
    /// An external variable of the type `ty`. With no [`value`](Self::value), it is only declared.
    pub fn new(name: impl Into<Name>, ty: impl Display) -> Self {
        Self {
            name: name.into(),
            ty: ty.to_string(),
            value: None,
            is_constant: false,
            linkage: Linkage::External,
            address_space: None,
            align: None,
            section: None,
        }
    }

    /// A constant array of bytes.
    pub fn bytes(name: impl Into<Name>, bytes: &[u8]) -> Self {
        Self::new(name, format!("[{} x i8]", bytes.len()))
            .value(format!("c{}", quoted(bytes)))
            .constant()
    }

    /// Its initial value, without the type.
    pub fn value(self, value: impl Display) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    /// Makes it a `constant`.
    pub fn constant(self) -> Self {
        Self { is_constant: true, ..self }
    }

    /// Its linkage.
    pub fn linkage(self, linkage: Linkage) -> Self {
        Self { linkage, ..self }
    }

    /// Its address space. The default is the datalayout's for globals.
    pub fn address_space(self, address_space: u32) -> Self {
        Self { address_space: Some(address_space), ..self }
    }

    /// Its alignment in bytes, a power of two.
    pub fn align(self, bytes: u64) -> Self {
        Self { align: Some(bytes), ..self }
    }

    /// The section that it goes in.
    pub fn section(self, section: impl Into<Name>) -> Self {
        Self { section: Some(section.into()), ..self }
    }

    /// `qualifiers` and `clauses` are those of a declaration that it fills in.
    fn spelt(&self, space: u32, qualifiers: Vec<String>, clauses: Vec<String>) -> String {
        let mut words = vec![reference(b'@', self.name.as_bytes()), "=".into()];
        let is_implied = self.linkage == Linkage::External && self.value.is_some();
        words.extend((!is_implied).then(|| self.linkage.as_str().into()));
        let (after_space, before_space): (Vec<_>, _) =
            qualifiers.into_iter().partition(|word| word == "externally_initialized");
        words.extend(before_space);
        words.extend((space != 0).then(|| format!("addrspace({space})")));
        words.extend(after_space);
        words
            .extend([if self.is_constant { "constant" } else { "global" }.into(), self.ty.clone()]);
        words.extend(self.value.clone());
        let mut items = vec![words.join(" ")];
        items.extend(
            self.section.as_ref().map(|section| format!("section {}", quoted(section.as_bytes()))),
        );
        items.extend(self.align.map(|bytes| format!("align {bytes}")));
        items.extend(clauses);
        items.join(", ")
    }
}

impl Editor<'_, '_> {
    /// Adds a variable, after those that stand before the first function. Returns how IR refers to it.
    ///
    /// If the module declares a variable of that name, the definition takes the declaration's place,
    /// and keeps its address space, visibility and other qualifiers. A declaration of a name that is
    /// there already is left out.
    ///
    /// # Errors
    /// If the name is taken or not valid, if the linkage or the alignment cannot be, or if the
    /// variable is there with another type or address space. `[0 x T]` leaves the type open.
    pub fn add_variable(&mut self, variable: &NewVariable) -> Result<String> {
        let name = variable.name.as_bytes();
        check_name(name, "a global")?;
        let refuse =
            |reason: &str| Diagnostic::error("bad-edit", format!("{} {reason}", Quoted(name)));
        let is_declared = matches!(variable.linkage, Linkage::External | Linkage::ExternWeak);
        if variable.value.is_none() && !is_declared
            || variable.value.is_some() && variable.linkage == Linkage::ExternWeak
        {
            return Err(refuse("has a linkage that does not suit its having a value or none"));
        }
        if variable.align.is_some_and(|bytes| !bytes.is_power_of_two()) {
            return Err(refuse("has an alignment that is no power of two"));
        }
        let is_definition = variable.value.is_some();
        let interface =
            Interface::of_variable(variable.ty.clone(), variable.address_space, is_definition);
        if let Some(place) = self.claim(name, interface)? {
            let space = self.additions.symbols[name].1;
            let declared = match place {
                Place::Declared(id) => Symbol::new(self.module, id).as_variable(),
                _ => None,
            };
            let text = match declared {
                Some(declared) => variable.filling_in(declared, space)?,
                None => variable.spelt(space, Vec::new(), Vec::new()),
            };
            self.additions.put(place, text);
        }
        Ok(reference(b'@', name))
    }
}

impl NewVariable {
    fn filling_in(&self, declared: Variable<'_>, space: u32) -> Result<String> {
        let (mut qualifiers, mut clauses, mut attributes) = (Vec::new(), Vec::new(), String::new());
        for word in declared.qualifiers()? {
            match &*word.key() {
                _ if word.is_string() || word.text().starts_with(b"#") => {
                    attributes += &format!(" {word}")
                }
                b"external" | b"extern_weak" | b"dllimport" | b"addrspace" | b"global"
                | b"constant" => {}
                b"hidden" | b"protected" if self.linkage.is_local() => {}
                b"align" if self.align.is_some() => {}
                b"section" if self.section.is_some() => {}
                _ if word.span().start() < declared.before_type().end() => {
                    qualifiers.push(word.to_string())
                }
                _ => clauses.push(word.to_string()),
            }
        }
        clauses.extend(declared.attachments()?.iter().map(ToString::to_string));
        Ok(self.spelt(space, qualifiers, clauses) + &attributes)
    }
}
