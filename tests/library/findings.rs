//! Inputs on which a fuzz target once failed.
