//! Minima, saturation, overflow and three-way comparison, in plain instructions.

use super::{Code, Val};
use crate::ir::ty::{I1, Ty};

/// Twice as many bits must still be a type.
const WIDEST_PRODUCT: u32 = 1 << 22;

impl Code<'_, '_> {
    pub(super) fn integer_intrinsic(
        &mut self,
        name: &str,
        result: &Ty,
        arguments: &[Val],
    ) -> Option<Val> {
        if let ("fshl" | "fshr", [high, low, distance]) = (name, arguments) {
            return self.funnel_shift(name == "fshl", high, low, distance);
        }
        if let ("ctpop", [bit]) = (name, arguments) {
            return Some(bit.clone()).filter(|bit| *bit.ty.lane() == I1);
        }
        if name == "bswap" {
            return self.for_each_lane(name, result, arguments);
        }
        let [a, b] = arguments else { return None };
        let (zero, ones) = (Val::zero(&a.ty), a.like(-1));
        Some(match name {
            "smin" | "smax" | "umin" | "umax" => self.integer_extreme(name, a, b)?,
            "abs" => {
                let negated = self.binary("sub", &zero, a);
                self.select_if((a, "slt", &zero), &negated, a)
            }
            "scmp" | "ucmp" => {
                let [above, below] = ["gt", "lt"].map(|relation| {
                    let holds = self.compare(&format!("{}{relation}", &name[..1]), a, b);
                    self.cast("zext", &holds, result)
                });
                self.binary("sub", &above, &below)
            }
            "ctlz" | "cttz" if *a.ty.lane() == I1 => self.binary("xor", a, &ones),
            "smul.with.overflow" | "umul.with.overflow" => {
                self.checked_product(name.starts_with('s'), a, b)?
            }
            "uadd.with.overflow" | "usub.with.overflow" | "sadd.with.overflow"
            | "ssub.with.overflow" => {
                let both = self.checked_sum(&name[..4], a, b);
                self.structure(&both)
            }
            "uadd.sat" | "usub.sat" | "sadd.sat" | "ssub.sat" => {
                let [wrapped, overflows] = self.checked_sum(&name[..4], a, b);
                let limit = match name {
                    "uadd.sat" => ones,
                    "usub.sat" => zero,
                    _ => self.signed_limit(a)?,
                };
                self.select(&overflows, &limit, &wrapped)
            }
            "ushl.sat" | "sshl.sat" => {
                let (back, limit) = if name == "ushl.sat" {
                    ("lshr", ones)
                } else {
                    ("ashr", self.signed_limit(a)?)
                };
                let shifted = self.binary("shl", a, b);
                let restored = self.binary(back, &shifted, b);
                self.select_if((&restored, "ne", a), &limit, &shifted)
            }
            _ => return None,
        })
    }

    /// The wrapped result of `uadd`, `usub`, `sadd` or `ssub`, and whether it overflows.
    fn checked_sum(&mut self, name: &str, a: &Val, b: &Val) -> [Val; 2] {
        let wrapped = self.binary(&name[1..], a, b);
        let overflows = match name {
            "uadd" => self.compare("ult", &wrapped, a),
            "usub" => self.compare("ult", a, b),
            _ => {
                // Adding a negative number or taking away a positive one must give less than `a`.
                let lowers = if name == "sadd" { "slt" } else { "sgt" };
                let should_fall = self.compare(lowers, b, &Val::zero(&b.ty));
                let falls = self.compare("slt", &wrapped, a);
                self.binary("xor", &should_fall, &falls)
            }
        };
        [wrapped, overflows]
    }

    /// The product, and whether its upper half is more than an extension of the lower.
    fn checked_product(&mut self, is_signed: bool, a: &Val, b: &Val) -> Option<Val> {
        let bits = a.ty.lane_bits().filter(|&bits| bits <= WIDEST_PRODUCT)?;
        let double = a.ty.with_lane(Ty::Int(2 * bits));
        let extension = if is_signed { "sext" } else { "zext" };
        let [wide_a, wide_b] = [a, b].map(|factor| self.cast(extension, factor, &double));
        let whole = self.binary("mul", &wide_a, &wide_b);
        let shifted = self.binary("lshr", &whole, &whole.like(bits));
        let [low, high] = [&whole, &shifted].map(|half| self.cast("trunc", half, &a.ty));
        let plain_high = if is_signed {
            self.binary("ashr", &low, &low.like(bits - 1))
        } else {
            Val::zero(&a.ty)
        };
        let overflows = self.compare("ne", &high, &plain_high);
        Some(self.structure(&[low, overflows]))
    }

    fn funnel_shift(
        &mut self,
        is_left: bool,
        high: &Val,
        low: &Val,
        distance: &Val,
    ) -> Option<Val> {
        let width = high.like(high.ty.lane_bits()?);
        let distance = self.binary("urem", distance, &width);
        // A shift by the whole width would be poison.
        let rest = self.binary("sub", &width, &distance);
        let rest = self.binary("urem", &rest, &width);
        let (left, right, unshifted) =
            if is_left { (&distance, &rest, high) } else { (&rest, &distance, low) };
        let (upper, lower) = (self.binary("shl", high, left), self.binary("lshr", low, right));
        let joined = self.binary("or", &upper, &lower);
        Some(self.select_if((&distance, "eq", &Val::zero(&high.ty)), unshifted, &joined))
    }

    /// `name` is `smin`, `smax`, `umin` or `umax`.
    pub(super) fn integer_extreme(&mut self, name: &str, a: &Val, b: &Val) -> Option<Val> {
        let predicate = match name {
            "smin" => "slt",
            "smax" => "sgt",
            "umin" => "ult",
            "umax" => "ugt",
            _ => return None,
        };
        Some(self.select_if((a, predicate, b), a, b))
    }

    /// The least signed number where `value` is negative, and otherwise the greatest.
    fn signed_limit(&mut self, value: &Val) -> Option<Val> {
        let sign = self.binary("ashr", value, &value.like(value.ty.lane_bits()?.checked_sub(1)?));
        let least = self.top_bit(&value.ty)?;
        let greatest = self.binary("sub", &least, &value.like(1));
        Some(self.binary("xor", &sign, &greatest))
    }

    /// The least signed number of an integer type.
    pub(super) fn top_bit(&mut self, ty: &Ty) -> Option<Val> {
        Some(match ty.lane_bits()?.checked_sub(1)? {
            place @ ..128 => Val::constant(ty, -1_i128 << place),
            place => self.binary("shl", &Val::constant(ty, 1), &Val::constant(ty, place)),
        })
    }
}
