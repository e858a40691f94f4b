//! Shows the bytes of a launch argument as a value. `None` means too few bytes.

/// Signed, since IR does not say; in hexadecimal if it is wider than 128 bits.
pub(super) fn integer(bytes: &[u8], bits: u32) -> Option<String> {
    let bytes = bytes.get(..bits.div_ceil(8) as usize)?;
    match bits {
        1 => Some((bytes[0] & 1 == 1).to_string()),
        2..=128 => {
            let mut wide = [0; 16];
            wide[..bytes.len()].copy_from_slice(bytes);
            Some((i128::from_le_bytes(wide) << (128 - bits) >> (128 - bits)).to_string())
        }
        _ => hexadecimal(bytes),
    }
}

pub(super) fn float(bytes: &[u8]) -> Option<String> {
    Some(format!("{:?}", f32::from_le_bytes(*bytes.first_chunk()?)))
}

pub(super) fn double(bytes: &[u8]) -> Option<String> {
    Some(format!("{:?}", f64::from_le_bytes(*bytes.first_chunk()?)))
}

pub(super) fn hexadecimal(bytes: &[u8]) -> Option<String> {
    let digits: String = bytes.iter().rev().map(|byte| format!("{byte:02x}")).collect();
    let zeros = digits
        .get(..digits.len().checked_sub(1)?)?
        .bytes()
        .take_while(|&digit| digit == b'0')
        .count();
    Some(format!("0x{}", &digits[zeros..]))
}

pub(super) fn half(bytes: &[u8]) -> Option<String> {
    let bits = u16::from_le_bytes(*bytes.first_chunk()?);
    let fraction = f32::from(bits & 0x3FF);
    let magnitude = match i32::from(bits >> 10 & 0x1F) {
        0 => fraction * 2_f32.powi(-24),
        31 if fraction == 0.0 => f32::INFINITY,
        31 => f32::NAN,
        exponent => (1024.0 + fraction) * 2_f32.powi(exponent - 25),
    };
    Some(format!("{:?}", if bits >> 15 == 1 { -magnitude } else { magnitude }))
}

/// The first bytes, in memory order.
pub(super) fn dump(bytes: &[u8]) -> String {
    const LIMIT: usize = 16;
    let shown: Vec<_> = bytes.iter().take(LIMIT).map(|byte| format!("{byte:02x}")).collect();
    format!("[{}{}]", shown.join(" "), if bytes.len() > LIMIT { " ..." } else { "" })
}
