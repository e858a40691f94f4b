//! Rust's numbers and strings as constants of IR.

use crate::base::escape::write_escaped;
use crate::syntax::Text;

/// `bytes` as a string of IR, with its quotes and escapes.
///
/// ```
/// assert_eq!(llgraft::edit::quoted(b"a\n"), r#""a\0A""#);
/// ```
pub fn quoted(bytes: &[u8]) -> String {
    let mut escaped = Vec::new();
    write_escaped(&mut escaped, bytes);
    format!("\"{}\"", Text::from(escaped))
}

/// A number as every LLVM reads it, with all its bits. It is displayed without its type.
///
/// ```
/// use llgraft::edit::Constant;
///
/// assert_eq!(Constant::from(2.0_f32).typed(), "float 2.000000e+00");
/// assert_eq!(Constant::from(0.1_f32).to_string(), "0x3FB99999A0000000");
/// assert_eq!(Constant::from(255_u8).typed(), "i8 -1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{value}")]
pub struct Constant {
    ty: &'static str,
    value: String,
}

impl Constant {
    /// Its type, such as `i32`.
    pub fn ty(&self) -> &str {
        self.ty
    }

    /// Its type and its value, as an argument is written.
    pub fn typed(&self) -> String {
        format!("{} {}", self.ty, self.value)
    }

    /// A `float` is written as the `double` of its value too. `bits` are that double's.
    fn float(ty: &'static str, bits: u64) -> Self {
        let short = format!("{:.6e}", f64::from_bits(bits));
        let is_exact = short.parse().is_ok_and(|read: f64| read.to_bits() == bits);
        let parts = short.split_once('e').filter(|_| is_exact);
        let value =
            match parts.and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
                Some((digits, power)) => format!("{digits}e{power:+03}"),
                None => format!("0x{bits:016X}"),
            };
        Self { ty, value }
    }
}

impl From<f64> for Constant {
    fn from(value: f64) -> Self {
        Self::float("double", value.to_bits())
    }
}

impl From<f32> for Constant {
    fn from(value: f32) -> Self {
        // A conversion may change the bits of a NaN.
        let bits = u64::from(value.to_bits());
        let nan = ((bits >> 31) << 63) | (0x7FF << 52) | ((bits & 0x7F_FFFF) << 29);
        Self::float("float", if value.is_nan() { nan } else { f64::from(value).to_bits() })
    }
}

impl From<bool> for Constant {
    fn from(value: bool) -> Self {
        Self { ty: "i1", value: value.to_string() }
    }
}

macro_rules! integers {
    ($($signed:ident $unsigned:ident),*) => {$(
        impl From<$signed> for Constant {
            fn from(value: $signed) -> Self {
                Self { ty: stringify!($signed), value: value.to_string() }
            }
        }

        impl From<$unsigned> for Constant {
            fn from(value: $unsigned) -> Self {
                value.cast_signed().into()
            }
        }
    )*};
}

integers!(i8 u8, i16 u16, i32 u32, i64 u64, i128 u128);
