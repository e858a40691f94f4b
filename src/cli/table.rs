//! Text for people: aligned columns, and the lines that `list` and `decode` share.

use llgraft::kernel::LaunchBounds;
use std::fmt::Display;
use std::io::{self, Write};

/// Writes indented rows under their headings, and leaves out columns that are empty.
pub fn write_table<const N: usize>(
    out: &mut dyn Write,
    headings: [&str; N],
    rows: &[[String; N]],
) -> io::Result<()> {
    const WIDEST: usize = 40;
    let widths: [usize; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        if widest == 0 { 0 } else { widest.max(headings[column].len()).min(WIDEST) }
    });
    let headings = headings.map(String::from);
    for row in [&headings].into_iter().chain(rows).filter(|_| !rows.is_empty()) {
        let mut line = String::new();
        for ((cell, heading), width) in
            row.iter().zip(&headings).zip(widths).filter(|(_, width)| *width > 0)
        {
            let is_number = matches!(heading.as_str(), "#" | "offset" | "size" | "align");
            line +=
                &if is_number { format!("  {cell:>width$}") } else { format!("  {cell:width$}") };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// One labelled line under a kernel, unless there is nothing to say.
pub fn write_fact(
    out: &mut dyn Write,
    label: &str,
    parts: impl IntoIterator<Item = Option<String>>,
) -> io::Result<()> {
    let text = joined(parts);
    if text.is_empty() { Ok(()) } else { writeln!(out, "  {label:<8} {text}") }
}

pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn flag(is_set: bool, word: &str) -> Option<String> {
    is_set.then(|| word.into())
}

pub fn or_blank(value: Option<impl Display>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

pub fn or_unknown(value: Option<impl Display>) -> String {
    value.map_or_else(|| "?".into(), |value| value.to_string())
}

fn dims([x, y, z]: [u32; 3]) -> String {
    format!("{x}x{y}x{z}")
}

pub fn write_bounds(out: &mut dyn Write, bounds: &LaunchBounds) -> io::Result<()> {
    let parts = [
        bounds.required_dims().map(|shape| format!("exactly {} threads", dims(shape))),
        bounds
            .min_threads()
            .filter(|&least| least > 1)
            .map(|least| format!("at least {least} threads")),
        bounds.max_threads().map(|most| format!("at most {most} threads")),
        bounds.min_blocks().map(|blocks| format!("at least {blocks} blocks a multiprocessor")),
        bounds.max_registers().map(|registers| format!("at most {registers} registers")),
        bounds.cluster_dims().map(|shape| format!("clusters of {} blocks", dims(shape))),
        bounds.max_cluster_rank().map(|blocks| format!("at most {blocks} blocks a cluster")),
    ];
    write_fact(out, "launch", parts)
}
