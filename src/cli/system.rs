//! The only module with `unsafe` code.

#![expect(unsafe_code, reason = "each use gives its own")]

use memmap2::Mmap;
use std::fs::File;
use std::io;

/// Reading a large file would cost as much again as copying it.
pub fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: the map is read-only, and llgraft never writes to an input: it renames a new file over
    // it. Another process could still change the file meanwhile, which no program can rule out. Then
    // `Replacement` sees the change and writes nothing, or a truncation ends this process with
    // SIGBUS before any rename.
    unsafe { Mmap::map(file) }
}

// Takes GCC's unwinder from its static library, as a fully static build does, since loading
// `libgcc_s.so` is a few percent of a run on a small file.
// SAFETY: the block declares nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static")]
unsafe extern "C" {}
