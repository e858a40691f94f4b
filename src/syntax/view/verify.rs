//! Checks the shape of a body. Types are LLVM's to check.

use super::body::Body;
use super::instruction::Instruction;
use super::local::Local;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::llvm::{Gives, Opcode};
use crate::syntax::text::Key;

impl Body<'_> {
    /// Checks that each known instruction parses, each block ends in a terminator, numbers never go
    /// down, and each local is defined once. It does not check types or dominance.
    ///
    /// # Errors
    /// The first of those faults.
    pub fn verify(&self) -> Result<()> {
        let module = self.module();
        for instruction in self.instructions().filter(|known| known.opcode() != Opcode::Unknown) {
            instruction.check_shape()?;
        }
        self.verify_blocks()?;
        if let Some(id) = self.names().out_of_order {
            let local = self.local_of(id);
            let error = Diagnostic::error("redefinition", format!("`{local}` is out of order"));
            return Err(module.locate(error.at(place_of(local), "a higher number is due here")));
        }
        let is_undefined = |&name: &_| self.find(&Key::of(module.text(name))).is_none();
        let undefined = self.local_mentions()?.into_iter().find(is_undefined);
        undefined.map_or(Ok(()), |name| Err(module.undefined(name)))
    }

    /// The checks that hold however the locals are numbered.
    pub(crate) fn verify_blocks(&self) -> Result<()> {
        let module = self.module();
        if self.function().is_definition() && self.cuts.blocks.is_empty() {
            let error = Diagnostic::error("syntax", "a function's body has no block");
            return Err(module.locate(error.at(self.span(), "here")));
        }
        for block in self.blocks() {
            let last = block.instructions().next_back();
            let may_end = |opcode: Opcode| opcode.is_terminator() || opcode == Opcode::Unknown;
            if !last.is_some_and(|last| may_end(last.opcode())) {
                let error = Diagnostic::error("syntax", "a block has no terminator");
                let place = last.map_or(block.span(), |last| last.span());
                return Err(module.locate(error.at(place, "the block ends here")));
            }
        }
        let Some((again, first)) = self.names().redefinition else { return Ok(()) };
        let (again, first) = (self.local_of(again), self.local_of(first));
        let error = Diagnostic::error("redefinition", format!("`{again}` is defined twice"))
            .at(place_of(again), "defined again here")
            .at(place_of(first), "first defined here");
        Err(module.locate(error))
    }

    /// Whether a label such as `1:` is the name `%"1"` here, as it is up to LLVM 8.
    pub(crate) fn labels_are_names(&self) -> bool {
        self.names().labels_are_names
    }
}

impl Instruction<'_> {
    /// Checks that it parses, and that only what gives a value has a name.
    pub(crate) fn check_shape(&self) -> Result<()> {
        let (opcode, name) = (self.opcode(), self.cut().result);
        let is_bare = self.operand(0)?.is_none();
        if opcode == Opcode::Ret && is_bare && !self.written_type()?.is_some_and(|ty| ty.is_void())
        {
            return Err(self.malformed(self.span(), "`ret` has a type and no value"));
        }
        let gives_nothing =
            opcode.gives() == Some(Gives::Void) || opcode.is_call() && !self.returns_value();
        if !name.is_empty() && gives_nothing {
            return Err(self.malformed(name, "an instruction that gives no value has a name"));
        }
        Ok(())
    }
}

fn place_of(local: Local<'_>) -> crate::base::span::Span {
    local.written_name().unwrap_or(local.definition_span())
}
