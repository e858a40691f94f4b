//! `retarget`.

use super::modes::Rewriting;
use crate::Result;
use crate::args::{Inputs, Mode};
use crate::console::Console;
use crate::settings::{Settings, parse_sm};
use clap::Args;
use llgraft::{Consumer, Gpu};

#[derive(Args)]
pub struct Retarget {
    /// What is to read the output: libnvvm, llvm-7, one of llvm-14 to llvm-22, or a range such as llvm-15-22
    #[arg(long = "for", value_name = "CONSUMER")]
    consumer: Consumer,
    /// The NVIDIA GPU, such as sm_75. libNVVM needs it
    #[arg(long, value_name = "SM", value_parser = parse_sm)]
    cpu: Option<Gpu>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    mode: Mode,
    /// The triple of modules that have none
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

pub fn run(arguments: &Retarget, console: &mut Console) -> Result<()> {
    let consumer = arguments.consumer;
    let flags = Settings {
        cpu: arguments.cpu.clone(),
        target: arguments.target.clone(),
        ..Settings::default()
    };
    Rewriting::new(&arguments.inputs, &arguments.mode, flags)
        .each_module(|source, options| llgraft::retarget(source, consumer, options), console)
}
