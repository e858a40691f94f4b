//! The library's entry points, in memory: `cargo bench --bench library`.

mod inputs;

use divan::Bencher;
use divan::counter::{BytesCount, ItemsCount};
use llgraft::Options;

fn main() {
    divan::main();
}

fn measure(bencher: Bencher<'_, '_>, input: &str, work: fn(&[u8]) -> bool) {
    let source = inputs::named(input);
    bencher.counter(BytesCount::of_str(&source)).bench(|| assert!(work(source.as_bytes())));
}

/// With no lines to remove, `strip` does nothing but parse.
#[divan::bench(args = inputs::NAMES, sample_count = 20)]
fn parse(bencher: Bencher<'_, '_>, input: &str) {
    measure(bencher, input, |source| llgraft::strip(source).is_ok());
}

#[divan::bench(args = inputs::NAMES, sample_count = 20)]
fn inject(bencher: Bencher<'_, '_>, input: &str) {
    measure(bencher, input, |source| llgraft::inject(source, &Options::new()).is_ok());
}

#[divan::bench(args = inputs::NAMES, sample_count = 5)]
fn analyze(bencher: Bencher<'_, '_>, input: &str) {
    measure(bencher, input, |source| llgraft::analyze(source, &Options::new()).is_ok());
}

#[divan::bench(args = inputs::NAMES, sample_count = 5)]
fn verify(bencher: Bencher<'_, '_>, input: &str) {
    measure(bencher, input, |source| llgraft::verify::Verifier::new().verify(source).is_ok());
}

/// Each item is a verified mutant of a module of 50 lines, on one thread.
#[divan::bench(sample_count = 20)]
fn mutate(bencher: Bencher<'_, '_>) {
    const COUNT: u64 = 1000;
    let mutator = llgraft::Mutator::new(include_str!("../corpus/fuzz/histogram.ll")).unwrap();
    let mutants = || mutator.mutants(0..COUNT).for_each(|mutant| assert!(mutant.is_ok()));
    bencher.counter(ItemsCount::new(COUNT)).bench(mutants);
}
