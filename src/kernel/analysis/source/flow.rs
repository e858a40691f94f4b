//! Follows a kernel's arguments through its prologue, to the variables that debug records name.

use super::records::{Expression, Record};
use crate::ir::Layouts;
use crate::kernel::{Argument, Passing};
use crate::syntax::{Body, Instruction, Local, Opcode, Operand};
use crate::{Map, Set};

/// No compiler splits a parameter into more arguments.
pub(super) const MOST_PIECES: usize = 64;

/// A record's statement that an argument of the IR is a parameter of the source, or a part of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim {
    pub argument: usize,
    pub parameter: usize,
    /// Where in the parameter the argument's bytes lie.
    pub offset: u64,
    /// Whether the argument is the parameter's address.
    pub is_address: bool,
    /// An optimiser may delete a first record, and leave one about a later assignment to pass for it.
    pub is_firm: bool,
}

/// What a local holds.
#[derive(Clone, Copy)]
enum Held<'b> {
    Argument(usize),
    /// An address in an `alloca`, or in an argument that is passed in memory.
    Address(Local<'b>, u64),
}

/// An argument that lies in memory.
#[derive(Clone, Copy)]
struct Stored {
    offset: u64,
    argument: usize,
    /// Whether it is what the argument points to that lies there.
    is_pointee: bool,
}

pub(super) struct Flow<'b> {
    body: &'b Body<'b>,
    args: &'b [Argument],
    is_optimised: bool,
    held: Map<Local<'b>, Held<'b>>,
    memory: Map<Local<'b>, Vec<Stored>>,
    /// The instructions before this one have been followed. Most records need none.
    next: usize,
    layouts: Option<Layouts<'b>>,
    /// Each parameter and offset that has had its first record.
    described: Set<(usize, u64)>,
    claims: Vec<Claim>,
}

impl<'b> Flow<'b> {
    pub fn new(body: &'b Body<'b>, args: &'b [Argument], is_optimised: bool) -> Self {
        let (mut held, mut memory) = (Map::default(), Map::default());
        for (argument, (local, arg)) in body.parameters().zip(args).enumerate() {
            if arg.passing == Passing::Direct {
                held.insert(local, Held::Argument(argument));
            } else {
                held.insert(local, Held::Address(local, 0));
                memory.insert(local, vec![Stored { offset: 0, argument, is_pointee: false }]);
            }
        }
        Self {
            body,
            args,
            is_optimised,
            held,
            memory,
            next: 0,
            layouts: None,
            described: Set::default(),
            claims: Vec::new(),
        }
    }

    pub fn into_claims(self) -> Vec<Claim> {
        self.claims
    }

    pub fn see(&mut self, record: &Record<'b>, parameter: usize) -> Option<()> {
        let expression = Expression::read(record.expression)?;
        if !self.described.insert((parameter, expression.offset)) {
            return None;
        }
        let local = self.body.resolve(record.location.value()?)?;
        if local.as_parameter().is_none() {
            for index in std::mem::replace(&mut self.next, record.position)..record.position {
                self.follow(self.body.instruction(index)?);
            }
        }
        let is_firm = !self.is_optimised || record.is_declare && local.as_parameter().is_some();
        let claim = |argument, offset: u64, is_address| {
            Some(Claim {
                argument,
                parameter,
                offset: offset.checked_add(expression.offset)?,
                is_address,
                is_firm,
            })
        };
        // How many loads lie between the location and the variable's value.
        let loads = u8::from(record.is_declare) + u8::from(expression.is_dereferenced);
        match (*self.held.get(&local)?, loads) {
            (Held::Argument(argument), 0 | 1) => self.claims.extend(claim(argument, 0, loads == 1)),
            (Held::Address(base, start), 1 | 2) => {
                self.claims.extend(self.memory.get(&base)?.iter().filter_map(|stored| {
                    claim(
                        stored.argument,
                        stored.offset.checked_sub(start)?,
                        stored.is_pointee || loads == 2,
                    )
                }));
            }
            _ => {}
        }
        Some(())
    }

