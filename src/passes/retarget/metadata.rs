//! Metadata. Debug info goes, since its form has changed in every release.

use super::consumer::since;
use super::lowering::Lowering;
use super::outcome::Loss;
use super::survey::is_debug_list;
use super::ty::Ty;
use super::types::too_deep;
use crate::base::diagnostic::Result;
use crate::syntax::{
    Attachment, Instruction, Metadata, MetadataForm, NESTING_LIMIT, NamedMetadata, Node, Opcode,
};

/// Stands for a `!DI...` node that a tuple names. libNVVM crashes on an empty one in `!llvm.loop`.
const NO_DEBUG_INFO: &str = "!{!\"llgraft.no-debug-info\"}";

/// The behaviours of a module flag that keep the least and the greatest value when modules are linked.
const MINIMUM: i128 = 8;
const MAXIMUM: &str = "7";

impl Lowering<'_> {
    pub fn named_metadata(&mut self, list: NamedMetadata<'_>) -> Result<()> {
        if is_debug_list(list) {
            self.give_up(list.range(), Loss::DebugInfo);
            return Ok(());
        }
        for entry in list.operands()? {
            if entry.node()?.is_some_and(|node| node.id().is_none()) {
                self.refuse(entry.range(), "a node that is written within named metadata");
            }
        }
        Ok(())
    }

    /// A numbered node.
    pub fn node(&mut self, node: Node<'_>) -> Result<()> {
        let Some(id) = node.id() else { return Ok(()) };
        if !node.is_tuple() {
            self.patch.replace(node.range(), format_args!("!{id} = {NO_DEBUG_INFO}"));
            self.outcome.losses.insert(Loss::DebugInfo);
            return Ok(());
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
        if self.survey.annotated.nodes.contains(&id) {
            self.annotation_keys(&operands);
        }
        operands.into_iter().try_for_each(|operand| self.metadata(operand, 0))
    }

    /// An operand of a node, or an argument of the type `metadata`.
    pub fn metadata(&mut self, metadata: Metadata<'_>, depth: usize) -> Result<()> {
        if depth > NESTING_LIMIT {
            return Err(too_deep(metadata.range()));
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

    fn inline_node(&mut self, node: Node<'_>, depth: usize) -> Result<()> {
        if !node.is_tuple() {
            self.patch.replace(node.range(), NO_DEBUG_INFO);
            self.outcome.losses.insert(Loss::DebugInfo);
            return Ok(());
        }
        for operand in node.operands()? {
            match operand.node()? {
                // The survey does not see this use, so the node itself goes.
                Some(named) if named.id().is_some() && !named.is_tuple() => {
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
            if name == "dbg" {
                self.give_up(attachment.range(), Loss::DebugInfo);
                continue;
            }
            let node = attachment.node()?;
            if !node.is_tuple() {
                self.give_up(attachment.range(), Loss::DebugInfo);
            } else if !self.is_verified(&name, node, instruction)? {
                self.give_up(attachment.range(), Loss::Hints);
            } else if node.id().is_none() {
                self.inline_node(node, 0)?;
            }
        }
        Ok(())
    }

    /// Whether an attachment has a form that the consumer's verifier takes. It passes over kinds that it
    /// does not know.
    fn is_verified(
        &mut self,
        name: &[u8],
        node: Node<'_>,
        instruction: Option<Instruction<'_>>,
    ) -> Result<bool> {
        let mut result = || match instruction.map(|instruction| instruction.ty()).transpose()? {
            Some(ty) if ty.range().is_some() => Ok(self.read_type(ty)?.ty.clone()),
            _ => Ok::<_, crate::Diagnostic>(Ty::Void),
        };
        Ok(match name {
            b"noalias" | b"alias.scope" => !self.survey.drops_alias_scopes,
            b"range" => matches!(result()?, Ty::Int(_)),
            b"fpmath" => matches!(result()?.lane(), Ty::Float(_)),
            b"dereferenceable" | b"dereferenceable_or_null" | b"align" | b"nonnull" => {
                instruction.is_none_or(|instruction| instruction.opcode() == Opcode::Load)
            }
            b"annotation" => node.operands()?.iter().all(|operand| operand.string().is_some()),
            b"prof" => {
                let operands = node.operands()?;
                let is_invoke = instruction.is_some_and(|call| call.opcode() == Opcode::Invoke);
                let is_known = |kind: crate::syntax::Text<'_>| kind != "unknown" && !is_invoke;
                operands.first().and_then(Metadata::string).is_some_and(is_known)
                    && operands[1..].iter().all(|operand| operand.value().is_some())
            }
            _ => true,
        })
    }
}
