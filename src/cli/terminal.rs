//! What may reach a terminal: no control bytes from the input, and colour if it is wanted.

use miette::{GraphicalReportHandler, GraphicalTheme};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::LazyLock;

/// Standard output, or another stream that may be a terminal.
pub struct Sink {
    pub file: File,
    pub is_terminal: bool,
    /// The start of a character whose other bytes are still to come.
    partial: Vec<u8>,
}

impl Sink {
    pub fn open() -> io::Result<Self> {
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
        #[cfg(windows)]
        let handle =
            std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
        Ok(Self::new(handle.into()))
    }

    pub fn new(file: File) -> Self {
        Self { is_terminal: file.is_terminal(), file, partial: Vec::new() }
    }
}

/// A file or a pipe gets the exact bytes; a terminal gets no control bytes from the input.
impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_terminal {
            return self.file.write(bytes);
        }
        self.partial.extend_from_slice(bytes);
        let unfinished = self.partial.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let rest = self.partial.split_off(self.partial.len() - unfinished);
        self.file.write_all(printable(&std::mem::replace(&mut self.partial, rest)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.write_all(printable(&std::mem::take(&mut self.partial)).as_bytes())
    }
}

/// Writes control characters other than tabs and line endings as LLVM escapes them.
pub fn printable(bytes: &[u8]) -> String {
    let escaped = |line: &[u8]| {
        let cells = line.split(|&byte| byte == b'\t').map(escaped_but_for_backslashes);
        cells.collect::<Vec<_>>().join("\t")
    };
    let lines = bytes
        .split(|&byte| byte == b'\n')
        .map(|line| escaped(line.strip_suffix(b"\r").unwrap_or(line)));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn escaped_but_for_backslashes(bytes: &[u8]) -> String {
    llgraft::Name::from(bytes).to_string().replace(r"\5C", r"\")
}

pub fn shown(path: &Path) -> String {
    escaped_but_for_backslashes(path.as_os_str().as_encoded_bytes())
}

/// The same text in any locale and at any width, so that logs compare; colour in a terminal only.
pub fn drawn(diagnostic: &dyn miette::Diagnostic, in_terminal: bool) -> String {
    static COLOUR: LazyLock<bool> = LazyLock::new(wants_colour);
    let theme = if in_terminal && *COLOUR {
        GraphicalTheme::unicode()
    } else {
        GraphicalTheme::unicode_nocolor()
    };
    let handler =
        GraphicalReportHandler::new_themed(theme).with_links(false).with_wrap_lines(false);
    let mut text = String::new();
    if handler.render_report(&mut text, diagnostic).is_err() {
        text = diagnostic.to_string();
    }
    text
}

fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
