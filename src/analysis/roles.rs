//! What one instruction does with a pointer.

use super::uses::{Uses, ValueId};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::ast::{Instruction, Type, Value, ValueForm};
use crate::syntax::{Kind, Module, Token, locals};
use crate::target::address_space;

/// NVPTX's address space for kernel parameters.
const PARAMETER_SPACE: u32 = 101;

#[derive(Clone, Copy)]
pub(super) enum Role {
    /// It gives the loaded type.
    Load(Option<Type>),
    /// The source of a copy, or a lifetime marker.
    Harmless,
    /// The result points into the same object.
    Derive,
    /// So does this one's, from another address space.
    LeaveSpace,
    /// A `phi` or a `select`.
    Merge {
        is_trivial: bool,
    },
    Write,
    ToInteger,
    ToPointer {
        is_generic: bool,
    },
    Escape(&'static str),
    /// LLVM's pass has no case for it, and passes over it.
    Ignored,
    /// llgraft cannot read the instruction.
    Unknown,
}

/// Empty if the statement only mentions a type or a label of the same name.
pub(super) fn roles(uses: &Uses<'_, '_>, opcode: Token, span: Span, value: ValueId) -> Vec<Role> {
    let module = uses.module;
    if matches!(opcode.kind, Kind::ValueOpcode | Kind::TerminatorOpcode | Kind::Fence) {
        return other_opcode(module, uses, span, value);
    }
    let instruction = opcode.kind.is_opcode().then(|| module.instruction(span).ok()).flatten();
    let found = instruction.and_then(|instruction| {
        of_instruction(module, uses, module.text(opcode.span), instruction, value).ok()
    });
    found.unwrap_or_else(|| vec![Role::Unknown])
}

fn of_instruction(
    module: &Module<'_>,
    uses: &Uses<'_, '_>,
    opcode: &[u8],
    instruction: Instruction,
    value: ValueId,
) -> Result<Vec<Role>> {
    let mut roles = Vec::new();
    let mut add = |operand: Value, role| roles.extend(uses.is(operand, value).then_some(role));
    match instruction {
        Instruction::Load { ty, address } => {
            let pointee = || module.parse_type(address.ty.pointee()?).ok();
            add(address.value, Role::Load(ty.or_else(pointee)));
        }
        Instruction::Store { value: stored, address } => {
            add(stored, Role::Escape("its address is stored"));
            add(address, Role::Write);
        }
        Instruction::Offset { base, indices } => {
            add(base, Role::Derive);
            indices.into_iter().for_each(|index| add(index, Role::Ignored));
        }
        Instruction::Cast { from, to } => {
            let space = address_space::written(module, module.resolve_type(to)?.address_space)?;
            let role = match opcode {
                b"ptrtoint" => Role::ToInteger,
                b"inttoptr" => Role::ToPointer { is_generic: space == 0 },
                b"addrspacecast" if space != PARAMETER_SPACE => Role::LeaveSpace,
                _ => Role::Derive,
            };
            add(from, role);
        }
        Instruction::Select { operands } => {
            operands.into_iter().for_each(|operand| add(operand, Role::Merge { is_trivial: false }))
        }
        Instruction::Phi { incoming } => {
            for first in incoming
                .iter()
                .filter_map(|pair| module.tokens(pair.inside()).next())
                .filter(|first| first.kind == Kind::Local)
            {
                add(
                    Value::new(ValueForm::Local, first.span),
                    Role::Merge { is_trivial: incoming.len() == 1 },
                );
            }
        }
        Instruction::Alloca { count, .. } => {
            count.into_iter().for_each(|count| add(count.value, Role::Ignored))
        }
        Instruction::Call { callee, arguments, bundles, .. } => {
            add(callee, Role::Escape("it is called"));
            let name = if callee.form == ValueForm::Global {
                module.name(callee.span).unwrap_or_default()
            } else {
                Default::default()
            };
            let bundled = bundles
                .into_iter()
                .flat_map(|list| module.tokens(list.inside()))
                .filter(|token| token.kind == Kind::Parens);
            for (list, callee) in [(arguments, &*name)]
                .into_iter()
                .chain(bundled.map(|operands| (operands.span, &[][..])))
            {
                for (position, local) in
                    module.call_arguments(list.inside())?.into_iter().enumerate()
                {
                    local.into_iter().for_each(|local| {
                        add(Value::new(ValueForm::Local, local), of_argument(callee, position))
                    });
                }
            }
        }
    }
    Ok(roles)
}

fn of_argument(callee: &[u8], position: usize) -> Role {
    let mut parts = callee.split(|&byte| byte == b'.');
    match (parts.next(), parts.next(), parts.next(), position) {
        (Some(b"llvm"), Some(b"lifetime"), ..) => Role::Harmless,
        (_, _, Some(b"element"), _) => Role::Escape("it is passed to a call"),
        (Some(b"llvm"), Some(b"memcpy" | b"memmove" | b"memset"), _, 0) => Role::Write,
        (Some(b"llvm"), Some(b"memcpy" | b"memmove"), _, 1) => Role::Harmless,
        _ => Role::Escape("it is passed to a call"),
    }
}

/// These opcodes are not parsed. A value is a `%name` that neither starts an operand as its type
/// nor stands in a group.
fn other_opcode(module: &Module<'_>, uses: &Uses<'_, '_>, span: Span, value: ValueId) -> Vec<Role> {
    let tokens: Vec<_> = module.tokens(span).collect();
    let is_it = |name: Span| uses.named(name) == Some(value);
    let is_value = |index: usize| {
        let is_type = tokens.get(index + 1).is_some_and(|next| {
            matches!(next.kind, Kind::Local | Kind::Star | Kind::ConstantWord | Kind::AddressSpace)
        });
        tokens[index].kind == Kind::Local && is_it(tokens[index].span) && !is_type
    };
    let in_group = || {
        tokens
            .iter()
            .filter(|token| token.kind == Kind::Brackets)
            .any(|list| locals(module.source, list.span).any(is_it))
    };
    let takes_list = module.text(tokens[0].span).ends_with(b"pad");
    let Some(position) = (0..tokens.len()).find(|&index| is_value(index)) else {
        return Vec::from_iter((takes_list && in_group()).then_some(Role::Ignored));
    };
    // An opcode that is new to us, and has no result, reads as more operands of the one before.
    let is_ours = tokens[..position]
        .iter()
        .filter(|token| token.kind == Kind::Word)
        .skip(1)
        .all(|word| is_flag(module.text(word.span)));
    vec![if is_ours { Role::Ignored } else { Role::Unknown }]
}

/// The words that can stand before a pointer among the operands of an opcode that is not parsed.
fn is_flag(word: &[u8]) -> bool {
    const FLAGS: &str = "samesign eq ne ugt uge ult ule sgt sge slt sle volatile xchg add sub and nand or xor max min \
        umax umin fadd fsub fmax fmin fmaximum fminimum uinc_wrap udec_wrap usub_cond usub_sat";
    FLAGS.split(' ').any(|flag| flag.as_bytes() == word)
}
