//! `edit` and its operations.

mod rename;

use super::Expectation;
use super::modes::Rewriting;
use crate::Result;
use crate::args::{Inputs, Mode};
use crate::console::Console;
use crate::help::example;
use crate::settings::{Settings, one_of, parse_sm};
use clap::{ArgGroup, Args, Subcommand};
use llgraft::passes::{AttributeEdit, MarkStyle};
use llgraft::syntax::Linkage;
use llgraft::{Gpu, Name, Pattern, PtxVersion};
use std::ffi::OsString;

#[derive(Args)]
pub struct Edit {
    #[command(subcommand)]
    operation: Operation,
}

#[derive(Subcommand)]
enum Operation {
    /// Rename a function or a variable, with all that refers to it or goes with it
    #[command(after_help = example!("edit rename saxpy axpy --write kernels/"))]
    Rename {
        /// The symbol, without the `@`
        old: OsString,
        /// Its new name
        new: OsString,
        #[command(flatten)]
        files: Files,
    },
    /// Make functions kernels, or convert how an NVPTX module marks them
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    #[command(after_help = example!("edit mark --kernel saxpy kernels.ll"))]
    Mark {
        /// Make this function a kernel (repeatable)
        #[arg(long = "kernel", value_name = "NAME", group = "change")]
        kernels: Vec<OsString>,
        /// Convert NVPTX marks, launch bounds, alignments and grid constants to `ptx_kernel` and
        /// attributes, for LLVM 21 and later, or to `!nvvm.annotations`, for every version
        #[arg(long = "as", value_name = "STYLE", group = "change", value_parser = one_of(MarkStyle::all(), MarkStyle::as_str))]
        style: Option<MarkStyle>,
        #[command(flatten)]
        files: Files,
    },
    /// Set and remove attributes
    #[command(group = ArgGroup::new("change").required(true).multiple(true))]
    #[command(after_help = example!("edit attribute --set nounwind --function 'saxpy*' --diff kernels/"))]
    Attribute {
        /// Change only the functions that match this glob (repeatable) [default: all]
        #[arg(long = "function", value_name = "PATTERN")]
        functions: Vec<String>,
        /// Leave declarations as they are
        #[arg(long)]
        definitions: bool,
        /// Give each function this attribute (repeatable)
        #[arg(long, value_name = "KEY[=VALUE]", group = "change")]
        set: Vec<String>,
        /// Remove this attribute; with no --function, from parameters and calls too (repeatable)
        #[arg(long, value_name = "KEY", group = "change")]
        remove: Vec<String>,
        #[command(flatten)]
        files: Files,
    },
    /// Make all internal that no host and no other module needs
    #[command(after_help = example!("edit internalize --keep 'api_*' whole.ll"))]
    Internalize {
        /// Leave the symbols that match this glob as they are (repeatable)
        #[arg(long, value_name = "PATTERN")]
        keep: Vec<String>,
        #[command(flatten)]
        files: Files,
    },
    /// Set the linkage of symbols
    #[command(after_help = example!("edit linkage linkonce_odr --symbol 'helper_*' helpers.ll"))]
    Linkage {
        /// The new linkage
        #[arg(value_parser = one_of(Linkage::all(), Linkage::as_str))]
        linkage: Linkage,
        /// Change the symbols that match this glob (repeatable)
        #[arg(long = "symbol", value_name = "PATTERN", required = true)]
        symbols: Vec<String>,
        #[command(flatten)]
        files: Files,
    },
    /// Remove the symbols, types, attribute groups and metadata that nothing reaches
    #[command(after_help = example!("edit prune whole.ll -o small.ll"))]
    Prune {
        #[command(flatten)]
        files: Files,
    },
    /// Remove debug info
    #[command(after_help = example!("edit strip-debug --write kernels/"))]
    StripDebug {
        #[command(flatten)]
        files: Files,
    },
    /// Lower each argument of NVPTX kernels, as LLVM 22's nvptx-lower-args pass does
    #[command(after_help = example!("edit lower-args --cpu sm_80 kernels.ll"))]
    LowerArgs {
        /// The GPU, such as sm_70 [default: each kernel's "target-cpu"]
        #[arg(long, value_name = "SM", value_parser = parse_sm)]
        cpu: Option<Gpu>,
        /// The PTX version, such as 77 or 7.7 [default: each kernel's "target-features"]
        #[arg(long, value_name = "VERSION")]
        ptx: Option<PtxVersion>,
        #[command(flatten)]
        files: Files,
    },
}

