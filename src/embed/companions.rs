//! The globals that go with a kernel.

use crate::comments::marker::{ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX};

/// What llgraft and OpenMP's runtime put after a kernel's name, to look up its globals.
pub(crate) const COMPANIONS: [&str; 6] = [
    INFO_SUFFIX,
    LAYOUT_SUFFIX,
    ABI_HASH_SUFFIX,
    "_exec_mode",
    "_kernel_environment",
    "_dynamic_environment",
];
