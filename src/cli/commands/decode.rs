//! `decode`.

use super::json::SCHEMA;
use crate::args::Decode;
use crate::console::{Console, counted};
use crate::table::{flag, joined, or_blank, or_unknown, write_bounds, write_fact, write_table};
use crate::terminal::shown;
use crate::{Result, input};
use llgraft::{Embedded, LayoutArgument, Passing};
use std::io::{self, Write};

#[derive(serde::Serialize)]
struct Report<'a> {
    schema: u32,
    files: [File<'a>; 1],
}

#[derive(serde::Serialize)]
struct File<'a> {
    path: &'a str,
    kernels: &'a [Embedded],
}

pub fn run(arguments: &Decode, console: &mut Console) -> Result<()> {
    let kernels = llgraft::decode(&input::read(&arguments.file)?)
        .map_err(|error| error.with_path(shown(&arguments.file)))?;
    if arguments.json {
        console.print_json(&Report {
            schema: SCHEMA,
            files: [File { path: &arguments.file.to_string_lossy(), kernels: &kernels }],
        })?;
        return console.print(b"\n");
    }
    console.print_with(|out| kernels.iter().try_for_each(|kernel| write_kernel(out, kernel)))?;
    console.note(format_args!("{} with embedded facts", counted(kernels.len(), "kernel")));
    Ok(())
}

fn write_kernel(out: &mut dyn Write, kernel: &Embedded) -> io::Result<()> {
    writeln!(out, "{}", kernel.name())?;
    write_fact(
        out,
        "info",
        [kernel.info().map(|info| {
            format!("({})", joined(info.args().iter().map(|ty| Some(ty.to_string()))))
        })],
    )?;
    write_fact(out, "abi hash", [kernel.abi_hash().map(|hash| hash.to_string())])?;
    if let Some(layout) = kernel.layout() {
        let block = layout
            .block_size()
            .map_or_else(|| "none, or of unknown size".into(), |size| format!("{size} bytes"));
        write_fact(
            out,
            "block",
            [Some(block), flag(layout.target_assumed(), "for an assumed target")],
        )?;
        write_bounds(out, layout.launch_bounds())?;
        let rows: Vec<_> = layout.args().iter().enumerate().map(row).collect();
        write_table(out, ["#", "offset", "size", "align", "kind", "name", "notes"], &rows)?;
    }
    writeln!(out)
}

fn row((index, arg): (usize, &LayoutArgument)) -> [String; 7] {
    let kind = match (arg.bits(), arg.address_space()) {
        (Some(bits), _) => format!("i{bits}"),
        (_, Some(space @ 1..)) => format!("pointer({space})"),
        _ => arg.kind().as_str().into(),
    };
    let notes = joined([
        arg.passing()
            .filter(|&passing| passing != Passing::Direct)
            .map(|passing| passing.as_str().into()),
        flag(arg.readonly(), "readonly"),
        flag(arg.noalias(), "noalias"),
        flag(arg.grid_constant(), "grid constant"),
    ]);
    [
        index.to_string(),
        or_unknown(arg.offset()),
        or_unknown(arg.size()),
        or_unknown(arg.align()),
        kind,
        or_blank(arg.name()),
        notes,
    ]
}
