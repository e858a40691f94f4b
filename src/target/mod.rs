//! Triples.

mod triple;

pub(crate) use triple::{Family, Triple};
