//! Changes to a module, as splices.

pub(crate) mod each_part;
pub(crate) mod splice;
