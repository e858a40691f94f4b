//! The types that arithmetic, comparisons, casts, addressing and aggregates take and give. An
//! instruction and a constant expression follow the same rules.

use super::checker::Checker;
use super::faults::shown;
use super::types::{
    has_floats, has_integers, has_pointers, have_one_shape, is_aggregate, is_first_class,
};
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::ir::ty::{I1, I32, Ty};
use crate::llvm::{Opcode, Versions, since};
use crate::syntax::{Value, ValueForm};

/// It has as many operands as its opcode needs, each of a well-formed type.
pub(super) struct Operation<'b> {
    pub opcode: Opcode,
    pub span: Span,
    pub operands: Vec<(Value<'b>, Ty)>,
    /// The type that stands by itself.
    pub written: Option<Ty>,
    pub indices: Vec<Span>,
}

impl Operation<'_> {
    pub fn new(opcode: Opcode, span: Span) -> Self {
        Self { opcode, span, operands: Vec::new(), written: None, indices: Vec::new() }
    }

    #[inline]
    pub fn ty(&self, place: usize) -> &Ty {
        self.operands.get(place).map_or(&Ty::Void, |operand| &operand.1)
    }

    #[inline]
    pub fn at(&self, place: usize) -> Span {
        self.operands.get(place).map_or(self.span, |operand| operand.0.span())
    }
}

