//! Spells a table as IR.

use super::KIND;
use crate::base::name::Name;
use crate::comments::marker::CL_NAME_SUFFIX;
use crate::edit::Keep;
use crate::embed::format::{CL_TABLE_PREFIX, Table};
use crate::embed::new_lines::{NewLines, Note, write_array_type, write_bytes};
use crate::kernel::{Kernel, Mark};
use crate::syntax::text;

pub(super) struct Writer<'a> {
    pub lines: &'a mut NewLines,
    pub is_opaque: bool,
    /// `None` in a module of their own, where the lines carry no marker either.
    pub list: Option<Keep>,
}

impl Writer<'_> {
    pub fn table(
        &mut self,
        name: &str,
        table: &Table,
        kernels: &[Kernel],
        is_taken: impl Fn(&[u8]) -> bool,
    ) {
        let pointer = if self.is_opaque { "ptr" } else { "i8*" };
        let or_zero =
            |is_zero: bool, text: String| if is_zero { "zeroinitializer".into() } else { text };
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        let numbers = |ty, values: &[u64]| {
            or_zero(
                values.iter().all(|&value| value == 0),
                list(values.iter().map(|value| format!("{ty} {value}")).collect()),
            )
        };
        let words = |values: &[u32]| {
            numbers("i32", &values.iter().map(|&value| value.into()).collect::<Vec<_>>())
        };
        let (ty, value) = match table {
            Table::Count(count) => ("i32".into(), format!("{count}, align 4")),
            Table::Words(values) => (format!("[{} x i32]", values.len()), words(values)),
            Table::Sizes(values) => (format!("[{} x i64]", values.len()), numbers("i64", values)),
            Table::Triples(rows) => {
                let text =
                    list(rows.iter().map(|row| format!("[3 x i32] {}", words(row))).collect());
                (
                    format!("[{} x [3 x i32]]", rows.len()),
                    or_zero(rows.iter().all(|row| *row == [0; 3]), text),
                )
            }
            Table::Strings(strings) => {
                let entries = strings.iter().enumerate().map(|(index, string)| {
                    // The line that holds a kernel's name also records whether it was forced.
                    let kernel = kernels.get(index).filter(|_| name == "names");
                    let mut symbol = match kernel {
                        Some(kernel) => {
                            [kernel.name.as_bytes(), CL_NAME_SUFFIX.as_bytes()].concat()
                        }
                        None => format!("{CL_TABLE_PREFIX}{name}_{index}").into_bytes(),
                    };
                    while is_taken(&symbol) {
                        symbol.push(b'_');
                    }
                    self.string(
                        &symbol,
                        string,
                        kernel.is_some_and(|kernel| kernel.marks.contains(&Mark::Forced)),
                    )
                });
                (
                    format!("[{} x {pointer}]", strings.len()),
                    or_zero(strings.is_empty(), list(entries.collect())),
                )
            }
        };
        let symbol =
            self.lines.append(|out| out.extend(format!("@{CL_TABLE_PREFIX}{name}").bytes()));
        self.lines.text.extend(
            if matches!(table, Table::Strings(_)) { " = global " } else { " = constant " }.bytes(),
        );
        let ty = self.lines.append(|out| out.extend(ty.bytes()));
        self.lines.text.extend(format!(" {value}").bytes());
        self.end_line(false);
        self.lines.list(self.list.unwrap_or(Keep::None), symbol, ty, 0);
    }

    /// Defines the string, and returns the table's entry for it.
    fn string(&mut self, symbol: &[u8], string: &Name, is_forced: bool) -> String {
        let bytes = [string.as_bytes(), b"\0"].concat();
        let name = self.lines.append(|out| text::write_name(out, b'@', symbol));
        self.lines.text.extend(b" = private unnamed_addr constant ");
        let ty = self.lines.append(|out| write_array_type(out, bytes.len(), "i8"));
        write_bytes(&mut self.lines.text, &bytes);
        self.lines.text.extend(b", align 1");
        self.end_line(is_forced);
        let [name, ty] = [name, ty].map(|range| String::from_utf8_lossy(&self.lines.text[range]));
        // A bitcast reads the same in every LLVM; `getelementptr` changed its spelling in 3.7.
        if self.is_opaque {
            format!("ptr {name}")
        } else {
            format!("i8* bitcast ({ty}* {name} to i8*)")
        }
    }

    fn end_line(&mut self, is_forced: bool) {
        match self.list {
            Some(_) => self.lines.end_line(&Note { kind: KIND, is_forced, for_people: &[] }),
            None => self.lines.text.push(b'\n'),
        }
    }
}
