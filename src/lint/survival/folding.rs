//! Which values vary at run time, and so cannot be folded to a constant.
//!
//! One pass in the order of the text does it. A value that has not been seen yet may be a constant.

use super::{base_of, derives_pointer, intrinsic_name, is_pinned, slot_of};
use crate::lint::constants::{identity, is_undefined};
use crate::syntax::{Body, Instruction, Opcode, Operand, Sigil, Variable};
use crate::{Map, Set};

/// No thread's index in its block, and no block's size, is above this.
const MOST_THREADS: u64 = 1024;

/// Intrinsics whose results LLVM does not work out, though their arguments are constants.
const NEVER_COMPUTED: [&str; 10] = [
    "llvm.amdgcn.s.",
    "llvm.amdgcn.mfma.",
    "llvm.amdgcn.wmma.",
    "llvm.nvvm.shfl.",
    "llvm.nvvm.vote.",
    "llvm.nvvm.match.",
    "llvm.nvvm.redux.",
    "llvm.nvvm.elect.",
    "llvm.nvvm.mma.",
    "llvm.nvvm.wmma.",
];

pub(super) struct Folding {
    varies: Vec<bool>,
    parameters_vary: bool,
    /// Whether every edge between blocks is taken to stay.
    pub keeps_edges: bool,
}

/// What the stores so far have left at one address.
#[derive(Clone, Copy)]
struct Cell {
    all_vary: bool,
    last_varies: bool,
    last_block: usize,
}

struct Memory {
    /// By the text of the address.
    cells: Map<Vec<u8>, Cell>,
    /// For each `alloca` that was stored to, whether all those values vary.
    slots: Map<usize, bool>,
    /// The blocks that a later one jumps back to.
    loop_heads: Set<usize>,
    /// For each address that is given a computed value, the last instruction to do so.
    last_updates: Map<Vec<u8>, usize>,
}

impl Folding {
    pub fn of(body: &Body<'_>, is_inlined: bool, keeps_edges: bool) -> Self {
        let varies = vec![false; body.instructions().len()];
        let mut folding = Self { varies, parameters_vary: !is_inlined, keeps_edges };
        let mut memory = Memory::new(body);
        for instruction in body.instructions() {
            let varies = folding.result_varies(instruction, &mut memory);
            folding.varies[instruction.index()] = varies == Some(true);
        }
        folding
    }

    pub fn varies(&self, operand: Operand<'_>) -> bool {
        operand.local().is_some_and(|local| match local.as_instruction() {
            Some(instruction) => self.varies[instruction.index()],
            None => self.parameters_vary && local.as_parameter().is_some(),
        })
    }

    /// An address stays, though it is a constant, and so does a register that holds an `alloca`'s.
    pub fn may_fold(&self, instruction: Instruction<'_>) -> bool {
        let opcode = instruction.opcode();
        let is_address = derives_pointer(opcode)
            || matches!(opcode, Opcode::Alloca | Opcode::PtrToInt | Opcode::IntToPtr);
        !self.varies[instruction.index()] && !is_address
    }

    /// `None` if the instruction cannot be read.
    fn result_varies(&self, instruction: Instruction<'_>, memory: &mut Memory) -> Option<bool> {
        let operands: Vec<_> = instruction.operands().ok()?.collect();
        let any_varies = operands.iter().any(|&operand| self.varies(operand));
        Some(match (instruction.opcode(), &operands[..]) {
            (Opcode::Alloca, _) => false,
            (Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::VaArg, _) => true,
            (Opcode::Load, &[address]) => self.load_varies(instruction, address, memory),
            (Opcode::Store, &[value, address]) => {
                memory.store(instruction, address, self.varies(value));
                false
            }
            (Opcode::Phi, _) => self.phi_varies(instruction)?,
            (Opcode::Select, &[condition, first, second]) => match self.varies(condition) {
                true => !is_same(first, second),
                false => self.varies(first) && self.varies(second),
            },
            (Opcode::FCmp, _)
                if instruction.has_flag("true").ok()? || instruction.has_flag("false").ok()? =>
            {
                false
            }
            (Opcode::ICmp, &[left, right]) => {
                any_varies
                    && !is_same(left, right)
                    && !self.is_decided_by_range(instruction, left, right)
                    && !self.is_decided_by_range(instruction, right, left)
            }
            (Opcode::ExtractElement | Opcode::ExtractValue, &[whole, ..]) => {
                let source = whole.local().and_then(|local| local.as_instruction());
                any_varies
                    && !source.is_some_and(|source| super::picks_part_of(instruction, source))
            }
            (opcode, _) if opcode.is_call() => call_varies(instruction, &operands, any_varies),
            (opcode, &[left, right]) if opcode != Opcode::GetElementPtr => {
                let cancels = matches!(opcode, Opcode::Sub | Opcode::Xor) && is_same(left, right);
                let is_absorbed = self.may_absorb(opcode, left) || self.may_absorb(opcode, right);
                any_varies && !cancels && !is_absorbed
            }
            _ => any_varies,
        })
    }

