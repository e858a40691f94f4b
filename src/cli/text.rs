//! What a command writes, to a file or to standard output.

use llgraft::Rewrite;
use std::fs::File;
use std::io::{self, Write};

pub trait Text {
    fn size(&self) -> usize;
    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()>;
}

impl<R> Text for Rewrite<'_, R> {
    fn size(&self) -> usize {
        Rewrite::size(self)
    }

    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        Rewrite::write_to(self, writer)
    }
}

impl Text for &[u8] {
    fn size(&self) -> usize {
        self.len()
    }

    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(self)
    }
}

/// Allocating a large file's blocks at once makes writing it faster. Failure costs only that.
#[cfg(target_os = "linux")]
pub fn reserve(file: &File, size: usize) {
    if size >= 1 << 20
        && let Ok(start) = rustix::fs::tell(file)
    {
        let _ =
            rustix::fs::fallocate(file, rustix::fs::FallocateFlags::KEEP_SIZE, start, size as u64);
    }
}

#[cfg(not(target_os = "linux"))]
pub fn reserve(_file: &File, _size: usize) {}
