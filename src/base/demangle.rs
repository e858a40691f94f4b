//! C++ and Rust names.

use crate::base::name::Name;

pub(crate) fn demangle(symbol: &[u8]) -> Option<Name> {
    demangle_with(symbol, true)
}

/// Without the return type and the parameters.
pub(crate) fn demangle_briefly(symbol: &[u8]) -> Option<Name> {
    demangle_with(symbol, false)
}

#[cfg(feature = "demangle")]
fn demangle_with(symbol: &[u8], has_signature: bool) -> Option<Name> {
    use std::fmt::{self, Write};

    /// Back references let a short symbol stand for an exponentially long name.
    struct Bounded(String);

    impl Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            if self.0.len() + text.len() > 1 << 16 {
                Err(fmt::Error)
            } else {
                self.0.write_str(text)
            }
        }
    }

    let symbol = str::from_utf8(symbol).ok().filter(|symbol| symbol.len() <= 1 << 16)?;
    let mut name = Bounded(String::new());
    // Rust's older scheme is C++'s, with a hash as the last part.
    let has_hash =
        symbol.rsplit_once("17h").is_some_and(|(_, hash)| hash.as_bytes().get(16) == Some(&b'E'));
    if symbol.starts_with("_R") || symbol.starts_with("_ZN") && has_hash {
        write!(name, "{:#}", rustc_demangle::try_demangle(symbol).ok()?).ok()?;
    } else {
        symbol.strip_prefix("_Z")?;
        let options = cpp_demangle::DemangleOptions::new();
        let options = if has_signature { options } else { options.no_params().no_return_type() };
        cpp_demangle::Symbol::new(symbol).ok()?.structured_demangle(&mut name, &options).ok()?;
    }
    Some(name.0.as_str().into())
}

#[cfg(not(feature = "demangle"))]
fn demangle_with(_symbol: &[u8], _has_signature: bool) -> Option<Name> {
    None
}