    fn operand(&self, operand: Option<Operand<'b>>) -> Option<Held<'b>> {
        self.held.get(&operand?.local()?).copied()
    }

    fn follow(&mut self, instruction: Instruction<'b>) -> Option<()> {
        let operand = |index| self.operand(instruction.operand(index).ok()?);
        let held = match instruction.opcode() {
            Opcode::Alloca => Held::Address(instruction.result()?, 0),
            Opcode::BitCast
            | Opcode::AddrSpaceCast
            | Opcode::ZExt
            | Opcode::SExt
            | Opcode::Trunc
            | Opcode::Freeze => operand(0)?,
            Opcode::GetElementPtr => {
                let Held::Address(base, start) = operand(0)? else { return None };
                Held::Address(base, start.checked_add(self.step(instruction)?)?)
            }
            Opcode::Load => {
                let Held::Address(base, offset) = operand(0)? else { return None };
                let stored =
                    self.memory.get(&base)?.iter().find(|stored| stored.offset == offset)?;
                // A load from a larger value gives only a part of it.
                let is_whole =
                    !stored.is_pointee && self.args[stored.argument].passing == Passing::Direct;
                is_whole.then_some(Held::Argument(stored.argument))?
            }
            Opcode::Store => {
                let (Held::Argument(argument), Held::Address(base, offset)) =
                    (operand(0)?, operand(1)?)
                else {
                    return None;
                };
                return self.store(base, Stored { offset, argument, is_pointee: false });
            }
            Opcode::Call => return self.copy(instruction),
            _ => return None,
        };
        self.held.insert(instruction.result()?, held);
        Some(())
    }

    /// Only the first value in each place counts.
    fn store(&mut self, base: Local<'b>, new: Stored) -> Option<()> {
        let all = self.memory.entry(base).or_default();
        (all.len() < MOST_PIECES && all.iter().all(|old| old.offset != new.offset))
            .then(|| all.push(new))
    }

    fn copy(&mut self, call: Instruction<'b>) -> Option<()> {
        call.callee_name().ok()??.strip_prefix(b"llvm.memcpy.")?;
        let mut arguments = call.arguments().ok()?;
        let Held::Address(base, offset) = self.operand(arguments.next())? else { return None };
        match self.operand(arguments.next())? {
            Held::Argument(argument) => {
                self.store(base, Stored { offset, argument, is_pointee: true })
            }
            Held::Address(source, start) => {
                for stored in self.memory.get(&source)?.clone() {
                    if let Some(offset) = stored
                        .offset
                        .checked_sub(start)
                        .and_then(|within| within.checked_add(offset))
                    {
                        self.store(base, Stored { offset, ..stored });
                    }
                }
                Some(())
            }
        }
    }

    /// The bytes that a `getelementptr` with constant indices moves on.
    fn step(&mut self, instruction: Instruction<'b>) -> Option<u64> {
        let indices = instruction.operands().ok()?.skip(1).map(|index| index.value().unsigned());
        let indices: Vec<_> = indices.collect::<Option<_>>()?;
        if indices.iter().all(|&index| index == 0) {
            return Some(0);
        }
        if self.layouts.is_none() {
            self.layouts = Layouts::of_module(self.body.module()).ok();
        }
        let mut ty = self.layouts.as_mut()?.of_type(instruction.written_type().ok()??).ok()?;
        let mut offset = ty.size?.checked_mul(indices[0])?;
        for &index in &indices[1..] {
            let (inner, start) = match &ty.element {
                Some(element) => (element.clone(), element.size?.checked_mul(index)?),
                None => {
                    let field = ty.fields.get(usize::try_from(index).ok()?)?;
                    (field.value_type.clone(), field.offset)
                }
            };
            (ty, offset) = (inner, offset.checked_add(start)?);
        }
        Some(offset)
    }
}
