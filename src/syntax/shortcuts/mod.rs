//! Quick ways to read what compilers write. Each gives way to the grammars on any other text, and a test
//! holds the two equal.
//!
//! Each was switched off in turn. The table has these and the other shortcuts, with the command and the
//! input on which that cost most, and how many times the CPU time grew, as the least of 2 to 25 runs.
//! `lint` ran without `invalid-ir`, and `retarget` without verifying. `dense` is the benchmarks' own. The
//! others are 30 to 46 MB of clang's output: `hip` with no debug info, and CUDA and C++ with it.
//!
//! | Shortcut | Command | Input | Without it |
//! |---|---|---|--:|
//! | `lint` reads only the bodies that hold certain words | `lint` | hip | 9.6 |
//! | The group scanner uses the widest vectors, not SSE2 | `inject` | cuda-g | 5.9 |
//! | Runs of nodes | `inject` | cxx-g | 2.9 |
//! | Recipes for instructions with the same outline | `retarget` | hip | 2.1 |
//! | A parameter that is plainly only loaded | `lint` | cuda-g | 2.1 |
//! | Listed nodes that differ in one name | `inject` | dense | 1.7 |
//! | The grammar's answers by row | `lint` | dense | 1.5 |
//! | The start of a body alone | `list` | cuda-g | 1.4 |
//! | Lists of plain ids | `inject` | dense | 1.4 |
//! | Skimming a body | `list` | hip | 1.24 |
//! | Cutting a body by lines | `retarget` | hip | 1.21 |
//! | The lines around one instruction | `lint` | cuda-g | 1.17 |
//! | Runs of like definitions | `inject` | dense | 1.16 |
//! | A new line copied from a like one | `inject` | dense | 1.13 |

pub(super) mod cut_lines;
mod like_attributes;
pub(super) mod like_function;
pub(super) mod listed;
pub(super) mod only_loaded;
pub(super) mod outline;
pub(super) mod rows;
