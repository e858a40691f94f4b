//! Attributes, and the other words around a symbol or a call.

use super::layout::Placement;
use super::lowering::Lowering;
use super::outcome::Loss;
use super::progress::MUST_PROGRESS;
use super::words::{self, Word};
use crate::base::diagnostic::Result;
use crate::ir::Pointers;
use crate::ir::ty::Ty;
use crate::llvm::since;
use crate::syntax::{Attribute, AttributeGroup, Attributes, Type, TypeForm};

/// These say what a pointer points at. With typed pointers, the pointer's own type must agree.
const TYPED: [&str; 6] = ["byval", "sret", "byref", "inalloca", "preallocated", "elementtype"];

const NULL_IS_VALID: &str = "null-pointer-is-valid";

impl Lowering<'_> {
    /// The type that a parameter or an argument of the type `ty` must have, given its attributes.
    pub fn passed_type(&mut self, ty: &Ty, attributes: &Attributes<'_>) -> Result<Ty> {
        if let (Ty::Pointer(space, _), Pointers::ToBytes) = (ty, self.survey.pointers) {
            for attribute in attributes.iter().filter(is_typed) {
                if let Some(pointee) = attribute.ty()? {
                    return Ok(Ty::pointer_to(self.read_type(pointee)?.ty.clone(), *space));
                }
            }
        }
        Ok(ty.clone())
    }

    /// Rewrites the attributes of a parameter or an argument that has the type `ty` in the output, and
    /// `written` in the input.
    pub fn passed_attributes(
        &mut self,
        attributes: &Attributes<'_>,
        written: Option<Type<'_>>,
        ty: &Ty,
    ) -> Result<()> {
        let consumer = &self.survey.consumer;
        for attribute in attributes.iter() {
            let (key, range) = (attribute.key(), attribute.range());
            match &*key {
                _ if attribute.is_string() => drop(self.attribute(attribute)),
                _ if is_typed(&attribute) => self.typed_attribute(attribute, written, ty)?,
                b"swifterror" if self.converts_pointers() => self.refuse(range, "`swifterror`"),
                // It becomes an annotation.
                b"alignstack" if self.survey.annotates(since::ALIGNED_KERNEL_ARGUMENTS) => {
                    self.patch.remove(range)
                }
                b"alignstack" => drop(self.word(Some(Word::Needed(13)), &key, range)),
                b"align" if ty.is_vector() && !consumer.is_recent() => {
                    self.give_up(range, Loss::Hints)
                }
                _ => drop(self.attribute(attribute)),
            }
        }
        Ok(())
    }

    fn typed_attribute(
        &mut self,
        attribute: Attribute<'_>,
        own: Option<Type<'_>>,
        pointer: &Ty,
    ) -> Result<()> {
        let (key, range) = (attribute.key(), attribute.range());
        if !self.word(words::qualifier(&key), &key, range.clone()) {
            return Ok(());
        }
        let wants_type = self.survey.consumer.reads(since::TYPED_ATTRIBUTES);
        let written = attribute.ty()?;
        written.map(|ty| self.check_layout(ty, Placement::Aligned)).transpose()?;
        // LLVM 22 also reads `i8* byval(%S)`, where the bare word would mean one byte.
        if let (Some(ty), Ty::Pointer(_, Some(pointee)), true) =
            (written, pointer, self.checks_pointees())
        {
            self.outcome.is_mistyped |= self.read_type(ty)?.ty != **pointee;
        }
        let pointee = match own.map(|own| own.form()).transpose()? {
            Some(TypeForm::Pointer { pointee, .. }) if !self.converts_pointers() => pointee,
            _ => None,
        };
        match (written, pointee) {
            (Some(ty), _) if wants_type => drop(self.ty(ty)?),
            (Some(ty), _) => {
                self.check_type(ty)?;
                self.patch.replace(range, key);
            }
            (None, Some(pointee)) if wants_type => {
                let pointee = self.check_type(pointee)?;
                self.patch.replace(range, format_args!("{key}({})", pointee.text));
            }
            (None, Some(_)) => {}
            (None, _) => self.refuse(range, format!("`{key}` with no type")),
        }
        Ok(())
    }

    /// Rewrites any attribute that needs no context. Returns whether something stays in its place.
    pub fn attribute(&mut self, attribute: Attribute<'_>) -> bool {
        let (consumer, key, range) = (&self.survey.consumer, attribute.key(), attribute.range());
        if attribute.is_string() {
            return self.string_attribute(attribute);
        }
        match &*key {
            [b'#', ..] => {}
            b"align" => self.alignment(attribute),
            b"null_pointer_is_valid" if !consumer.reads(since::NULL_POINTER_KEYWORD) => {
                self.patch.replace(range, format_args!("\"{NULL_IS_VALID}\"=\"true\""));
            }
            b"mustprogress" if !consumer.reads(since::ENDLESS_LOOPS) => {
                self.patch.replace(range, format_args!("\"{MUST_PROGRESS}\""));
            }
            b"captures" if !consumer.reads(since::CAPTURES) => {
                if !attribute.words().eq(["none"]) {
                    self.give_up(range, Loss::Hints);
                    return false;
                }
                self.patch.replace(range, "nocapture");
            }
            b"writeonly" if !consumer.reads(since::WRITEONLY) => {
                self.give_up(range, Loss::Hints);
                return false;
            }
            // With a size, it says less.
            b"dead_on_return" if attribute.value().is_some() => self.give_up(range, Loss::Hints),
            b"nooutline" => self.patch.replace(range, "\"nooutline\""),
            b"presplitcoroutine" if !consumer.reads(since::OPAQUE_POINTERS) => {
                self.patch.replace(range, "\"coroutine.presplit\"=\"0\"")
            }
            b"uwtable" if !consumer.reads(since::UNWIND_TABLE_KINDS) => {
                self.patch.replace(range, "uwtable")
            }
            b"denormal_fpenv" => {
                match attribute.value().and_then(|modes| denormal_modes(modes.as_str()?)) {
                    Some(modes) => {
                        let strings =
                            modes.iter().map(|(key, mode)| format!("\"{key}\"=\"{mode}\""));
                        self.patch.replace(range, Vec::from_iter(strings).join(" "));
                    }
                    None => self.refuse(range, "this `denormal_fpenv`"),
                }
            }
            b"thread_local" if consumer.needs_nvvm_form => self.refuse(range, "`thread_local`"),
            _ => return self.word(words::qualifier(&key), &key, range),
        }
        true
    }

    fn string_attribute(&mut self, attribute: Attribute<'_>) -> bool {
        let (key, value) = (attribute.key(), attribute.value().unwrap_or_default());
        match &*key {
            _ if key.starts_with(b"nvvm.") && self.survey.target.is_nvptx() => {
                return self.nvvm_attribute(attribute);
            }
            _ if key == NULL_IS_VALID
                && value == "true"
                && self.survey.consumer.reads(since::NULL_POINTER_KEYWORD) =>
            {
                self.patch.replace(attribute.range(), "null_pointer_is_valid");
            }
            _ if self.rewrites_features(Some(attribute)) => {
                self.patch.remove(attribute.range());
                return false;
            }
            // The later kinds all lie between `none` and `all`.
            b"frame-pointer"
                if !self.survey.consumer.reads(match &*value {
                    b"none" | b"non-leaf" | b"all" => 0,
                    b"reserved" => since::RESERVED_FRAME_POINTERS,
                    _ => since::UNRESERVED_FRAME_POINTERS,
                }) =>
            {
                self.patch.replace(attribute.range(), "\"frame-pointer\"=\"all\"");
            }
            _ => {}
        }
        true
    }

    pub fn alignment(&mut self, align: Attribute<'_>) {
        if align.text().ends_with(b")")
            && !self.survey.consumer.is_recent()
            && let Some(bytes) = align.number()
        {
            self.patch.replace(align.range(), format_args!("align {bytes}"))
        }
    }

    /// Writes the number for an address space that is given by a name.
    pub fn address_space(&mut self, clause: Attribute<'_>, space: u32) {
        if clause.number().is_none() && !self.survey.consumer.reads(since::NAMED_SPACES) {
            self.patch.replace(clause.range(), format_args!("addrspace({space})"));
        }
    }

    pub fn attribute_group(&mut self, group: AttributeGroup<'_>) -> Result<()> {
        let attributes = group.attributes()?;
        let mut staying = 0;
        for &attribute in &attributes {
            staying += usize::from(self.function_attribute(attribute, &attributes));
        }
        // LLVM refuses an empty group, and taking it away would change every line that names it.
        if staying == 0 {
            self.patch.insert(group.range().end - "}".len(), "\"llgraft.empty\" ");
        }
        Ok(())
    }
}

fn is_typed(attribute: &Attribute<'_>) -> bool {
    !attribute.is_string() && TYPED.iter().any(|key| attribute.key() == *key)
}

/// The string attributes for LLVM 23's `denormal_fpenv(output|input, float: output|input)`.
pub(super) fn denormal_modes(modes: &str) -> Option<Vec<(&'static str, String)>> {
    let spelt = |mode: &str| match mode.trim() {
        "ieee" => Some("ieee"),
        "preservesign" => Some("preserve-sign"),
        "positivezero" => Some("positive-zero"),
        "dynamic" => Some("dynamic"),
        _ => None,
    };
    let attributes = modes.split(',').map(|part| {
        let (key, pair) = match part.split_once(':') {
            Some((ty, pair)) => ((ty.trim() == "float").then_some("denormal-fp-math-f32")?, pair),
            None => ("denormal-fp-math", part),
        };
        Some(match pair.split_once('|') {
            Some((output, input)) => (key, format!("{},{}", spelt(output)?, spelt(input)?)),
            None => (key, spelt(pair)?.into()),
        })
    });
    attributes.collect()
}
