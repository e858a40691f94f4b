//! `generate`.

use super::campaign::{Campaign, Modules};
use crate::Result;
use crate::console::Console;
use clap::Args;
use llgraft::strategies::{Architecture, Dialect, Generator, Profile, Spelling};

#[derive(Args)]
pub struct Generate {
    /// nvptx64, amdgcn, spir64, x86_64, or a triple of one [default: either GPU; with --runnable, x86_64]
    #[arg(long, value_name = "TRIPLE", value_parser = architecture)]
    target: Option<Architecture>,
    /// Write programs for x86-64 that have no undefined behaviour, and print their results
    #[arg(long)]
    runnable: bool,
    /// The release of LLVM to write for: 7, 14, 15, 19, 22 or 23
    #[arg(long, value_name = "VERSION", default_value = "22", value_parser = dialect)]
    llvm: Dialect,
    /// Vary white space, comments and names
    #[arg(long)]
    awkward: bool,
    #[command(flatten)]
    campaign: Campaign,
}

fn architecture(triple: &str) -> std::result::Result<Architecture, &'static str> {
    match triple.replace("x86-64", "x86_64").split('-').next() {
        Some("nvptx64") => Ok(Architecture::Nvptx),
        Some("amdgcn") => Ok(Architecture::Amdgpu),
        Some("spir64") => Ok(Architecture::Spir),
        Some("x86_64") => Ok(Architecture::Cpu),
        _ => Err("expected nvptx64, amdgcn, spir64 or x86_64"),
    }
}

fn dialect(version: &str) -> std::result::Result<Dialect, &'static str> {
    let found = Dialect::ALL.iter().find(|dialect| dialect.version().to_string() == version);
    found.copied().ok_or("see --help for the releases")
}

pub fn generate(arguments: &Generate, console: &mut Console) -> Result<()> {
    let generator = Generator::new()
        .profile(if arguments.runnable { Profile::Runs } else { Profile::Compiles })
        .spelling(if arguments.awkward { Spelling::Awkward } else { Spelling::Plain })
        .dialect(arguments.llvm);
    let generator = arguments.target.into_iter().fold(generator, Generator::target);
    arguments.campaign.run(&Generated { generator, is_runnable: arguments.runnable }, console)
}

struct Generated {
    generator: Generator,
    is_runnable: bool,
}

impl Modules for Generated {
    fn make(&self, seeds: &[u64]) -> Result<Vec<Vec<u8>>> {
        seeds.iter().map(|&seed| Ok(self.generator.generate(seed)?.text().to_vec())).collect()
    }

    /// A reduced program may have undefined behaviour, and then any two compilers may differ on it.
    fn shrink(&self, seed: u64, still_fails: &mut dyn FnMut(&[u8]) -> bool) -> Option<Vec<u8>> {
        let shrink = || self.generator.shrink(seed, |module| still_fails(module.text()));
        Some(self.is_runnable.then(shrink)?.ok()?.text().to_vec())
    }
}
