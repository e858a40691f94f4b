//! Standard output, standard error and the exit status.

use crate::findings::{Finding, OutputFormat, Sarif};
use crate::terminal::{Sink, drawn};
use crate::text::{Text, reserve};
use crate::{Failure, Result, in_order, mapped};
use llgraft::Diagnostic;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Found = 1,
    Failed = 2,
}

pub struct Console {
    status: Status,
    /// Opened on first use. The standard library's own handle flushes at every line.
    out: Option<BufWriter<Sink>>,
    format: OutputFormat,
    sarif: Sarif,
}

impl Console {
    pub fn new() -> Self {
        Self {
            status: Status::Done,
            out: None,
            format: OutputFormat::Full,
            sarif: Sarif::default(),
        }
    }

    /// Sets the form of findings, warnings and errors from here on.
    pub fn set_format(&mut self, format: OutputFormat) {
        self.format = format;
    }

    pub fn format(&self) -> OutputFormat {
        self.format
    }

    pub fn print_finding(&mut self, finding: &Finding) -> Result<()> {
        let line = match self.format {
            OutputFormat::Full | OutputFormat::Concise => finding.concise(),
            OutputFormat::Github => finding.github(),
            OutputFormat::Sarif => {
                self.sarif.add(finding);
                return Ok(());
            }
        };
        self.print_with(|out| writeln!(out, "{line}"))
    }

    pub fn print(&mut self, bytes: &[u8]) -> Result<()> {
        self.print_with(|out| out.write_all(bytes))
    }

    pub fn print_text(&mut self, text: &dyn Text) -> Result<()> {
        self.with_out(|out| {
            reserve(&out.get_ref().file, text.size());
            text.write_to(out)?;
            out.flush()
        })
    }

    pub fn print_with(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        self.with_out(|out| write(out))
    }

    /// Prints what `format` makes of each item, on threads if there are many.
    pub fn print_each<T: Sync>(
        &mut self,
        items: &[T],
        format: impl Fn(&mut Vec<u8>, &T) -> io::Result<()> + Sync,
    ) -> Result<()> {
        self.with_out(|out| in_order::write(out, items, format))
    }

    /// Its excerpts are clean already, and its colours must get through.
    pub fn print_diagnostic(&mut self, diagnostic: &Diagnostic) -> Result<()> {
        if self.format != OutputFormat::Full {
            return self.print_finding(&diagnostic.into());
        }
        self.with_out(|out| match out.get_ref().is_terminal {
            true => out
                .flush()
                .and_then(|()| writeln!(out.get_mut().file, "{}", drawn(diagnostic, true))),
            false => writeln!(out, "{}", drawn(diagnostic, false)),
        })
    }

    pub fn print_json(&mut self, value: &impl serde::Serialize) -> Result<()> {
        self.with_out(|out| Ok(serde_json::to_writer(out, value)?))
    }

    /// A closed pipe is no error: the reader has seen all that it wants.
    fn with_out(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Sink>) -> io::Result<()>,
    ) -> Result<()> {
        let outcome = match &mut self.out {
            Some(out) => write(out),
            None => Sink::open()
                .and_then(|sink| write(self.out.insert(BufWriter::with_capacity(1 << 16, sink)))),
        };
        match outcome {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                // Drop what is buffered, so that the error is reported once.
                self.out.take().map(BufWriter::into_parts);
                Err(format!("cannot write to standard output: {error}").into())
            }
            _ => Ok(()),
        }
    }

    pub fn flush(&mut self) {
        if self.out.is_some()
            && let Err(failure) = self.with_out(Write::flush)
        {
            self.fail(&failure);
        }
    }

    /// A line for people, on standard error.
    pub fn note(&mut self, line: impl Display) {
        self.flush();
        let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
    }

    /// The last line of a run: `head`, and those of the counts that are not 0.
    pub fn summarize<const N: usize>(&mut self, head: String, counts: [(usize, &str); N]) {
        self.note(
            counts
                .iter()
                .filter(|part| part.0 > 0)
                .fold(head, |line, (count, what)| format!("{line}, {count} {what}")),
        );
    }

    pub fn warn(&mut self, warnings: &[Diagnostic], deny: bool) {
        for warning in warnings {
            match self.format {
                OutputFormat::Full => self.note(drawn(warning, io::stderr().is_terminal())),
                OutputFormat::Concise => self.note(Finding::from(warning).concise()),
                OutputFormat::Github => self.note(Finding::from(warning).github()),
                OutputFormat::Sarif => self.sarif.add(&warning.into()),
            }
            if deny {
                self.found();
            }
        }
    }

    pub fn fail(&mut self, failure: &Failure) {
        self.status = Status::Failed;
        let finding = Finding::from(failure);
        match self.format {
            OutputFormat::Full if failure.code().is_some() => {
                self.note(drawn(&**failure, io::stderr().is_terminal()));
            }
            OutputFormat::Full => self.note(format_args!("error: {}", finding.message)),
            OutputFormat::Concise => self.note(finding.concise()),
            OutputFormat::Github => self.note(finding.github()),
            OutputFormat::Sarif => {
                self.sarif.add_failure(&finding);
                self.note(finding.concise());
            }
        }
    }

    pub fn has_failed(&self) -> bool {
        self.status == Status::Failed
    }

    /// A check found something.
    pub fn found(&mut self) {
        self.status = self.status.max(Status::Found);
    }

    pub fn finish(mut self) -> u8 {
        while let Err(error) = mapped::check() {
            self.fail(&error.to_string().into());
        }
        if self.format == OutputFormat::Sarif {
            let log = std::mem::take(&mut self.sarif).into_log();
            if let Err(failure) = self.print_with(|out| writeln!(out, "{log:#}")) {
                self.fail(&failure);
            }
        }
        self.flush();
        self.status as u8
    }
}

/// "1 file", "2 files"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
