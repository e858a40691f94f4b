//! `retarget`.

use super::modes::Rewriting;
use crate::Result;
use crate::args::{Inputs, Mode};
use crate::console::Console;
use crate::settings::{Cpu, Settings, parse_sm};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Retarget {
    /// What is to read the output
    #[arg(long = "for", value_name = "CONSUMER")]
    consumer: Consumer,
    /// The NVIDIA GPU, such as sm_75. libNVVM needs it
    #[arg(long, value_name = "SM", value_parser = parse_sm)]
    cpu: Option<Cpu>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    mode: Mode,
    /// The triple of modules that have none
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Consumer {
    /// NVIDIA's libNVVM, of CUDA 12.9 or 13
    Libnvvm,
    #[value(name = "llvm-7")]
    Llvm7,
    #[value(name = "llvm-14")]
    Llvm14,
}

pub fn run(arguments: &Retarget, console: &mut Console) -> Result<()> {
    let consumer = match arguments.consumer {
        Consumer::Libnvvm => llgraft::Consumer::LibNvvm,
        Consumer::Llvm7 => llgraft::Consumer::Llvm7,
        Consumer::Llvm14 => llgraft::Consumer::Llvm14,
    };
    let flags = Settings {
        cpu: arguments.cpu.clone(),
        target: arguments.target.clone(),
        ..Settings::default()
    };
    Rewriting::new(&arguments.inputs, &arguments.mode, &flags)
        .each_module(&|source, options| llgraft::retarget(source, consumer, options), console)
}
