//! llgraft's own comments: the marker on the lines that it writes, and those with which a user opts out.

pub(crate) mod allow;
pub(crate) mod marker;
