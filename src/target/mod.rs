//! Triples, datalayouts, sizes and alignments.

pub(crate) mod address_space;
mod triple;

pub(crate) use triple::{Family, Triple};
