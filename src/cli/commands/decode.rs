//! `decode`.

use super::json::SCHEMA;
use crate::args::Decode;
use crate::console::{Console, counted};
use crate::table::{flag, joined, or_blank, or_unknown, write_bounds, write_fact, write_table};
use crate::{Result, input};
use llgraft::{Diagnostic, Embedded, Image, LayoutArgument, Name, Passing};
use std::io::{self, Write};

#[derive(serde::Serialize)]
struct Report<'a> {
    schema: u32,
    files: [File<'a>; 1],
}

#[derive(serde::Serialize)]
struct File<'a> {
    path: &'a str,
    kernels: Vec<Kernel<'a>>,
    images: Vec<ImageFacts<'a>>,
    warnings: &'a [Diagnostic],
}

#[derive(serde::Serialize)]
struct Kernel<'a> {
    #[serde(flatten)]
    payloads: &'a Embedded,
    /// An index into `images`.
    image: usize,
}

#[derive(serde::Serialize)]
struct ImageFacts<'a> {
    target: Option<&'a Name>,
    member: Option<&'a Name>,
    format: &'a str,
    read: bool,
}

pub fn run(arguments: &Decode, console: &mut Console) -> Result<()> {
    let named = |diagnostic: Diagnostic| {
        diagnostic.with_file(arguments.file.as_os_str().as_encoded_bytes())
    };
    let images = llgraft::decode_images(&input::read(&arguments.file)?).map_err(named)?;
    let mut warnings: Vec<_> =
        images.iter().filter_map(Image::unread).cloned().map(named).collect();
    let unread = warnings.len();
    // A CUDA library has a fatbin for each of its source files.
    warnings.dedup_by(|later, earlier| later.message() == earlier.message());
    if let ([image], [warning]) = (&images[..], &warnings[..])
        && is_the_file(image)
    {
        return Err(format!("{warning}; {}", warning.help().unwrap_or_default()).into());
    }
    console.warn(&warnings, arguments.deny_warnings);
    if arguments.json {
        let path = arguments.file.to_string_lossy();
        console
            .print_json(&Report { schema: SCHEMA, files: [facts(&path, &images, &warnings)] })?;
        return console.print(b"\n");
    }
    console.print_with(|out| write_images(out, &images))?;
    let kernels = images.iter().map(|image| image.kernels().len()).sum();
    let head = format!("{} with embedded facts", counted(kernels, "kernel"));
    let what = if unread == 1 { "image not read" } else { "images not read" };
    console.summarize(head, [(unread, what)]);
    Ok(())
}

fn is_the_file(image: &Image) -> bool {
    image.target().is_none() && image.member().is_none()
}

fn facts<'a>(path: &'a str, images: &'a [Image], warnings: &'a [Diagnostic]) -> File<'a> {
    let kernels = images.iter().enumerate().flat_map(|(index, image)| {
        image.kernels().iter().map(move |payloads| Kernel { payloads, image: index })
    });
    let about = |image: &'a Image| ImageFacts {
        target: image.target(),
        member: image.member(),
        format: image.format(),
        read: image.unread().is_none(),
    };
    File { path, kernels: kernels.collect(), images: images.iter().map(about).collect(), warnings }
}

fn write_images(out: &mut dyn Write, images: &[Image]) -> io::Result<()> {
    for image in images {
        // Host code with no payloads is only the wrapping.
        let is_of_note =
            image.target().is_some() || image.unread().is_some() || !image.kernels().is_empty();
        if is_of_note && (images.len() > 1 || !is_the_file(image)) {
            let state = match image.unread() {
                Some(_) => "not read".into(),
                None => counted(image.kernels().len(), "kernel"),
            };
            let target = image.target().map_or(String::new(), |target| format!(" {target}"));
            let member = image.member().map_or(String::new(), |member| format!(" in {member}"));
            writeln!(out, "image{target}{member}  ({}, {state})\n", image.format())?;
        }
        image.kernels().iter().try_for_each(|kernel| write_kernel(out, kernel))?;
    }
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