impl Checker<'_> {
    /// Checks that the operand at `place` is `what`.
    #[inline]
    pub fn operand_is(
        &mut self,
        it: &Operation<'_>,
        place: usize,
        fits: bool,
        what: &str,
    ) -> Option<()> {
        require!(self, fits => "operand", it.at(place),
            "`{}` needs {what} here, not {}", it.opcode, shown(it.ty(place)));
        Some(())
    }

    #[inline]
    pub fn operand_has(&mut self, it: &Operation<'_>, place: usize, wanted: &Ty) -> Option<()> {
        require!(self, it.ty(place) == wanted => "operand", it.at(place),
            "`{}` needs {} here, not {}", it.opcode, shown(wanted), shown(it.ty(place)));
        Some(())
    }

    pub fn operation(&mut self, it: &Operation<'_>) -> Option<Ty> {
        use Opcode::*;
        let first = it.ty(0);
        match it.opcode {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                self.operand_is(it, 0, has_integers(first), "an integer")?;
                self.operand_has(it, 1, first)?;
            }
            FAdd | FSub | FMul | FDiv | FRem | FCmp => {
                self.operand_is(it, 0, has_floats(first), "a floating-point number")?;
                self.operand_has(it, 1, first)?;
            }
            FNeg => self.operand_is(it, 0, has_floats(first), "a floating-point number")?,
            ICmp => {
                let fits = has_integers(first) || has_pointers(first);
                self.operand_is(it, 0, fits, "an integer or a pointer")?;
                self.operand_has(it, 1, first)?;
            }
            Select => {
                let is_mask = first.is_vector() && have_one_shape(first, it.ty(1));
                let fits = *first == I1 || is_mask && *first.lane() == I1;
                self.operand_is(it, 0, fits, "an `i1`, or one for each lane");
                self.operand_is(it, 1, *it.ty(1) != Ty::Token, "a value that is no token");
                self.operand_has(it, 2, it.ty(1))?;
                return Some(it.ty(1).clone());
            }
            ExtractElement | InsertElement => {
                self.operand_is(it, 0, first.is_vector(), "a vector")?;
                let last = it.operands.len() - 1;
                self.operand_is(it, last, matches!(it.ty(last), Ty::Int(_)), "an integer");
                if it.opcode == ExtractElement {
                    return Some(first.lane().clone());
                }
                self.operand_has(it, 1, first.lane());
            }
            ShuffleVector => return self.shuffle(it),
            ExtractValue => return self.member_at_indices(it),
            InsertValue => {
                let member = self.member_at_indices(it)?;
                self.operand_has(it, 1, &member);
            }
            GetElementPtr => return self.offset(it),
            Freeze => {}
            _ => {
                self.cast(it.opcode, first, it.written.as_ref()?, it.span);
                return it.written.clone();
            }
        }
        Some(if matches!(it.opcode, ICmp | FCmp) { first.with_lane(I1) } else { first.clone() })
    }

    fn cast(&mut self, opcode: Opcode, from: &Ty, to: &Ty, at: Span) {
        if can_cast(opcode, from, to) {
            return;
        }
        self.faults.broke_with("cast", |code| {
            let message = format!("`{opcode}` cannot turn {} into {}", shown(from), shown(to));
            let error = Diagnostic::error(code, message).at(at, "here");
            let right =
                Opcode::ALL.iter().filter(|other| other.is_cast() && can_cast(**other, from, to));
            match Vec::from_iter(right.map(|other| format!("`{other}`")))[..] {
                _ if from == to => error.with_help("the types are the same, so no cast is needed"),
                [] => error,
                ref some => error.with_help(format!("{} can", some.join(" or "))),
            }
        });
    }

    fn shuffle(&mut self, it: &Operation<'_>) -> Option<Ty> {
        let (first, mask_type, mask) = (it.ty(0), it.ty(2), it.operands[2].0);
        self.operand_is(it, 0, first.is_vector(), "a vector")?;
        self.operand_has(it, 1, first);
        let is_scalable = |ty: &Ty| matches!(ty, Ty::Scalable(..));
        let fits = mask_type.is_vector()
            && *mask_type.lane() == I32
            && is_scalable(first) == is_scalable(mask_type);
        self.operand_is(it, 2, fits, "a vector of `i32`")?;
        ensure!(self, !mask.is_local() => "operand", mask.span(), "a mask must be a constant");
        let lanes = match mask.form() {
            Ok(ValueForm::Aggregate(lanes)) => lanes,
            Ok(ValueForm::Splat(lane)) => vec![lane],
            _ => Vec::new(),
        };
        let count = if is_scalable(first) { 1 } else { 2 * first.lanes()? };
        for lane in lanes {
            ensure!(self, lane.unsigned().is_none_or(|index| index < count) => "index", lane.span(),
                "this mask can pick only the lanes below {count}");
        }
        Some(mask_type.with_lane(first.lane().clone()))
    }

    fn member_at_indices(&mut self, it: &Operation<'_>) -> Option<Ty> {
        self.operand_is(it, 0, is_aggregate(it.ty(0)), "a struct or an array")?;
        it.indices.iter().try_fold(it.ty(0).clone(), |outer, &at| {
            let index = self.module.word(at).parse::<u32>().ok().map(u64::from);
            let is_within = match &outer {
                Ty::Array(length, _) => index.is_some_and(|index| index < *length),
                outer => is_aggregate(outer),
            };
            let member = self.types.member(&outer, index).ok()?.filter(|_| is_within);
            ensure!(self, member.is_some() => "index", at,
                "{} has no member {}", shown(&outer), self.module.word(at));
            member
        })
    }

    /// Checks that a typed pointer points at `accessed`.
    #[inline]
    pub fn points_at(&mut self, pointer: &Ty, accessed: &Ty, at: Span) -> Option<()> {
        if let Ty::Pointer(_, Some(pointee)) = pointer {
            require!(self, **pointee == *accessed => "mismatch", at,
                "this points at {}, not at {}", shown(pointee), shown(accessed));
        }
        Some(())
    }

    /// The type that `load` or `getelementptr` goes by: its own, or up to LLVM 3.6 the pointer's.
    pub fn accessed_type(&mut self, it: &Operation<'_>) -> Option<Ty> {
        let (typed, pointer) = (Versions::since(since::TYPED_ACCESSES), it.ty(0).lane());
        let having = if it.written.is_some() { typed } else { !typed };
        self.faults.refuse(!having, || {
            let must = if it.written.is_some() { "cannot" } else { "must" };
            let message =
                format!("a type and a comma {must} stand before the pointer of `{}`", it.opcode);
            Diagnostic::error("syntax", message).at(it.span, "here")
        });
        match (&it.written, pointer) {
            (Some(written), _) => {
                self.points_at(pointer, written, it.at(0)).map(|()| written.clone())
            }
            (None, Ty::Pointer(_, pointee)) => pointee.as_deref().cloned(),
            (None, _) => None,
        }
    }

    fn offset(&mut self, it: &Operation<'_>) -> Option<Ty> {
        let base = it.ty(0);
        self.operand_is(it, 0, has_pointers(base), "a pointer")?;
        let mut reached = self.accessed_type(it)?;
        if it.operands.len() > 1 {
            self.sized(&reached, it.span, "the type that `getelementptr` steps through")?;
            self.complete(&reached, "unsized", it.span);
        }
        if matches!(reached, Ty::Named(_) | Ty::Struct { .. }) {
            ensure!(self, !self.traits(&reached).has_scalable => "type.scalable-offset", it.span,
                "`getelementptr` cannot step through a struct that holds scalable vectors");
        }
        let mut shape = base;
        for (place, (index, ty)) in it.operands.iter().enumerate().skip(1) {
            self.operand_is(it, place, has_integers(ty), "an integer")?;
            if ty.is_vector() {
                let fits = !shape.is_vector() || have_one_shape(shape, ty);
                self.operand_is(it, place, fits, "as many lanes as the other vectors have")?;
                shape = ty;
            }
            if place > 1 {
                reached = self.step(&reached, *index, ty)?;
            }
        }
        Some(shape.with_lane(self.types.pointer_to(reached, base.space()?)))
    }

    fn step(&mut self, outer: &Ty, index: Value<'_>, ty: &Ty) -> Option<Ty> {
        let mut field = None;
        if matches!(outer, Ty::Named(_) | Ty::Struct { .. }) {
            field = match index.form().ok()? {
                ValueForm::Integer(number) => Some(u64::from(number as u32)),
                ValueForm::Zero => Some(0),
                ValueForm::Splat(lane) => lane.unsigned(),
                ValueForm::Aggregate(lanes) => {
                    let first = lanes.first()?.unsigned();
                    first.filter(|_| lanes.iter().all(|lane| lane.unsigned() == first))
                }
                // It may fold to a number.
                ValueForm::Expression(_) => return None,
                _ => None,
            };
            require!(self, field.is_some() && *ty.lane() == I32 => "index", index.span(),
                "a field of {} is picked by a constant of the type `i32`", shown(outer));
        }
        let member = self.types.member(outer, field).ok()?;
        ensure!(self, member.is_some() => "index", index.span(),
            "{} has no member {}", shown(outer), shown(index));
        member
    }
}