    fn load_varies(
        &self,
        load: Instruction<'_>,
        address: Operand<'_>,
        memory: &mut Memory,
    ) -> bool {
        if is_pinned(load) {
            return true;
        }
        let (key, block) = (identity(address.value()), load.block().index());
        let cell = memory.cells.get(&key).copied();
        if let Some(cell) = cell.filter(|cell| cell.last_block == block) {
            return cell.last_varies;
        }
        if let Some(table) = constant_at(address) {
            let value = table.initializer().ok().flatten();
            return value.is_none_or(|value| {
                self.varies(address) && !is_undefined(value) && value.text() != "zeroinitializer"
            });
        }
        let is_counter = self.keeps_edges
            && memory.loop_heads.contains(&block)
            && memory.last_updates.get(&key).is_some_and(|&update| update > load.index());
        if is_counter {
            memory.cells.insert(key, Cell { all_vary: true, last_varies: true, last_block: block });
            return true;
        }
        match (cell, slot_of(address)) {
            (Some(cell), _) => cell.all_vary,
            (None, Some(slot)) => {
                self.varies(address) || memory.slots.get(&slot.index()).is_some_and(|&all| all)
            }
            (None, None) => !is_undefined(address.value()),
        }
    }

    fn phi_varies(&self, phi: Instruction<'_>) -> Option<bool> {
        let values: Vec<_> = phi.incoming().ok()?.into_iter().map(|(value, _)| value).collect();
        let source = |value: &Operand<'_>| Some(value.local()?.as_instruction()?.index());
        let is_later = |value: &Operand<'_>| source(value).is_some_and(|at| at >= phi.index());
        if values.iter().all(|value| self.varies(*value) || is_later(value)) {
            return Some(!values.iter().all(is_later));
        }
        let is_unknown = |value: &Operand<'_>| {
            is_undefined(value.value())
                || source(value) == Some(phi.index())
                || value.value().is_local() && !self.varies(*value) && !is_later(value)
        };
        let mut known = values.iter().filter(|value| !is_unknown(value));
        let first = *known.next()?;
        Some(self.keeps_edges && (self.varies(first) || known.any(|&other| !is_same(first, other))))
    }

    /// Whether the operand may decide the result alone, as 0 does in `and`.
    fn may_absorb(&self, opcode: Opcode, operand: Operand<'_>) -> bool {
        use Opcode::{AShr, And, LShr, Mul, Or, SDiv, SRem, Shl, UDiv, URem};
        let value = operand.value();
        if self.varies(operand) {
            return false;
        }
        is_undefined(value)
            || match opcode {
                And | Mul | Shl | LShr | AShr | UDiv | SDiv => {
                    value.signed().is_none_or(|it| it == 0)
                }
                URem | SRem => value.signed().is_none_or(|it| it.unsigned_abs() <= 1),
                Or => value.signed().is_none_or(|it| it == -1),
                _ => false,
            }
    }

    /// Whether all that `value` can be may lie on one side of `limit`.
    fn is_decided_by_range(
        &self,
        comparison: Instruction<'_>,
        value: Operand<'_>,
        limit: Operand<'_>,
    ) -> bool {
        if self.varies(limit) {
            return false;
        }
        if limit.value().text() == "null" {
            return is_never_null(value);
        }
        let flags = comparison.flags().unwrap_or_default();
        let has =
            |words: &[&str]| flags.iter().any(|flag| words.iter().any(|it| flag.key() == *it));
        match (limit.value().signed(), highest(value)) {
            (None, most) => most.is_some() || is_undefined(limit.value()),
            (Some(0), _) if has(&["ult", "uge"]) => true,
            (Some(-1), _) if has(&["ugt", "ule"]) => true,
            (Some(_), None) => false,
            (Some(0), Some(_)) => has(&["slt", "sge"]) || is_block_size(value),
            (Some(limit), Some(most)) => limit < 0 || limit.unsigned_abs() >= most,
        }
    }
}

