//! Names what a file is, if it is something that is easily taken for one module of IR.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::{BYTE_ORDER_MARK, end_of_line, starts_line};
use crate::base::parts::{framing, several_modules};
use crate::base::span::Span;
use memchr::memmem;

/// clang's bundle, LLVM's offload binary, and NVIDIA's fatbin.
const BINARY_BUNDLES: [&[u8]; 3] =
    [b"__CLANG_OFFLOAD_BUNDLE__", b"\x10\xFF\x10\xAD", b"\x50\xED\x55\xBA"];

/// Refuses what cannot be IR text, by its size or its first bytes.
pub(super) fn check_file(source: &[u8]) -> Result<()> {
    let (code, cause, cure) = match source {
        _ if source.len() > Span::MAX_OFFSET => (
            "too-large",
            "the input is 4 GiB or larger",
            "split the module, or strip its debug info",
        ),
        [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => (
            "bitcode",
            "this is LLVM bitcode, not IR text",
            "convert it with `llvm-dis`, or have the compiler write text (`clang -S -emit-llvm`)",
        ),
        _ if is_utf16(source) => (
            "utf-16",
            "this file is encoded as UTF-16, which LLVM does not read",
            "save it as UTF-8 (`iconv -f UTF-16 -t UTF-8`); the `>` of Windows PowerShell writes UTF-16",
        ),
        _ if source.starts_with(b"version https://git-lfs.github.com/spec/") => (
            "git-lfs",
            "this is a Git LFS pointer, not the file that it stands for",
            "run `git lfs pull`",
        ),
        [0x7F, b'E', b'L', b'F', ..] => (
            "object-file",
            "this is an ELF file, not IR text",
            "`llgraft decode` reads object files",
        ),
        _ if source.starts_with(b"CCOB") => (
            "binary-bundle",
            "this is a compressed offload bundle, not IR text",
            "`llgraft decode` reads its payloads; for text, give clang `-S -emit-llvm` without `--offload-compress`",
        ),
        _ if BINARY_BUNDLES.iter().any(|magic| source.starts_with(magic)) => (
            "binary-bundle",
            "this is a binary offload bundle, not IR text",
            "`llgraft decode` reads it; for text that can be rewritten, give clang `-S -emit-llvm`",
        ),
        _ if source.starts_with(b"!<arch>\n") => (
            "object-file",
            "this is a static library, not IR text",
            "`llgraft decode` reads libraries",
        ),
        _ => return Ok(()),
    };
    Err(Diagnostic::error(code, cause).with_help(cure))
}

/// By a byte order mark, or by a NUL in every other byte.
fn is_utf16(source: &[u8]) -> bool {
    let alternates =
        |start: &[u8; 16]| start.windows(2).all(|pair| (pair[0] == 0) != (pair[1] == 0));
    matches!(source, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || source.first_chunk().is_some_and(alternates)
}

/// Puts the cause in place of a syntax error that only follows from it.
pub(super) fn explain(source: &[u8], error: Diagnostic) -> Diagnostic {
    let text = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(source);
    let mut lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let first = lines.find(|line| !matches!(line, [] | [b'#' | b';', ..]));
    let starts_yaml = first.is_some_and(|line| line == b"---" || line.starts_with(b"--- |"));
    if starts_yaml {
        return Diagnostic::error("mir", "this is machine IR (MIR), not LLVM IR")
            .with_help("use the module that `llc` was given; the IR inside MIR has been changed by the backend");
    }
    if !["syntax", "redefinition", "undefined", "unbalanced"].contains(&error.code()) {
        return error;
    }
    if framing(source).is_some() {
        return several_modules();
    }
    let markers = ["# __CLANG_OFFLOAD_BUNDLE____START__", "// __CLANG_OFFLOAD_BUNDLE____START__"];
    if markers.iter().any(|marker| text.trim_ascii_start().starts_with(marker.as_bytes())) {
        return Diagnostic::error(
            "syntax",
            "this is an offload bundle of assembly or source, not of IR",
        )
        .with_help("give clang `-emit-llvm` beside `-S`");
    }
    dump_banner(source).map_or(error, pass_dump)
}

fn pass_dump(banner: Span) -> Diagnostic {
    Diagnostic::error("pass-dump", "this is a log of the IR between passes, not a module")
        .at(banner, "`-print-after-all` and its like write this")
        .with_help("write one module with `opt -S` or `clang -S -emit-llvm`, or cut one out of a log made with `-print-module-scope`")
}

fn dump_banner(source: &[u8]) -> Option<Span> {
    memmem::find_iter(source, "*** IR Dump ").find_map(|at| {
        let is_comment = source[..at].ends_with(b"; ") || source[..at].ends_with(b"# ");
        let start = if is_comment { at - 2 } else { at };
        starts_line(source, start).then(|| Span::new(start, end_of_line(source, at)))
    })
}