fn can_cast(opcode: Opcode, from: &Ty, to: &Ty) -> bool {
    use Opcode::*;
    let both = |is_from: fn(&Ty) -> bool, is_to: fn(&Ty) -> bool| {
        is_from(from) && is_to(to) && have_one_shape(from, to)
    };
    let (from_bits, to_bits) = (from.lane_bits(), to.lane_bits());
    match opcode {
        Trunc => both(has_integers, has_integers) && from_bits > to_bits,
        ZExt | SExt => both(has_integers, has_integers) && from_bits < to_bits,
        FPTrunc => both(has_floats, has_floats) && from_bits > to_bits,
        FPExt => both(has_floats, has_floats) && from_bits < to_bits,
        FPToUI | FPToSI => both(has_floats, has_integers),
        UIToFP | SIToFP => both(has_integers, has_floats),
        PtrToInt | PtrToAddr => both(has_pointers, has_integers),
        IntToPtr => both(has_integers, has_pointers),
        AddrSpaceCast => both(has_pointers, has_pointers) && from.space() != to.space(),
        _ if [from, to].iter().any(|ty| is_aggregate(ty) || !is_first_class(ty)) => false,
        _ if has_pointers(from) || has_pointers(to) => {
            let is_single = |ty: &Ty| matches!(ty, Ty::Vector(1, _) | Ty::Pointer(..));
            let has_bytes = |ty: &Ty| matches!(ty.lane(), Ty::Byte(_));
            let is_alike = have_one_shape(from, to) || is_single(from) && is_single(to);
            from.space() == to.space() && is_alike || has_bytes(from) || has_bytes(to)
        }
        _ => size_in_bits(from) == size_in_bits(to),
    }
}

/// And whether that is scalable. What has no bits of its own has 0.
pub(super) fn size_in_bits(ty: &Ty) -> (u64, bool) {
    let lane = match ty {
        Ty::Other(word) => {
            if **word == *"x86_amx" {
                8192
            } else {
                64
            }
        }
        _ => ty.lane_bits().unwrap_or(0),
    };
    (ty.lanes().unwrap_or(1).saturating_mul(lane.into()), matches!(ty, Ty::Scalable(..)))
}
