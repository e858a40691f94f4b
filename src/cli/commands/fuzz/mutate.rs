//! `mutate`.

use super::campaign::{Campaign, Modules};
use crate::Result;
use crate::console::Console;
use crate::input::Input;
use crate::settings::one_of;
use clap::Args;
use llgraft::mutate::{Mutation, Mutator};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(Args)]
pub struct Mutate {
    /// The IR, or `-` for standard input
    file: PathBuf,
    #[command(flatten)]
    campaign: Campaign,
    /// Make only these kinds of mutation
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(Mutation::all(), Mutation::as_str))]
    only: Vec<Mutation>,
    /// Make none of these kinds of mutation
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(Mutation::all(), Mutation::as_str), hide_possible_values = true)]
    skip: Vec<Mutation>,
    /// The most mutations in one mutant
    #[arg(long, value_name = "N", default_value = "3")]
    steps: NonZeroUsize,
    /// Take a file that `verify` refuses, such as one with a fork's own keywords
    #[arg(long)]
    allow_errors: bool,
}

pub fn mutate(arguments: &Mutate, console: &mut Console) -> Result<()> {
    let (input, source) = super::read(&arguments.file)?;
    let kinds = if arguments.only.is_empty() { Mutation::all() } else { &arguments.only };
    let mutator = match arguments.allow_errors {
        true => Mutator::allowing_errors(&source),
        false => Mutator::new(&source),
    };
    let mutator = mutator
        .map_err(|error| input.failure(error))?
        .with_mutations(kinds.iter().copied().filter(|kind| !arguments.skip.contains(kind)))
        .with_most_steps(arguments.steps.get());
    arguments.campaign.run(&Mutants { input: &input, source: &source, mutator }, console)
}

struct Mutants<'a> {
    input: &'a Input,
    source: &'a [u8],
    mutator: Mutator<'a>,
}

impl Modules for Mutants<'_> {
    fn make(&self, seeds: &[u64]) -> Result<Vec<Vec<u8>>> {
        let mutants = self.mutator.mutants(seeds.iter().copied());
        mutants
            .map(|it| Ok(it.map_err(|error| self.input.failure(error))?.text().to_vec()))
            .collect()
    }

    fn origin(&self) -> Option<(&Input, &[u8])> {
        Some((self.input, self.source))
    }
}
