//! The only module with `unsafe` code.

#![expect(unsafe_code, reason = "each use gives its own")]

use memmap2::Mmap;
use std::fs::File;
use std::io;

/// Reading a large file would cost as much again as copying it.
pub fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: the map is read-only, and llgraft never writes to an input: it renames a new file over
    // it. Another process could still change the file meanwhile, which no program can rule out. Then
    // `mapped::check` sees the change and the run fails, or a truncation ends this process with
    // SIGBUS before any rename.
    unsafe { Mmap::map(file) }
}

/// As under `nohup`, or in a shell's background job.
#[cfg(unix)]
pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads the present one.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut present);
        present.sa_sigaction == libc::SIG_IGN
    }
}

// Takes GCC's unwinder from its static library, as a fully static build does, since loading
// `libgcc_s.so` is a few percent of a run on a small file.
// SAFETY: the block declares nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}
