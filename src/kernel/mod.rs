//! Finds kernels and gathers what their headers and metadata say.

mod discover;
mod marks;

pub(crate) use discover::{Marked, checked_parameters, discover};
pub use marks::Mark;
