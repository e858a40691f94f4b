//! A kernel's name without the parts that change when its arguments or its checkout do.

/// `void sim::gemm<float, 16>(Params)` is `sim::gemm<float, 16>`.
pub(crate) fn without_signature(demangled: &[u8]) -> &[u8] {
    let name = demangled.strip_prefix(b"void ").unwrap_or(demangled);
    // What a compiler adds to a local symbol is shown as ` [clone .x]`.
    let name = memchr::memmem::find(name, b") [clone ").map_or(name, |end| &name[..=end]);
    let mut depth = 0_usize;
    for (at, &byte) in name.iter().enumerate().rev() {
        match byte {
            b')' => depth += 1,
            b'(' if depth == 1 => return &name[..at],
            b'(' if depth > 1 => depth -= 1,
            _ if depth == 0 => break,
            _ => {}
        }
    }
    name
}

/// `__omp_offloading_<device>_<file>_<function>_l<line>[_<count>]`. The two numbers before the
/// function are those that the file system gave the source file.
pub(crate) struct OpenmpName<'a> {
    pub function: &'a [u8],
    pub line: u64,
    /// Tells apart the regions on one line.
    pub count: u64,
}

impl<'a> OpenmpName<'a> {
    pub fn parse(symbol: &'a [u8]) -> Option<Self> {
        let rest = str::from_utf8(symbol.strip_prefix(b"__omp_offloading_")?).ok()?;
        let (device, rest) = rest.split_once('_')?;
        let (file, rest) = rest.split_once('_')?;
        let (function, place) = rest.rsplit_once("_l")?;
        let (line, count) = place.split_once('_').unwrap_or((place, "0"));
        let name = Self {
            function: function.as_bytes(),
            line: line.parse().ok()?,
            count: count.parse().ok()?,
        };
        [device, file].iter().all(|id| u64::from_str_radix(id, 16).is_ok()).then_some(name)
    }

    /// `omp_axpy_l6`
    pub fn title(&self) -> Vec<u8> {
        let count = if self.count == 0 { String::new() } else { format!("_{}", self.count) };
        [b"omp_", self.function, format!("_l{}{count}", self.line).as_bytes()].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_signature_goes() {
        for (demangled, title) in [
            ("void sim::gemm<float, 16>(Params, void (*)(int))", "sim::gemm<float, 16>"),
            ("(anonymous namespace)::k(int*)", "(anonymous namespace)::k"),
            ("void run<f(int)::{lambda()#1}>(f(int)::{lambda()#1})", "run<f(int)::{lambda()#1}>"),
            ("local(int*) [clone .intern.1f]", "local"),
            ("krate::generic::<(u8, u8)>", "krate::generic::<(u8, u8)>"),
        ] {
            assert_eq!(without_signature(demangled.as_bytes()), title.as_bytes());
        }
    }

    #[test]
    fn an_openmp_name_loses_the_numbers_of_its_file() {
        let title = |symbol: &str| OpenmpName::parse(symbol.as_bytes()).map(|name| name.title());
        assert_eq!(
            title("__omp_offloading_fe00_98e3fc__Z3f_lv_l6_2").unwrap(),
            b"omp__Z3f_lv_l6_2"
        );
        assert_eq!(title("__omp_offloading_by_hand_f_l6"), None);
    }
}
