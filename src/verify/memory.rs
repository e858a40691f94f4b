//! `alloca`, `load`, `store` and the atomic instructions.

use super::checker::Checker;
use super::faults::shown;
use super::modifiers::Clauses;
use super::operations::{Operation, size_in_bits};
use super::types::{is_pointer, is_storable};
use crate::base::span::Span;
use crate::ir::ty::{I1, Ty};
use crate::llvm::{Opcode, keywords};
use crate::syntax::Attribute;

impl Checker<'_> {
    pub fn alloca(
        &mut self,
        it: &Operation<'_>,
        flags: &[Attribute<'_>],
        clauses: &Clauses<'_>,
    ) -> Option<Ty> {
        let (ty, at) = (it.written.as_ref()?, it.span);
        require!(self, is_storable(ty) => "type", at, "memory cannot hold {}", shown(ty));
        self.sized(ty, at, "what `alloca` makes room for");
        if clauses.align.is_none() {
            self.complete(ty, "unsized.late-access", at);
        }
        if !it.operands.is_empty() {
            self.operand_is(it, 0, matches!(it.ty(0), Ty::Int(_)), "an integer");
        }
        if clauses.space % (1 << 24) != self.tables.stack_space {
            refuse!(self, "address-space.stack" => at,
                "the datalayout puts the stack in address space {}", self.tables.stack_space);
        }
        ensure!(self, clauses.space == 5 || !self.tables.is_amdgpu
            => "address-space.amdgpu-stack", at, "AMD GPUs have their stack in address space 5");
        if flags.iter().any(|flag| flag.word() == "swifterror") {
            let is_single =
                it.operands.first().is_none_or(|(count, _)| count.unsigned() == Some(1));
            ensure!(self, is_pointer(ty) && is_single => "attribute.swifterror-alloca", at,
                "`alloca swifterror` must make room for one pointer");
        }
        Some(self.types.pointer_to(ty.clone(), clauses.space))
    }

    /// `load` and `store`. It gives the type that is moved.
    pub fn access(
        &mut self,
        it: &Operation<'_>,
        flags: &[Attribute<'_>],
        clauses: &Clauses<'_>,
    ) -> Option<Ty> {
        let (opcode, at) = (it.opcode, it.span);
        let pointer = usize::from(opcode == Opcode::Store);
        self.operand_is(it, pointer, is_pointer(it.ty(pointer)), "a pointer")?;
        let ty = match opcode {
            Opcode::Load => self.accessed_type(it)?,
            _ => self.points_at(it.ty(1), it.ty(0), it.at(1)).map(|()| it.ty(0).clone())?,
        };
        self.sized(&ty, at, "what is loaded or stored")?;
        if clauses.align.is_none() {
            self.complete(&ty, "unsized.late-access", at);
        }
        let is_atomic = flags.first().is_some_and(|flag| flag.word() == "atomic");
        ensure!(self, is_atomic == clauses.orderings[0].is_some() => "atomic", at,
            "`{opcode} atomic` has an ordering, and a plain `{opcode}` has none");
        if is_atomic {
            let other_side = if opcode == Opcode::Load { "release" } else { "acquire" };
            self.ordering(it, clauses.orderings[0], &[other_side, "acq_rel"]);
            ensure!(self, clauses.align.is_some() => "atomic", at,
                "`{opcode} atomic` needs an alignment");
            ensure!(self, !ty.is_vector() => "atomic.vector", at,
                "a vector cannot be moved atomically");
            if ensure!(self, ty.lane_bits().is_some() || ty.space().is_some() => "atomic", at,
                "{} cannot be moved atomically", shown(&ty))
            {
                self.atomic_size(&ty, at);
            }
        }
        Some(ty)
    }

    pub fn fence(&mut self, it: &Operation<'_>, clauses: &Clauses<'_>) {
        self.ordering(it, clauses.orderings[0], &["unordered", "monotonic"]);
    }

    pub fn exchange(&mut self, it: &Operation<'_>, clauses: &Clauses<'_>) -> Option<Ty> {
        let ty = it.ty(1);
        self.operand_is(it, 0, is_pointer(it.ty(0)), "a pointer")?;
        self.points_at(it.ty(0), ty, it.at(0));
        self.operand_has(it, 2, ty);
        let fits = matches!(ty, Ty::Int(_) | Ty::Byte(_) | Ty::Pointer(..));
        self.operand_is(it, 1, fits, "an integer or a pointer")?;
        self.atomic_size(ty, it.span);
        let [success, failure] = clauses.orderings;
        self.ordering(it, success, &["unordered"]);
        self.ordering(it, failure, &["unordered", "release", "acq_rel"]);
        let is_stronger = matches!(
            (success?.word(), failure?.word()),
            ("monotonic", "acquire") | ("monotonic" | "acquire" | "release" | "acq_rel", "seq_cst")
        );
        ensure!(self, !is_stronger => "atomic.stronger-failure", failure?.span(),
            "the ordering on failure cannot be stronger than that on success");
        Some(Ty::structure([ty.clone(), I1]))
    }

    pub fn modify(
        &mut self,
        it: &Operation<'_>,
        flags: &[Attribute<'_>],
        clauses: &Clauses<'_>,
    ) -> Option<Ty> {
        let (ty, operation) = (it.ty(1), flags.last()?.word());
        self.operand_is(it, 0, is_pointer(it.ty(0)), "a pointer")?;
        self.points_at(it.ty(0), ty, it.at(0));
        self.ordering(it, clauses.orderings[0], &["unordered"]);
        let having = keywords::word(operation.as_bytes()).takes(match ty.lane() {
            Ty::Int(_) | Ty::Byte(_) => "operation.integer",
            Ty::Float(_) => "operation.float",
            Ty::Pointer(..) => "operation.pointer",
            _ => "",
        });
        require!(self, !having.is_empty() && !matches!(ty, Ty::Scalable(..)) => "atomic", it.at(1),
            "`atomicrmw {operation}` cannot work on {}", shown(ty));
        self.faults
            .only_in(having, it.span, || format!("`atomicrmw {operation}` on {}", shown(ty)));
        if ty.is_vector() && !flags.iter().any(|flag| flag.word() == "elementwise") {
            let rule = match operation {
                "xchg" => "atomic.exchanged-vector",
                _ if operation.starts_with('f') => "atomic.float-vector",
                _ => "atomic.integer-vector",
            };
            refuse!(self, rule => it.at(1), "`atomicrmw {operation}` cannot work on a vector");
        }
        self.atomic_size(ty, it.span);
        Some(ty.clone())
    }

    fn ordering(&mut self, it: &Operation<'_>, ordering: Option<Attribute<'_>>, barred: &[&str]) {
        let Some(ordering) = ordering else {
            return refuse!(self, "atomic" => it.span, "`{}` lacks an ordering", it.opcode);
        };
        ensure!(self, !barred.contains(&ordering.word()) => "atomic", ordering.span(),
            "`{}` cannot be `{}` here", it.opcode, ordering.word());
    }

    fn atomic_size(&mut self, ty: &Ty, at: Span) {
        let (bits, _) = size_in_bits(ty);
        ensure!(self, ty.space().is_some() || bits >= 8 && bits.is_power_of_two() => "atomic", at,
            "an atomic access must be a power of two of bytes, and {} is not", shown(ty));
    }
}
