//! Quick ways to read what compilers write. Each gives way to the grammars on any other text, and a test
//! holds the two equal. `docs/performance.md` has what each gains.

pub(super) mod cut_lines;
mod like_attributes;
pub(super) mod like_function;
pub(super) mod listed;
pub(super) mod only_loaded;
pub(super) mod outline;
pub(super) mod rows;
