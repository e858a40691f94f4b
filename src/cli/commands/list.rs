//! `list`.

use super::json::JsonFiles;
use super::report::{self, FileReport};
use super::{effects_table, hint_at_debug_info, source_table};
use crate::Result;
use crate::args::List;
use crate::console::{Console, counted};
use crate::input::Input;
use crate::settings::Settings;
use crate::table::{flag, joined, or_blank, or_unknown, write_bounds, write_fact, write_table};
use llgraft::{
    AccessQualifier, Argument, Diagnostic, Genx, Kernel, LayoutSource, Listing, Memory, Name,
    OpenCl, Passing,
};
use std::io::{self, Write};

struct Listed {
    listing: Listing,
    is_brief: bool,
}

pub fn run(arguments: &List, console: &mut Console) -> Result<()> {
    let List { effects, only, report, brief, .. } = arguments;
    let read = |input: &Input| {
        let source = input.read()?;
        let listing =
            llgraft::analyze(&*source, &input.config.options.clone().source_types(!brief));
        Ok(Listed {
            listing: listing.map_err(|error| input.failure_in(&source, error))?,
            is_brief: *brief,
        })
    };
    report::run(
        &arguments.inputs,
        report,
        &Settings { effects: *effects, only: only.clone(), ..report.settings() },
        console,
        read,
        |(count, debug_flag): &mut (usize, Option<&str>), Listed { listing, .. }: &Listed, _, _| {
            *count += listing.kernels().len();
            *debug_flag = debug_flag.or(listing.debug_flag());
        },
        |(count, debug_flag), read, failed, console| {
            debug_flag.into_iter().for_each(|flag| hint_at_debug_info(flag, "see", console));
            let head = format!("{} in {}", counted(count, "kernel"), counted(read, "file"));
            console.summarize(head, [(failed, "failed")]);
        },
    )
}

impl FileReport for Listed {
    fn warnings(&self) -> &[Diagnostic] {
        self.listing.warnings()
    }

    fn kernel_names(&self) -> impl Iterator<Item = Name> {
        self.listing.kernels().iter().map(|kernel| kernel.name().clone())
    }

    fn add_json(&self, json: &mut JsonFiles, input: &Input, console: &mut Console) -> Result<()> {
        json.add_list(input, ("kernels", self.listing.kernels()), self.listing.warnings(), console)
    }

    fn print(&self, input: &Input, console: &mut Console) -> Result<()> {
        let path = input.shown();
        let write = if self.is_brief { write_line } else { write_kernel };
        console.print_each(self.listing.kernels(), |text, kernel| write(text, &path, kernel))
    }
}

fn write_line(out: &mut dyn Write, path: &str, kernel: &Kernel) -> io::Result<()> {
    let shared = kernel.memory().map(Memory::shared).filter(|&shared| shared != Some(0));
    let facts = joined([
        kernel.module().map(|module| format!("in {module}")),
        Some(counted(kernel.args().len(), "argument")),
        kernel.block_size().map(|size| format!("{size} bytes")),
        shared.map(|shared| format!("{} bytes shared", or_unknown(shared))),
        effects_table::brief(kernel),
    ]);
    let name = kernel.demangled().unwrap_or(kernel.symbol());
    writeln!(out, "{path}:{}: {name}  {facts}", kernel.line())
}

fn write_kernel(out: &mut dyn Write, path: &str, kernel: &Kernel) -> io::Result<()> {
    writeln!(out, "{}  ({path}:{})", kernel.symbol(), kernel.line())?;
    write_fact(out, "module", [kernel.module().map(ToString::to_string)])?;
    write_fact(out, "source", [kernel.demangled().map(ToString::to_string)])?;
    source_table::write_place(out, kernel)?;
    let target = kernel.target();
    let triple = target.triple().map_or_else(
        || "no triple".into(),
        |triple| format!("{triple}{}", if target.assumed() { " (assumed)" } else { "" }),
    );
    let about = [
        Some(kernel.linkage().as_str().into()),
        Some(triple),
        flag(target.datalayout() == LayoutSource::Default, "default datalayout (assumed)"),
    ];
    write_fact(
        out,
        "kernel",
        kernel.marks().iter().map(|mark| Some(mark.as_str().into())).chain(about),
    )?;
    let block =
        kernel.block_size().map_or_else(|| "size unknown".into(), |size| format!("{size} bytes"));
    write_fact(out, "block", [target.has_parameter_block().then_some(block)])?;
    write_bounds(out, kernel.launch_bounds())?;
    kernel.memory().map_or(Ok(()), |memory| write_memory(out, memory))?;

    let row = |(index, arg): (usize, &Argument)| {
        let offset =
            if target.has_parameter_block() { or_unknown(arg.offset()) } else { String::new() };
        [
            index.to_string(),
            offset,
            or_unknown(arg.size()),
            or_unknown(arg.align()),
            arg.value_type().ir().to_string(),
            or_blank(arg.name()),
            notes(arg),
        ]
    };
    let rows: Vec<_> = kernel.args().iter().enumerate().map(row).collect();
    write_table(out, ["#", "offset", "size", "align", "type", "name", "notes"], &rows)?;
    let hidden =
        |arg: &Argument| Some(format!("{} at {}", arg.value_type().ir(), or_unknown(arg.offset())));
    write_fact(out, "hidden", kernel.hidden_args().iter().map(hidden))?;
    source_table::write_arguments(out, kernel)?;
    kernel.opencl().map_or(Ok(()), |opencl| write_opencl(out, opencl))?;
    kernel.genx().map_or(Ok(()), |genx| write_genx(out, genx))?;
    effects_table::write(out, kernel)?;
    writeln!(out)
}

