//! Operations on whole vectors, lane by lane or as shuffles.

use super::{Code, Val};
use crate::ir::ty::{I32, Ty};

impl Code<'_, '_> {
    /// `name` has no `vector.` before it.
    pub(super) fn vector_intrinsic(
        &mut self,
        name: &str,
        result: &Ty,
        arguments: &[Val],
    ) -> Option<Val> {
        if let Some(operation) = name.strip_prefix("reduce.") {
            return self.reduction(operation, arguments);
        }
        Some(match (name, arguments) {
            ("stepvector", []) => counting(result, 0..length_of(result)?),
            ("reverse", [only]) => self.shuffle(only, only, (0..length_of(result)?).rev()),
            ("interleave2", [even, odd]) => {
                let length = length_of(&even.ty)?;
                self.shuffle(even, odd, (0..length).flat_map(|lane| [lane, length + lane]))
            }
            ("deinterleave2", [only]) => {
                let length = length_of(&only.ty)?;
                let halves =
                    [0, 1].map(|first| self.shuffle(only, only, (first..length).step_by(2)));
                self.structure(&halves)
            }
            ("get.active.lane.mask", [base, limit]) => {
                let ty = result.with_lane(base.ty.clone());
                let left = self.intrinsic("usub.sat", &base.ty, &[limit.clone(), base.clone()])?;
                let first =
                    self.value(ty.clone(), format_args!("insertelement {ty} undef, {left}, i32 0"));
                let left = self.shuffle(&first, &first, (0..length_of(result)?).map(|_| 0));
                self.compare("ult", &counting(&ty, 0..length_of(result)?), &left)
            }
            _ => return None,
        })
    }

    /// In the order of the lanes, which `fadd` and `fmul` need.
    fn reduction(&mut self, operation: &str, arguments: &[Val]) -> Option<Val> {
        let (vector, start) = arguments.split_last()?;
        let mut total = start.first().cloned();
        for index in 0..length_of(&vector.ty)? {
            let lane = self.lane(vector, index);
            let Some(before) = total.replace(lane.clone()) else { continue };
            let intrinsic = match operation {
                "add" | "mul" | "and" | "or" | "xor" | "fadd" | "fmul" => {
                    total = Some(self.binary(operation, &before, &lane));
                    continue;
                }
                "fmin" => "minnum",
                "fmax" => "maxnum",
                "fminimum" | "fmaximum" => &operation[1..],
                _ => operation,
            };
            total = Some(self.intrinsic(intrinsic, &before.ty, &[before.clone(), lane])?);
        }
        total
    }

    /// A vector's lane, or a scalar itself.
    pub(super) fn lane(&mut self, vector: &Val, index: u64) -> Val {
        match &vector.ty {
            Ty::Vector(_, lane) => {
                self.value(Ty::clone(lane), format_args!("extractelement {vector}, i32 {index}"))
            }
            _ => vector.clone(),
        }
    }

    fn shuffle(&mut self, first: &Val, second: &Val, lanes: impl Iterator<Item = u64>) -> Val {
        let lanes: Vec<_> = lanes.collect();
        let mask = counting(&Ty::Vector(lanes.len() as u64, I32.into()), lanes.into_iter());
        self.value(
            mask.ty.with_lane(first.ty.lane().clone()),
            format_args!("shufflevector {first}, {second}, {mask}"),
        )
    }

    /// Calls the scalar form of an intrinsic for each lane.
    pub(super) fn for_each_lane(
        &mut self,
        name: &str,
        result: &Ty,
        arguments: &[Val],
    ) -> Option<Val> {
        self.each_lane(result, arguments, |code, lanes| code.intrinsic(name, result.lane(), lanes))
    }

    /// The vector of what `scalar` makes of the arguments' lanes.
    pub(super) fn each_lane(
        &mut self,
        result: &Ty,
        arguments: &[Val],
        mut scalar: impl FnMut(&mut Self, &[Val]) -> Option<Val>,
    ) -> Option<Val> {
        let mut whole = Val::undefined(result);
        for index in 0..length_of(result)? {
            let lanes: Vec<_> =
                arguments.iter().map(|argument| self.lane(argument, index)).collect();
            let lane = scalar(self, &lanes)?;
            whole = self
                .value(result.clone(), format_args!("insertelement {whole}, {lane}, i32 {index}"));
        }
        Some(whole)
    }
}

fn length_of(vector: &Ty) -> Option<u64> {
    if let Ty::Vector(length, _) = *vector { Some(length) } else { None }
}

/// The constant with these numbers in its lanes.
fn counting(ty: &Ty, numbers: impl Iterator<Item = u64>) -> Val {
    let lanes = Vec::from_iter(numbers.map(|number| format!("{} {number}", ty.lane())));
    Val { ty: ty.clone(), text: format!("<{}>", lanes.join(", ")) }
}
