//! The lanes of vectors, and the members of aggregates.

use super::Builder;
use crate::strategies::spelling::commas;
use crate::strategies::symbols::Value;
use crate::strategies::types::{I32, I64, Ty};
use crate::syntax::Opcode::*;

impl Builder<'_, '_> {
    pub(super) fn vector_step(&mut self) {
        let ty = self.choose_type(|ty| ty.lanes().is_some(), Ty::Vector(2, Box::new(I32)));
        let result = match self.dice.below(7) {
            0 => {
                let lane = self.operand(ty.scalar());
                self.broadcast(&lane, &ty)
            }
            1 | 2 => {
                let vector = self.operand(&ty);
                self.extract_lane(&vector)
            }
            3 | 4 => {
                let (vector, lane) = (self.operand_or_constant(&ty), self.operand(ty.scalar()));
                let index = self.lane_index(&ty);
                self.compute(InsertElement, &ty, &format!("{vector}, {lane}, {index}"))
            }
            _ => self.shuffle(&ty),
        };
        self.offer(result);
    }

    fn lane_index(&mut self, vector: &Ty) -> Value {
        let lanes = vector.lanes().unwrap_or(1);
        match self.dice.one_in(4) {
            true => self.index_below(&I32, lanes),
            false => self.symbols.integer(&I64, self.dice.below(lanes).into()),
        }
    }

    pub(super) fn extract_lane(&mut self, vector: &Value) -> Value {
        let index = self.lane_index(&vector.ty);
        self.compute(ExtractElement, vector.ty.scalar(), &format!("{vector}, {index}"))
    }

    pub(super) fn broadcast(&mut self, lane: &Value, ty: &Ty) -> Value {
        let (poison, mask) = (self.symbols.poison(ty), self.symbols.zero(&ty.with_scalar(I32)));
        let first = self.compute(InsertElement, ty, &format!("{poison}, {lane}, i64 0"));
        self.compute(ShuffleVector, ty, &format!("{first}, {poison}, {mask}"))
    }

    fn shuffle(&mut self, ty: &Ty) -> Value {
        let (first, second) = self.two_operands(ty);
        let lanes = ty.lanes().unwrap_or(1);
        let length = self.dice.pick(&[lanes, lanes, lanes, 2, 4]);
        let mask = (0..length).map(|_| match self.dice.one_in(10) && !self.plan.runs() {
            true => self.symbols.poison(&I32),
            false => self.symbols.integer(&I32, self.dice.below(2 * lanes).into()),
        });
        let operands = format!("{first}, {second}, <{length} x i32> <{}>", commas(mask));
        self.compute(ShuffleVector, &Ty::Vector(length, Box::new(ty.scalar().clone())), &operands)
    }

    pub(super) fn aggregate_step(&mut self) {
        let pair = Ty::Struct { fields: vec![I32, I64], is_packed: false };
        let ty = self.choose_type(Ty::is_aggregate, pair);
        if self.dice.one_in(2) {
            let (aggregate, (path, leaf)) =
                (self.operand_or_constant(&ty), self.dice.pick(&ty.leaves()));
            let member = self.operand(leaf);
            let result =
                self.compute(InsertValue, &ty, &format!("{aggregate}, {member}, {}", commas(path)));
            self.offer(result);
        } else {
            // This one may be an argument, of a type that is not in the palette.
            let found = self.find(|value| value.ty.is_aggregate());
            let aggregate = found.unwrap_or_else(|| self.operand(&ty));
            let (path, leaf) = self.dice.pick(&aggregate.ty.leaves());
            let member = self.extract(&aggregate, &path, leaf);
            self.offer_member(member);
        }
    }

    pub(super) fn extract(&mut self, aggregate: &Value, path: &[usize], ty: &Ty) -> Value {
        self.compute(ExtractValue, ty, &format!("{aggregate}, {}", commas(path)))
    }

    pub(super) fn offer_members(&mut self, aggregate: &Value) {
        for (path, ty) in aggregate.ty.leaves() {
            let member = self.extract(aggregate, &path, ty);
            self.offer(member);
        }
    }

    /// A pointer inside an argument is null in a module that runs, so there it is not offered.
    pub(super) fn offer_member(&mut self, mut member: Value) {
        if !matches!(member.ty, Ty::Pointer(_)) || !self.plan.runs() {
            member.reach.room = super::LEAST_ROOM;
            self.offer(member);
        }
    }
}
