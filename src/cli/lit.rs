//! Tests for LLVM's `lit`, which often hold bad IR on purpose.

use llgraft::Diagnostic;

pub const ADVICE: &str = "`inject` and `lint` pass over a file that has the comment `; llgraft: off`, \
    and every command over one that `exclude` in llgraft.toml names";

/// The commands of a test stand at its top.
const HEAD: usize = 1 << 16;

pub fn is_test(source: &[u8]) -> bool {
    let head = &source[..source.len().min(HEAD)];
    let head = head.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(head);
    head.split(|byte| b"\n\r".contains(byte)).map(<[u8]>::trim_ascii_start).any(|line| {
        let semicolons = line.iter().take_while(|&&byte| byte == b';').count();
        semicolons > 0 && line[semicolons..].trim_ascii_start().starts_with(b"RUN:")
    })
}

pub fn with_advice(error: Diagnostic, source: &[u8]) -> Diagnostic {
    if !is_test(source) {
        return error;
    }
    let before = error.help().map_or_else(|| "this".into(), |help| format!("{help}. This"));
    error.with_help(format!("{before} is a lit test, so its IR may be bad on purpose: {ADVICE}"))
}
