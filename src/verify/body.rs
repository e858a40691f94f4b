//! The walk over a function's body: each use of a local, its type, and whether its definition
//! dominates it.

use super::attributes::Noted;
use super::checker::Checker;
use super::faults::shown;
use super::operations::Operation;
use crate::Set;
use crate::base::diagnostic::Diagnostic;
use crate::base::graph::FlowGraph;
use crate::base::lines::{start_of_blanks, starts_line};
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::{Opcode, Versions};
use crate::syntax::{
    Attachment, Attribute, Body, Bundle, Function, Instruction, Local, Operand, Outline, Sigil,
    Value,
};
use std::cell::OnceCell;

/// What a body's checks need from its header.
#[derive(Default)]
pub(super) struct Header {
    /// Each type is `None` if it has a fault.
    pub result: Option<Ty>,
    pub parameters: Vec<(Option<Ty>, Noted)>,
    pub is_variadic: bool,
    pub attributes: Noted,
    pub convention: u64,
    pub has_personality: bool,
    pub has_collector: bool,
    /// The place of its `!dbg` among the nodes.
    pub subprogram: Option<u32>,
}

/// The state of the walk.
pub(super) struct Frame<'b> {
    pub body: &'b Body<'b>,
    pub header: &'b Header,
    /// `None` if there is one block, or an edge cannot be followed.
    pub flow: Option<&'b FlowGraph>,
    /// The block that is being read, and the first instruction in it.
    pub block: usize,
    pub block_start: usize,
    /// For each instruction that has been read: its block, and its type unless that has a fault.
    pub results: Vec<(usize, Option<Ty>)>,
    /// Uses that stand before their definitions.
    early_uses: Vec<Use<'b>>,
    unreadable_names: OnceCell<Set<&'b [u8]>>,
    pub pad_type: Option<Ty>,
    pub has_escape: bool,
    /// Whether the checks of this instruction have looked beyond its text and its operands.
    pub has_asked_context: bool,
    /// The versions that replace the instruction which is being read, and may drop its attachments.
    pub rewriting: Versions,
    /// The locals that are `swifterror`.
    pub swift_errors: Vec<Local<'b>>,
}

impl<'b> Frame<'b> {
    /// The names that start a line within an instruction that cannot be read. Each may have lost its `=`.
    fn unreadable_names(&self) -> &Set<&'b [u8]> {
        self.unreadable_names.get_or_init(|| {
            let (module, unreadable) = (
                self.body.module(),
                self.body.instructions().filter(|each| each.pieces().is_err()),
            );
            let names =
                unreadable.flat_map(|each| module.mentions_in(each.range(), Sigil::Percent));
            let is_first = |at| starts_line(module.source(), start_of_blanks(module.source(), at));
            names
                .filter(|name| is_first(name.span().start()))
                .map(|name| module.text(name.span()))
                .collect()
        })
    }
}

struct Use<'b> {
    definition: Instruction<'b>,
    ty: Ty,
    at: Span,
    user: User,
    rewriting: Versions,
}

/// Where a value must be there.
#[derive(Clone, Copy)]
pub(super) enum User {
    Instruction {
        block: usize,
        index: usize,
    },
    /// A `phi` in `to` uses it at the end of `from`.
    Edge {
        from: usize,
        to: usize,
    },
    /// Metadata may name a value anywhere.
    Anywhere,
}

/// The pieces of one instruction, sorted by kind. One serves a whole body.
pub(super) struct Sorted<'b> {
    pub operation: Operation<'b>,
    /// One for each of the operation's, which leave out a callee.
    pub operands: Vec<Operand<'b>>,
    pub callee: Option<Operand<'b>>,
    /// The words before the first type, and those after it.
    pub flags: Vec<Attribute<'b>>,
    pub trailing: Vec<Attribute<'b>>,
    /// Where the piece before the first of `trailing` ends.
    pub operands_end: usize,
    pub bundles: Vec<Bundle<'b>>,
    pub attachments: Vec<Attachment<'b>>,
}

