//! Plain data and small tools, which know nothing of LLVM's grammar.

pub(crate) mod demangle;
pub(crate) mod diagnostic;
pub(crate) mod dice;
pub(crate) mod escape;
pub(crate) mod graph;
pub(crate) mod lines;
pub(crate) mod name;
pub mod parallel;
pub(crate) mod parts;
pub(crate) mod pattern;
pub(crate) mod span;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod words;
