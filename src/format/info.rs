//! `<kernel>_kernel_info`: upstream's type code for each parameter.

use super::DecodeError;
use crate::base::diagnostic::Result;
use crate::options::InfoFormat;
use crate::syntax::{FloatType, Function, Type, TypeForm, text};
use crate::target::BFLOAT_ALIAS;
use std::fmt::{self, Write};

/// What `<kernel>_kernel_info` says of one parameter. It is displayed as in the text format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InfoType {
    /// An integer of this many bits.
    Integer(u32),
    /// `float`
    Float,
    /// `double`
    Double,
    /// Any pointer, `byval` and `byref` ones too.
    Pointer,
    /// Anything else.
    Unknown,
}

impl InfoType {
    const NAMED: [(Self, u32, &str); 4] = [
        (Self::Float, 1, "float"),
        (Self::Double, 2, "double"),
        (Self::Pointer, 3, "ptr"),
        (Self::Unknown, 255, "unknown"),
    ];

    pub(crate) fn of(ty: Type<'_>) -> Result<Self> {
        Ok(match ty.outer_form()? {
            TypeForm::Integer(16) if ty.to_string() == BFLOAT_ALIAS => Self::Unknown,
            TypeForm::Integer(bits) => Self::Integer(bits),
            TypeForm::Float(FloatType::Float) => Self::Float,
            TypeForm::Float(FloatType::Double) => Self::Double,
            TypeForm::Pointer { .. } => Self::Pointer,
            _ => Self::Unknown,
        })
    }

    /// Those of a kernel's parameters.
    pub(crate) fn of_kernel(kernel: Function<'_>) -> Result<Vec<Self>> {
        kernel.checked_parameters()?.iter().map(|parameter| Self::of(parameter.ty())).collect()
    }

    fn code_and_word(self) -> (u32, &'static str) {
        match self {
            Self::Integer(bits) => (bits << 8, "i"),
            _ => Self::NAMED
                .iter()
                .find(|named| named.0 == self)
                .map_or((255, "unknown"), |named| (named.1, named.2)),
        }
    }

    fn from_code(code: u32) -> Option<Self> {
        let integer = (code != 0 && code & 0xFF == 0).then_some(Self::Integer(code >> 8));
        integer.or(Self::NAMED.iter().find(|named| named.1 == code).map(|named| named.0))
    }

    fn from_word(word: &[u8]) -> Option<Self> {
        let bits = word
            .strip_prefix(b"i")
            .and_then(text::decimal)
            .filter(|bits| (1..1 << 24).contains(bits));
        let integer = bits.map(|bits| Self::Integer(bits as u32));
        integer.or(Self::NAMED.iter().find(|named| named.2.as_bytes() == word).map(|named| named.0))
    }

    pub(crate) fn write_words(types: &[Self], separator: &str, out: &mut Vec<u8>) {
        for (index, ty) in types.iter().enumerate() {
            if index > 0 {
                out.extend_from_slice(separator.as_bytes());
            }
            out.extend_from_slice(ty.code_and_word().1.as_bytes());
            if let Self::Integer(bits) = *ty {
                out.extend_from_slice(itoa::Buffer::new().format(bits).as_bytes());
            }
        }
    }
}

impl fmt::Display for InfoType {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(bits) => write!(formatter, "i{bits}"),
            _ => formatter.write_str(self.code_and_word().1),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for InfoType {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(crate) fn encode_info(types: &[InfoType], format: InfoFormat, out: &mut Vec<u8>) {
    match format {
        InfoFormat::Binary => {
            types.iter().for_each(|ty| out.extend(ty.code_and_word().0.to_le_bytes()))
        }
        InfoFormat::Text => {
            InfoType::write_words(types, ";", out);
            out.push(0);
        }
    }
}

/// A decoded `<kernel>_kernel_info`.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct InfoPayload {
    /// The encoding that was found. With no parameters it cannot be told.
    #[field(copy)]
    format: Option<InfoFormat>,
    /// One type for each parameter.
    args: Vec<InfoType>,
}

impl InfoPayload {
    /// Reads either encoding: text starts with a letter, and no binary code does.
    ///
    /// # Errors
    /// If `bytes` is not a payload that llgraft or the upstream pass writes.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (format, args) = match bytes {
            [] | [0] => (None, Some(Vec::new())),
            [b'a'..=b'z', .., 0] => {
                let words = bytes[..bytes.len() - 1].split(|&byte| byte == b';');
                (Some(InfoFormat::Text), words.map(InfoType::from_word).collect())
            }
            _ => match bytes.as_chunks() {
                (codes, []) => {
                    let types =
                        codes.iter().map(|&code| InfoType::from_code(u32::from_le_bytes(code)));
                    (Some(InfoFormat::Binary), types.collect())
                }
                _ => return Err(DecodeError::new("the info payload ends inside an entry")),
            },
        };
        Ok(Self {
            format,
            args: args
                .ok_or_else(|| DecodeError::new("the info payload has an unknown type code"))?,
        })
    }

    /// A launch's arguments for a log line, such as `i32 7, float 0.5, ptr 0x1000`.
    ///
    /// `values` holds each argument's little-endian bytes. One that is missing or too short, or
    /// whose type is unknown, is shown as `?`.
    pub fn format_launch(&self, values: &[&[u8]]) -> String {
        let mut line = String::new();
        for (index, ty) in self.args.iter().enumerate() {
            let bytes = values.get(index).copied().unwrap_or_default();
            let value = match *ty {
                InfoType::Integer(bits) => super::value::integer(bytes, bits),
                InfoType::Float => super::value::float(bytes),
                InfoType::Double => super::value::double(bytes),
                InfoType::Pointer => super::value::hexadecimal(&bytes[..bytes.len().min(8)]),
                InfoType::Unknown => None,
            };
            let separator = if index == 0 { "" } else { ", " };
            let _ = write!(line, "{separator}{ty} {}", value.as_deref().unwrap_or("?"));
        }
        line
    }
}
