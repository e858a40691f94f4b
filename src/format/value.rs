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
