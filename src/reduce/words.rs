//! Passes over attributes, qualifiers and flags.

use super::cut::Cut;
use crate::base::diagnostic::Result;
use crate::llvm::keywords;
use crate::syntax::{Attribute, Attributes, Opcode, Piece, Sigil};

/// Each `#N`.
pub(super) fn groups(cut: &mut Cut<'_>) -> Result<()> {
    cut.remove_some(cut.module.mentions(Sigil::Group).filter(|it| !it.is_definition()))
}

pub(super) fn group_members(cut: &mut Cut<'_>) -> Result<()> {
    cut.remove_some(
        cut.module.attribute_groups().flat_map(|it| it.attributes().unwrap_or_default()),
    )
}

fn in_place<'m>(all: Option<Attributes<'m>>) -> Vec<Attribute<'m>> {
    all.iter().flat_map(Attributes::iter).filter(|it| it.group().is_none()).collect()
}

/// The words around symbols, parameters, calls and arguments.
pub(super) fn attributes(cut: &mut Cut<'_>) -> Result<()> {
    for symbol in cut.module.symbols() {
        let can_go = |word: &Attribute<'_>| match &*word.key() {
            b"global" | b"constant" | b"alias" | b"ifunc" => false,
            b"external" => symbol.is_definition(),
            _ => !matches!(word.group_members(), Ok(Some(_))),
        };
        cut.remove_some(symbol.qualifiers().into_iter().flatten().filter(can_go))?;
        let Some(function) = symbol.as_function() else { continue };
        let parameters = function.parameters().into_iter().flatten();
        cut.remove_some(parameters.flat_map(|it| in_place(it.attributes().ok())))?;
        // A personality, a prefix or a prologue.
        for piece in symbol.trailing_pieces().into_iter().flatten() {
            if let Piece::Value(Some(word), value) = piece
                && cut.pick()
            {
                cut.editor.splice(word.range().start..value.range().end, "")?;
            }
        }
    }
    cut.each_instruction(|cut, call| {
        cut.remove_some(call.calling_convention().ok().flatten())?;
        cut.remove_some(in_place(call.return_attributes().ok().flatten()))?;
        cut.remove_some(in_place(call.attributes().ok().flatten()))?;
        let arguments = call.arguments().into_iter().flatten();
        cut.remove_some(arguments.flat_map(|it| in_place(it.attributes().ok())))?;
        match call.bundles_range().ok().flatten().filter(|_| cut.pick()) {
            Some(bundles) => cut.editor.splice(bundles, ""),
            None => Ok(()),
        }
    })
}

/// Also alignments, and what makes a load or a store atomic.
pub(super) fn flags(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| {
        let flags = instruction.flags().unwrap_or_default();
        let is_free = |flag: &&Attribute<'_>| match &*flag.key() {
            b"tail" | b"musttail" | b"notail" | b"syncscope" => true,
            b"atomic" => false,
            word => keywords::word(word).in_group("flag").next().is_some(),
        };
        cut.remove_some(flags.iter().filter(is_free))?;
        let is_access = matches!(instruction.opcode(), Opcode::Load | Opcode::Store);
        if !is_access || !flags.iter().any(|flag| flag.key() == "atomic") {
            return cut.remove_some(instruction.clause("align").ok().flatten());
        }
        let mut atomic = flags.iter().filter(|flag| flag.key() != "volatile");
        if cut.pick() { atomic.try_for_each(|flag| cut.editor.remove(flag)) } else { Ok(()) }
    })
}