impl Checker<'_> {
    pub fn body<'b>(&mut self, body: &'b Body<'b>, header: &'b Header) {
        ensure!(self, body.blocks().len() > 0 => "control-flow", body.span(),
            "a function's body needs a block");
        self.local_names(body);
        let is_swift_error = |(_, each): &(_, &(_, Noted))| each.1.has(Noted::SWIFTERROR);
        let swift_errors = body.parameters().zip(&header.parameters).filter(is_swift_error);
        let ends_well = |block: crate::syntax::Block<'_>| block.terminator().is_some();
        let has_flow = body.blocks().len() > 1 && body.blocks().all(ends_well);
        let mut frame = Frame {
            body,
            header,
            flow: has_flow.then(|| body.flow().ok()).flatten(),
            block: 0,
            block_start: 0,
            results: Vec::with_capacity(body.instructions().len()),
            early_uses: Vec::new(),
            unreadable_names: OnceCell::new(),
            pad_type: None,
            has_escape: false,
            has_asked_context: false,
            rewriting: Versions::NONE,
            swift_errors: swift_errors.map(|(local, _)| local).collect(),
        };
        let mut sorted = Sorted {
            operation: Operation::new(Opcode::Unknown, body.span()),
            operands: Vec::new(),
            callee: None,
            flags: Vec::new(),
            trailing: Vec::new(),
            operands_end: 0,
            bundles: Vec::new(),
            attachments: Vec::new(),
        };
        let mut outline = Outline::default();
        for block in body.blocks() {
            (frame.block, frame.block_start) = (block.index(), frame.results.len());
            for instruction in block.instructions() {
                let ty =
                    self.instruction_or_repeat(&mut frame, &mut sorted, &mut outline, instruction);
                frame.results.push((block.index(), ty));
            }
            self.block_end(block);
        }
        for record in body.debug_records() {
            self.debug_record(&mut frame, record);
        }
        for order in body.use_list_orders() {
            self.local_use_list(&mut frame, order);
        }
        for early in std::mem::take(&mut frame.early_uses) {
            self.result_use(&frame, &early);
        }
        frame.swift_errors.iter().for_each(|&local| self.swift_error_uses(local));
    }

    /// Checks a value that is used as `ty`, and gives the local that it names.
    #[inline]
    pub fn value<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        value: Value<'_>,
        ty: &Ty,
        user: User,
    ) -> Option<Local<'b>> {
        if !value.is_local() {
            self.constant(value, ty, 0);
            return None;
        }
        let (at, body) = (value.span(), frame.body);
        let Some(local) = body.resolve(value) else {
            if !frame.unreadable_names().contains(self.text(at)) {
                self.undefined_local(body, at);
            }
            return None;
        };
        if let Some(definition) = local.as_instruction() {
            let used = Use { definition, ty: ty.clone(), at, user, rewriting: frame.rewriting };
            match definition.index() < frame.results.len() {
                true => self.result_use(frame, &used),
                false => frame.early_uses.push(used),
            }
            return Some(local);
        }
        let own = match local.as_parameter() {
            Some(parameter) => {
                ensure!(self, !frame.header.attributes.has(Noted::NAKED)
                    || matches!(user, User::Anywhere) => "attribute.naked", at,
                    "a `naked` function cannot use its parameters");
                frame.header.parameters[parameter.index()].0.as_ref()?
            }
            None => &Ty::Label,
        };
        if own != ty {
            self.mismatch(at, own, ty, place_of(local));
        }
        Some(local)
    }

    #[cold]
    pub fn undefined_local(&mut self, body: &Body<'_>, at: Span) {
        let place = format!(" in {}", shown(body.function().reference()));
        let named = body.locals().filter(|local| local.number().is_none());
        self.undefined(at, &place, named.map(|local| local.to_string()));
    }

    #[inline]
    fn result_use(&mut self, frame: &Frame<'_>, used: &Use<'_>) {
        let &Use { definition, ref ty, at, user, rewriting } = used;
        let (own_block, own) = &frame.results[definition.index()];
        let defined_at = || definition.written_name().unwrap_or(definition.span());
        match own {
            // A named instruction with no value is reported where it stands.
            Some(own) if own != ty && *own != Ty::Void => self.mismatch(at, own, ty, defined_at()),
            _ if is_available(frame, definition, *own_block, user) => {}
            _ => {
                let name = self.quoted(at);
                self.faults.refuse(!rewriting, || {
                    let message = match user {
                        User::Instruction { index, .. } if index == definition.index() => {
                            format!("{name} is used to compute itself, which only a `phi` may do")
                        }
                        _ => format!("{name} is not defined on every path to this use"),
                    };
                    Diagnostic::error("dominance", message)
                        .at(at, "used here")
                        .at(defined_at(), "defined here")
                });
            }
        }
    }

    fn swift_error_uses(&mut self, local: Local<'_>) {
        for used in local.uses().unwrap_or_default() {
            let fits = match used.instruction().opcode() {
                Opcode::Load => true,
                Opcode::Store => used.position() == 1,
                Opcode::Call | Opcode::Invoke => is_passed_as_swift_error(used),
                _ => false,
            };
            ensure!(self, fits => "attribute", used.span(),
                "a `swifterror` value can only be loaded from, stored to, or passed as `swifterror`");
        }
    }
}

/// The call or its callee may say so. An intrinsic may only describe the value.
fn is_passed_as_swift_error(argument: Operand<'_>) -> bool {
    let is_declared_so = |callee: Function<'_>| {
        let own = callee.parameters().ok()?.get(argument.position())?.attributes().ok()?;
        Some(own.has("swifterror") || callee.name().starts_with(b"llvm."))
    };
    let callee = || argument.instruction().called_function().ok().flatten();
    argument.attributes().is_ok_and(|own| own.has("swifterror"))
        || callee().and_then(is_declared_so) == Some(true)
}

#[inline]
fn is_available(
    frame: &Frame<'_>,
    definition: Instruction<'_>,
    own_block: usize,
    user: User,
) -> bool {
    let (block, is_after) = match user {
        User::Instruction { block, index } => (block, definition.index() < index),
        User::Edge { from, .. } => (from, true),
        User::Anywhere => return true,
    };
    let is_invoke = definition.opcode() == Opcode::Invoke;
    if block == own_block && is_after && !is_invoke {
        return true;
    }
    let Some(flow) = frame.flow else { return block != 0 || own_block != 0 || is_after };
    if !flow.is_reachable(block) {
        return true;
    }
    if !is_invoke {
        return block != own_block && flow.dominates(own_block, block);
    }
    match (user, &flow.successors[own_block][..]) {
        (_, [normal, unwind]) if normal == unwind => true,
        (User::Edge { from, to }, [normal, ..]) if from == own_block => to == *normal,
        _ => frame
            .body
            .block(block)
            .and_then(|block| block.terminator())
            .is_none_or(|last| definition.dominates(last).unwrap_or(true)),
    }
}

pub(super) fn place_of(local: Local<'_>) -> Span {
    local.written_name().unwrap_or(local.definition_span())
}
