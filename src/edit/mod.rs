//! Changes to a module, as splices.

pub(crate) mod splice;
