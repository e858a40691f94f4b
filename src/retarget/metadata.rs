//! Metadata. An old consumer gets no debug info, and `debug_info.rs` has what a recent one gets.

use super::lowering::Lowering;
use super::outcome::Loss;
use crate::base::diagnostic::Result;
use crate::ir::ty::Ty;
use crate::llvm::since;
use crate::syntax::{
    Attachment, Instruction, Metadata, MetadataForm, NESTING_LIMIT, NamedMetadata, Node, Opcode,
    too_deep,
};

/// Stands for a `!DI...` node that a tuple names. libNVVM crashes on an empty one in `!llvm.loop`.
const NO_DEBUG_INFO: &str = "!{!\"llgraft.no-debug-info\"}";

/// The behaviours of a module flag that keep the least and the greatest value when modules are linked.
const MINIMUM: i128 = 8;
const MAXIMUM: &str = "7";

impl Lowering<'_> {
    pub fn named_metadata(&mut self, list: NamedMetadata<'_>) -> Result<()> {
        if list.is_debug_info() && !self.survey.keeps_debug_info() {
            self.give_up(list.range(), Loss::DebugInfo);
        }
        Ok(())
    }

    /// A numbered node.
    pub fn node(&mut self, node: Node<'_>) -> Result<()> {
        let Some(id) = node.id() else { return Ok(()) };
        if !node.is_tuple() {
            return self.specialized_node(node, 0);
        }
        let operands = node.operands()?;
        if self.survey.module_flags.contains(&id)
            && !self.survey.consumer.reads(since::MINIMUM_FLAGS)
            && let Some(behaviour) =
                operands.first().filter(|first| first.integer() == Some(MINIMUM))
        {
            behaviour
                .value()
                .into_iter()
                .for_each(|value| self.patch.replace(value.range(), MAXIMUM));
        }
        if self.survey.module_flags.contains(&id) {
            self.code_object_flag(&operands);
        }
        if self.survey.annotated.versions.contains(&id) {
            self.nvvm_version(&operands);
        }
        if self.survey.annotated.nodes.contains(&id) {
            self.annotation_keys(&operands)?;
        }
        operands.into_iter().try_for_each(|operand| self.metadata(operand, 0))
    }

    /// An operand of a node, or an argument of the type `metadata`.
    pub fn metadata(&mut self, metadata: Metadata<'_>, depth: usize) -> Result<()> {
        if depth > NESTING_LIMIT {
            return Err(too_deep(metadata.span()));
        }
        match metadata.form()? {
            MetadataForm::Node(node) if node.id().is_some() => {}
            MetadataForm::Node(node) => self.inline_node(node, depth)?,
            // An annotation or the like must name the symbol itself, not a cast of it.
            MetadataForm::Value(value) => match value.symbol().filter(|_| self.converts_pointers())
            {
                Some(symbol) => {
                    let shape = self.shape(symbol)?;
                    self.constant_as(value, &shape.pointer, depth)?;
                }
                None => self.typed_constant(value, depth)?,
            },
            _ => {}
        }
        Ok(())
    }

    fn specialized_node(&mut self, node: Node<'_>, depth: usize) -> Result<()> {
        if self.keeps_node(node) {
            self.outcome.keeps_debug_info = true;
            return self.debug_node(node, depth);
        }
        let name = node.id().map(|id| format!("!{id} = ")).unwrap_or_default();
        self.patch.replace(node.range(), format_args!("{name}{NO_DEBUG_INFO}"));
        self.outcome.losses.insert(self.debug_loss());
        Ok(())
    }

    fn debug_loss(&self) -> Loss {
        if self.survey.keeps_debug_info() { Loss::DebugDetails } else { Loss::DebugInfo }
    }

    fn inline_node(&mut self, node: Node<'_>, depth: usize) -> Result<()> {
        if !node.is_tuple() {
            return self.specialized_node(node, depth);
        }
        for operand in node.operands()? {
            match operand.node()? {
                // The survey does not see this use, so the node itself goes.
                Some(named)
                    if named.id().is_some() && !named.is_tuple() && !self.keeps_node(named) =>
                {
                    self.patch.replace(operand.range(), NO_DEBUG_INFO);
                }
                _ => self.metadata(operand, depth + 1)?,
            }
        }
        Ok(())
    }

    /// Those of a symbol, or of `instruction`. Any attachment may be dropped without changing the program.
    pub fn attachments(
        &mut self,
        attachments: &[Attachment<'_>],
        instruction: Option<Instruction<'_>>,
    ) -> Result<()> {
        for attachment in attachments {
            let name = attachment.name();
            if name == "dbg" && !self.survey.keeps_debug_info() {
                self.give_up(attachment.range(), Loss::DebugInfo);
                continue;
            }
            let spelling = &self.survey.module.source()[attachment.range()];
            if self.kept_attachments.contains(spelling) {
                continue;
            }
            let node = attachment.node()?;
            if !node.is_tuple() && !self.keeps_node(node) {
                self.give_up(attachment.range(), self.debug_loss());
            } else if !self.is_well_formed(&name, node)? || !self.suits(&name, instruction)? {
                self.give_up(attachment.range(), Loss::Hints);
            } else if node.id().is_none() {
                self.inline_node(node, 0)?;
            } else if matches!(&*name, b"tbaa" | b"noalias" | b"alias.scope") {
                self.kept_attachments.insert(spelling);
            }
        }
        Ok(())
    }

    /// Whether the consumer's verifier takes this node. It passes over kinds that it does not know.
    fn is_well_formed(&self, name: &[u8], node: Node<'_>) -> Result<bool> {
        let consumer = &self.survey.consumer;
        Ok(match name {
            b"noalias" | b"alias.scope" => {
                let is_scope =
                    |scope: &Metadata<'_>| scope.node().is_ok_and(|scope| scope.is_some());
                !self.survey.drops_alias_scopes && node.operands()?.iter().all(is_scope)
            }
            b"annotation" if !consumer.is_llvm_since(since::ANNOTATION_TUPLES) => {
                node.operands()?.iter().all(|operand| operand.string().is_some())
            }
            b"prof" => match &node.operands()?[..] {
                [kind, ..] if kind.string().is_some_and(|kind| kind == "unknown") => {
                    consumer.reads(since::UNKNOWN_PROFILES)
                }
                _ if consumer.is_llvm_since(since::EXPECTED_WEIGHTS) => true,
                [kind, numbers @ ..] => {
                    kind.string().is_some() && numbers.iter().all(|number| number.value().is_some())
                }
                [] => false,
            },
            _ => true,
        })
    }

    /// Whether it takes this kind of attachment on `instruction`.
    fn suits(&mut self, name: &[u8], instruction: Option<Instruction<'_>>) -> Result<bool> {
        let Some(instruction) = instruction else { return Ok(true) };
        let consumer = &self.survey.consumer;
        Ok(match name {
            b"range" => {
                let ty = &self.read_type(instruction.ty()?)?.ty;
                (matches!(ty, Ty::Int(_)) || consumer.is_llvm_since(since::VECTOR_RANGES))
                    && !self.survey.cannot_pass(ty)
            }
            b"fpmath" => matches!(self.read_type(instruction.ty()?)?.ty.lane(), Ty::Float(_)),
            _ if consumer.is_recent() => true,
            b"dereferenceable" | b"dereferenceable_or_null" | b"align" | b"nonnull" => {
                instruction.opcode() == Opcode::Load
            }
            b"prof" => instruction.opcode() != Opcode::Invoke,
            _ => true,
        })
    }
}
