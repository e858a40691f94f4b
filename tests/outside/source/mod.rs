//! The source's names and types, with real compilers.

mod changes;
mod compiles;
mod program;
mod round_trip;