#[derive(Args)]
struct Files {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    mode: Mode,
    /// The triple of modules that have none
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
}

impl Files {
    fn settings(&self) -> Settings {
        Settings {
            target: self.target.clone(),
            deny_warnings: self.deny_warnings,
            ..Settings::default()
        }
    }

    fn rewriting(&self) -> Rewriting<'_> {
        Rewriting::new(&self.inputs, &self.mode, self.settings())
    }
}

pub fn run(arguments: &Edit, console: &mut Console) -> Result<()> {
    let name = |text: &OsString| Name::from_escaped(text.as_encoded_bytes());
    match &arguments.operation {
        Operation::Rename { old, new, files } => {
            rename::run(&name(old), &name(new), files, console)
        }
        Operation::Mark { kernels, style, files } => {
            let kernels: Vec<_> = kernels.iter().map(name).collect();
            let flags = Settings { kernels: kernels.clone(), ..Settings::default() };
            let expectation = Expectation::new(&flags, false);
            files.rewriting().expecting(expectation).each_module(
                |source, options| llgraft::mark_kernels(source, &kernels, *style, options),
                console,
            )
        }
        Operation::Attribute { functions, definitions, set, remove, files } => {
            let edit = functions
                .iter()
                .map(Pattern::new)
                .fold(AttributeEdit::new().only_definitions(*definitions), AttributeEdit::function);
            let edit = remove.iter().fold(edit, AttributeEdit::remove);
            let edit = set.iter().fold(edit, |edit, text| match text.split_once('=') {
                Some((key, value)) => edit.set(key, Some(value)),
                None => edit.set(text, None),
            });
            let expectation =
                Expectation::of(functions.iter().map(Name::from).collect(), |pattern| {
                    format!("no input has a function that matches `{pattern}`")
                });
            files.rewriting().expecting(expectation).each_module(
                |source, options| llgraft::edit_attributes(source, &edit, options),
                console,
            )
        }
        Operation::Internalize { keep, files } => {
            let keep: Vec<_> = keep.iter().map(Pattern::new).collect();
            files.rewriting().each_module(
                |source, options| llgraft::internalize(source, &keep, options),
                console,
            )
        }
        Operation::Linkage { linkage, symbols, files } => {
            let patterns: Vec<_> = symbols.iter().map(Pattern::new).collect();
            let expectation =
                Expectation::of(symbols.iter().map(Name::from).collect(), |pattern| {
                    format!(
                        "no input has a symbol that matches `{pattern}` and can have this linkage"
                    )
                });
            files.rewriting().expecting(expectation).each_module(
                |source, options| llgraft::set_linkage(source, &patterns, *linkage, options),
                console,
            )
        }
        Operation::Prune { files } => files
            .rewriting()
            .each_module(|source, options| llgraft::prune(source, options), console),
        Operation::StripDebug { files } => files
            .rewriting()
            .each_module(|source, options| llgraft::strip_debug(source, options), console),
        Operation::LowerArgs { cpu, ptx, files } => {
            let flags = Settings { cpu: cpu.clone(), ptx: *ptx, ..files.settings() };
            Rewriting::new(&files.inputs, &files.mode, flags)
                .each_module(|source, options| llgraft::lower_arguments(source, options), console)
        }
    }
}