fn notes(arg: &Argument) -> String {
    let lowering = arg.byval().map(|byval| match byval.line() {
        Some(line) => format!("{} (line {line}: {})", byval.lowering().as_str(), byval.reason()),
        None => byval.lowering().as_str().into(),
    });
    joined([
        flag(arg.passing() != Passing::Direct, arg.passing().as_str()),
        flag(arg.readonly(), "readonly"),
        flag(arg.noalias(), "noalias"),
        flag(arg.grid_constant(), "grid constant"),
        flag(arg.holds_global_pointers() == Some(true), "holds global pointers"),
        lowering,
    ])
}

fn write_memory(out: &mut dyn Write, memory: &Memory) -> io::Result<()> {
    let private = match memory.private_caveats() {
        [] => format!("about {} bytes private", memory.private()),
        caveats => format!("at least {} bytes private ({})", memory.private(), caveats.join(", ")),
    };
    let parts = [
        (memory.shared() != Some(0))
            .then(|| format!("{} bytes shared", or_unknown(memory.shared()))),
        flag(memory.dynamic_shared(), "dynamic shared"),
        (memory.private() > 0 || memory.private_is_lower_bound()).then_some(private),
    ];
    write_fact(out, "memory", parts)?;
    let reached = [(memory.functions().len(), "function"), (memory.globals().len(), "global")];
    write_fact(
        out,
        "reaches",
        reached.map(|(count, noun)| (count > 0).then(|| counted(count, noun))),
    )
}

fn write_opencl(out: &mut dyn Write, opencl: &OpenCl) -> io::Result<()> {
    let argument = |arg: &llgraft::OpenClArgument| {
        let words = [
            arg.address_qualifier().map(|space| space.as_str()),
            arg.access_qualifier()
                .filter(|&access| access != AccessQualifier::None)
                .map(AccessQualifier::as_str),
        ];
        let names =
            arg.type_qualifiers().into_iter().flatten().chain(arg.type_name()).chain(arg.name());
        let text = words
            .into_iter()
            .flatten()
            .map(String::from)
            .chain(names.map(ToString::to_string))
            .collect::<Vec<_>>()
            .join(" ");
        Some(if text.is_empty() { "?".into() } else { text })
    };
    let signature =
        format!("({}) {}", joined(opencl.args().iter().map(argument)), opencl.attributes());
    write_fact(out, "opencl", [Some(signature.trim_end().into())])
}

fn write_genx(out: &mut dyn Write, genx: &Genx) -> io::Result<()> {
    let name = Some(format!("name {}", or_unknown(genx.name())));
    write_fact(
        out,
        "genx",
        [
            name,
            genx.slm_size().map(|size| format!("{size} bytes of SLM")),
            flag(genx.from_attributes(), "from VC attributes"),
        ],
    )?;
    let row = |(index, arg): (usize, &llgraft::GenxArgument)| {
        let role = arg.implicit().or(arg.category().map(|category| category.as_str()));
        let pieces = joined(
            arg.linearization()
                .iter()
                .map(|piece| Some(format!("#{} at {}", piece.argument(), piece.offset()))),
        );
        [
            index.to_string(),
            or_blank(arg.kind()),
            or_blank(role),
            or_blank(arg.offset()),
            or_blank(arg.io_kind()),
            or_blank(arg.index()),
            or_blank(arg.offset_in_arg()),
            or_blank(arg.binding_table_index()),
            arg.type_descriptor().to_string(),
            pieces,
        ]
    };
    let rows: Vec<_> = genx.args().iter().enumerate().map(row).collect();
    write_table(
        out,
        ["#", "kind", "role", "offset", "io", "index", "in arg", "bti", "descriptor", "pieces"],
        &rows,
    )
}