impl Memory {
    fn new(body: &Body<'_>) -> Self {
        let (mut loop_heads, mut last_updates) = (Set::default(), Map::default());
        for block in body.blocks() {
            let targets = block.successors().unwrap_or_default().into_iter();
            loop_heads.extend(targets.map(|it| it.index()).filter(|&it| it <= block.index()));
        }
        for store in body.instructions().filter(|it| it.opcode() == Opcode::Store) {
            if let (Ok(Some(value)), Ok(Some(address))) = (store.operand(0), store.address())
                && value.value().is_local()
            {
                last_updates.insert(identity(address.value()), store.index());
            }
        }
        Self { cells: Map::default(), slots: Map::default(), loop_heads, last_updates }
    }

    fn store(&mut self, store: Instruction<'_>, address: Operand<'_>, varies: bool) {
        let new = Cell { all_vary: varies, last_varies: varies, last_block: store.block().index() };
        let cell = self.cells.entry(identity(address.value())).or_insert(new);
        *cell = Cell { all_vary: cell.all_vary && varies, ..new };
        if let Some(slot) = slot_of(address) {
            *self.slots.entry(slot.index()).or_insert(true) &= varies;
        }
    }
}

fn call_varies(call: Instruction<'_>, operands: &[Operand<'_>], any_varies: bool) -> bool {
    let is_address =
        |operand: &Operand<'_>| operand.ty().and_then(|ty| ty.address_space()).is_some();
    // The callee is an operand too.
    let may_be_computed = operands.len() > 1 && !any_varies && !operands.iter().any(is_address);
    let is_inlined = call.called_function().ok().flatten().is_some_and(|callee| {
        callee.is_definition() && callee.attributes().is_ok_and(|it| it.has("alwaysinline"))
    });
    let is_arithmetic = intrinsic_name(call)
        .is_some_and(|name| !NEVER_COMPUTED.iter().any(|start| name.starts_with(start.as_bytes())));
    !(is_query(call) || is_inlined || may_be_computed && is_arithmetic)
}

/// Whether the compiler, and not the GPU, may answer this call.
pub(super) fn is_query(call: Instruction<'_>) -> bool {
    const QUERIES: [&str; 9] = [
        "__nvvm_reflect",
        "llvm.nvvm.reflect",
        "llvm.nvvm.isspacep.",
        "llvm.nvvm.read.ptx.sreg.warpsize",
        "llvm.amdgcn.is.",
        "llvm.amdgcn.wavefrontsize",
        "llvm.is.constant.",
        "llvm.objectsize.",
        "llvm.allow.",
    ];
    let name = call.callee().ok().flatten().and_then(|callee| callee.value().symbol_name());
    name.is_some_and(|name| QUERIES.iter().any(|query| name.starts_with(query.as_bytes())))
}

fn is_same(first: Operand<'_>, second: Operand<'_>) -> bool {
    identity(first.value()) == identity(second.value())
}

fn constant_at(address: Operand<'_>) -> Option<Variable<'_>> {
    let base = base_of(address).value();
    let name = base.module().mentions_in(base.range(), Sigil::Symbol).next()?;
    name.symbol()?.as_variable().filter(Variable::is_constant)
}

fn is_never_null(pointer: Operand<'_>) -> bool {
    let parameter = base_of(pointer).local().and_then(|local| local.as_parameter());
    let attributes = parameter.and_then(|parameter| parameter.attributes().ok());
    let says_so = |word| attributes.as_ref().is_some_and(|attributes| attributes.has(word));
    slot_of(pointer).is_some()
        || ["nonnull", "dereferenceable", "byval", "byref"].into_iter().any(says_so)
}

fn is_block_size(value: Operand<'_>) -> bool {
    let name = value.local().and_then(|local| intrinsic_name(local.as_instruction()?));
    name.is_some_and(|name| name.starts_with(b"llvm.nvvm.read.ptx.sreg.n"))
}

/// A bound on an integer that LLVM can see from its definition alone. It may be too low.
fn highest(value: Operand<'_>) -> Option<u64> {
    let source = value.local()?.as_instruction()?;
    let literal = || source.operands().ok()?.find_map(|operand| operand.value().unsigned());
    match source.opcode() {
        Opcode::And | Opcode::URem => literal(),
        Opcode::ZExt | Opcode::LShr => Some(1),
        Opcode::Call => {
            let name = intrinsic_name(source)?;
            let is_index = name.starts_with(b"llvm.nvvm.read.ptx.sreg.")
                || name.starts_with(b"llvm.amdgcn.workitem.");
            let is_small = name.ends_with(b".z") || name.ends_with(b"laneid");
            is_index.then_some(if is_small { 31 } else { MOST_THREADS - 1 })
        }
        _ => None,
    }
}
