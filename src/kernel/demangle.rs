//! C++ and Rust names.

use super::Kernel;
use crate::base::name::Name;

impl Kernel {
    /// Apart from the rest, because only a listing shows it.
    pub(crate) fn demangle(&mut self) {
        self.demangled = demangle(self.symbol.as_bytes());
    }
}

#[cfg(feature = "demangle")]
fn demangle(symbol: &[u8]) -> Option<Name> {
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
        cpp_demangle::Symbol::new(symbol)
            .ok()?
            .structured_demangle(&mut name, &Default::default())
            .ok()?;
    }
    Some(name.0.as_str().into())
}

#[cfg(not(feature = "demangle"))]
fn demangle(_symbol: &[u8]) -> Option<Name> {
    None
}
