//! Constants, with a taste for the edges of their types.

use super::spelling::commas;
use super::symbols::{Symbols, Value};
use super::types::{Float, Ty};
use crate::base::dice::Dice;
use crate::mutate::edges::{BFLOATS, HALVES, any_float, any_integer, integer};

impl Symbols<'_> {
    /// Any constant of the type. Pointers are null.
    pub fn constant(&mut self, ty: &Ty, dice: &mut Dice) -> Value {
        let text = match ty.without_alias() {
            Ty::Integer(bits) => integer(*bits, any_integer(*bits, dice)),
            Ty::Float(Float::Half) => format!("0xH{:04X}", dice.pick(&HALVES)),
            Ty::Float(Float::Bfloat) => format!("0xR{:04X}", dice.pick(&BFLOATS)),
            Ty::Float(kind) => self.float(*kind, any_float(dice)),
            Ty::Pointer(_) => "null".into(),
            _ if dice.one_in(10) => "zeroinitializer".into(),
            Ty::Vector(_, lane) if dice.one_in(3) => {
                let lane = self.constant(lane, dice);
                return self.splat(ty.without_alias(), lane);
            }
            Ty::Vector(lanes, lane) => {
                format!("<{}>", commas((0..*lanes).map(|_| self.constant(lane, dice))))
            }
            aggregate => {
                let members = aggregate.members().into_iter();
                let members = commas(members.map(|member| self.constant(member, dice)));
                match if let Ty::Named(inner) = aggregate { inner } else { aggregate } {
                    Ty::Struct { is_packed: true, .. } => format!("<{{ {members} }}>"),
                    Ty::Struct { .. } => format!("{{ {members} }}"),
                    _ => format!("[{members}]"),
                }
            }
        };
        self.value(ty, text)
    }

    /// The low bits of `number`, in each lane.
    pub fn integer(&mut self, ty: &Ty, number: i128) -> Value {
        let lane = self.value(ty.scalar(), integer(ty.bits(), number));
        self.splat(ty, lane)
    }

    /// `number` in each lane. The type must hold it exactly, and be `float` or `double`.
    pub fn real(&mut self, ty: &Ty, number: f64) -> Value {
        let kind = if ty.bits() == 32 { Float::Single } else { Float::Double };
        let lane = self.value(ty.scalar(), self.float(kind, number));
        self.splat(ty, lane)
    }

    pub fn zero(&mut self, ty: &Ty) -> Value {
        let text = match ty {
            Ty::Integer(bits) => integer(*bits, 0),
            Ty::Float(_) => "0.0".into(),
            _ => "zeroinitializer".into(),
        };
        self.value(ty, text)
    }

    pub fn poison(&mut self, ty: &Ty) -> Value {
        self.value(ty, if self.plan.version() >= 12 { "poison" } else { "undef" })
    }

    fn splat(&mut self, ty: &Ty, lane: Value) -> Value {
        match ty.lanes() {
            None => lane,
            Some(_) if self.plan.version() >= 18 => self.value(ty, format!("splat ({lane})")),
            Some(lanes) => self.value(ty, format!("<{}>", commas((0..lanes).map(|_| &lane)))),
        }
    }

    fn float(&self, kind: Float, number: f64) -> String {
        let number = if kind == Float::Single { f64::from(number as f32) } else { number };
        if (number * 4.0).fract() == 0.0 && number.abs() < 1e6 {
            return format!("{number:.2}");
        }
        match self.plan.version() {
            ..23 if number.is_nan() => "0x7FF8000000000000".into(),
            ..23 => format!("0x{:016X}", number.to_bits()),
            _ if number.is_nan() => "+qnan".into(),
            _ if number.is_infinite() => format!("{number:+}"),
            _ if number as f32 == 0.1 => "1.000000e-01".into(),
            _ if kind == Float::Single => format!("f0x{:08X}", (number as f32).to_bits()),
            _ => format!("f0x{:016X}", number.to_bits()),
        }
    }
}

/// A `c"..."` whose words are worth reading as integers or as floats.
pub(super) fn data(bytes: u64, dice: &mut Dice) -> String {
    let words = (0..bytes / 4).map(|_| match dice.one_in(2) {
        true => any_integer(32, dice) as u32,
        false => Some(any_float(dice) as f32).filter(|x| !x.is_nan()).map_or(!0, f32::to_bits),
    });
    let escaped: String =
        words.flat_map(u32::to_le_bytes).map(|byte| format!("\\{byte:02X}")).collect();
    format!("c\"{escaped}\"")
}
