//! `<kernel>_kernel_layout`: the parameter block and the launch bounds. `docs/payloads.md` specifies it.

use super::{DecodeError, value};
use crate::base::name::Name;
use crate::ir::TypeKind;
use crate::kernel::{Argument, Kernel, LaunchBounds, Passing};
use std::fmt::Write;

const MAGIC: [u8; 4] = *b"LLGK";
/// It changes only if an old reader would misread. New fields make the sizes grow instead.
const VERSION: u16 = 1;
const HEADER_SIZE: usize = 88;
const RECORD_SIZE: usize = 40;

const TARGET_ASSUMED: u16 = 1;
const READONLY: u16 = 1;
const NOALIAS: u16 = 2;
const GRID_CONSTANT: u16 = 4;

/// A decoded `<kernel>_kernel_layout`.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct LayoutPayload {
    /// Whether the module had no triple, so that the target was inferred from the kernel's mark.
    target_assumed: bool,
    /// Where the last argument ends in the parameter block.
    block_size: Option<u64>,
    /// The limits on how the kernel may be launched.
    launch_bounds: LaunchBounds,
    /// The arguments.
    args: Vec<LayoutArgument>,
}

/// One argument in a [`LayoutPayload`]. The fields mean what those of [`Argument`] do.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct LayoutArgument {
    /// Its name.
    name: Option<Name>,
    /// The kind of value. One from a later release reads as unknown.
    #[field(copy)]
    kind: TypeKind,
    /// How the IR passes it. A way from a later release reads as `None`.
    #[field(copy)]
    passing: Option<Passing>,
    /// Its offset in the parameter block.
    offset: Option<u64>,
    /// Its size in bytes.
    size: Option<u64>,
    /// The alignment of its place in the block.
    align: Option<u64>,
    /// An integer's width.
    bits: Option<u32>,
    /// A pointer's address space.
    address_space: Option<u32>,
    /// Whether it is marked `readonly` or `readnone`.
    readonly: bool,
    /// Whether it is marked `noalias`.
    noalias: bool,
    /// Whether it is declared a grid constant.
    grid_constant: bool,
}

/// A number that is not known is all ones.
pub(crate) fn encode_layout(kernel: &Kernel) -> Vec<u8> {
    let long = |value: Option<u64>| value.unwrap_or(u64::MAX).to_le_bytes();
    let word = |value: Option<u32>| value.unwrap_or(u32::MAX).to_le_bytes();
    let name_of = |arg: &'_ Argument| arg.name.clone().unwrap_or_default();
    let names_start = HEADER_SIZE + RECORD_SIZE * kernel.args.len();
    let total = names_start
        + kernel.args.iter().map(|arg| name_of(arg).as_bytes().len() + 1).sum::<usize>();

    let mut out = Vec::with_capacity(total);
    out.extend(MAGIC);
    let flags = if kernel.target.assumed { TARGET_ASSUMED } else { 0 };
    out.extend(
        [VERSION, HEADER_SIZE as u16, RECORD_SIZE as u16, flags]
            .map(u16::to_le_bytes)
            .as_flattened(),
    );
    out.extend([total as u32, kernel.args.len() as u32, 0].map(u32::to_le_bytes).as_flattened());
    out.extend(long(kernel.block_size));
    let bounds = &kernel.launch_bounds;
    out.extend([bounds.max_threads, bounds.min_threads].map(word).as_flattened());
    for dims in [bounds.max_dims, bounds.required_dims, bounds.cluster_dims] {
        out.extend(dims.unwrap_or([u32::MAX; 3]).map(u32::to_le_bytes).as_flattened());
    }
    out.extend(
        [bounds.min_blocks, bounds.max_registers, bounds.max_cluster_rank].map(word).as_flattened(),
    );

    let mut names = Vec::new();
    for arg in &kernel.args {
        out.extend([arg.offset, arg.size, arg.align].map(long).as_flattened());
        out.extend([arg.kind as u8, arg.passing as u8]);
        let flags =
            [(arg.readonly, READONLY), (arg.noalias, NOALIAS), (arg.grid_constant, GRID_CONSTANT)];
        out.extend(
            flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).sum::<u16>().to_le_bytes(),
        );
        out.extend(word(if arg.kind == TypeKind::Integer {
            arg.value_type.bits
        } else {
            arg.value_type.address_space
        }));
        let name = name_of(arg);
        out.extend(
            [(names_start + names.len()) as u32, name.as_bytes().len() as u32]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        names.extend([name.as_bytes(), b"\0"].concat());
    }
    out.extend(names);
    out
}

/// A header or a record, whose length has been checked by its type.
struct Fields<'a, const SIZE: usize>(&'a [u8; SIZE]);

impl<const SIZE: usize> Fields<'_, SIZE> {
    fn number(&self, at: usize, length: usize) -> u64 {
        self.0[at..at + length].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    fn word(&self, at: usize) -> Option<u32> {
        Some(self.number(at, 4) as u32).filter(|&word| word != u32::MAX)
    }

    fn long(&self, at: usize) -> Option<u64> {
        Some(self.number(at, 8)).filter(|&long| long != u64::MAX)
    }

    fn dims(&self, at: usize) -> Option<[u32; 3]> {
        Some([self.word(at)?, self.number(at + 4, 4) as u32, self.number(at + 8, 4) as u32])
    }
}

impl LayoutPayload {
    /// Bytes after the payload's own length are ignored.
    ///
    /// # Errors
    /// If the payload is damaged, or of a version that this release cannot read.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let damaged = |what: &str| DecodeError::new(format!("the layout payload {what}"));
        if !bytes.starts_with(&MAGIC) {
            return Err(damaged("does not start with `LLGK`"));
        }
        let header =
            Fields::<HEADER_SIZE>(bytes.first_chunk().ok_or_else(|| damaged("is cut short"))?);
        let [version, header_size, record_size, flags] =
            [4, 6, 8, 10].map(|at| header.number(at, 2) as usize);
        if version != usize::from(VERSION) {
            return Err(damaged(&format!("has version {version}, which needs a newer llgraft")));
        }
        let bytes =
            bytes.get(..header.number(12, 4) as usize).ok_or_else(|| damaged("is cut short"))?;
        let length = record_size.checked_mul(header.number(16, 4) as usize);
        let records = length.and_then(|length| bytes.get(header_size..)?.get(..length));
        let records = records
            .filter(|_| header_size >= HEADER_SIZE && record_size >= RECORD_SIZE)
            .ok_or_else(|| damaged("has sizes that do not fit"))?;
        // Names do not overlap, so a small payload cannot ask for much memory.
        let mut budget = bytes.len();
        let args = records.chunks_exact(record_size).map(|record| {
            LayoutArgument::decode(&Fields(record.first_chunk()?), bytes, &mut budget)
        });
        Ok(Self {
            target_assumed: flags as u16 & TARGET_ASSUMED != 0,
            block_size: header.long(24),
            launch_bounds: LaunchBounds {
                max_threads: header.word(32),
                min_threads: header.word(36),
                max_dims: header.dims(40),
                required_dims: header.dims(52),
                cluster_dims: header.dims(64),
                min_blocks: header.word(76),
                max_registers: header.word(80),
                max_cluster_rank: header.word(84),
            },
            args: args.collect::<Option<_>>().ok_or_else(|| damaged("has a name out of bounds"))?,
        })
    }

    /// A launch's arguments for a log line, such as `n=7, a=0.5, x=0x1000`.
    ///
    /// `values` holds each argument's little-endian bytes. One that is missing or too short is
    /// shown as `?`, and an aggregate as its first bytes.
    pub fn format_launch(&self, values: &[&[u8]]) -> String {
        let mut line = String::new();
        for (index, arg) in self.args.iter().enumerate() {
            let bytes =
                values.get(index).and_then(|bytes| bytes.get(..usize::try_from(arg.size?).ok()?));
            let value = bytes.and_then(|bytes| match arg.kind {
                TypeKind::Integer => value::integer(bytes, arg.bits?),
                TypeKind::Pointer | TypeKind::Target => value::hexadecimal(bytes),
                TypeKind::Half => value::half(bytes),
                TypeKind::Bfloat => value::float(&[0, 0, *bytes.first()?, *bytes.get(1)?]),
                TypeKind::Float => value::float(bytes),
                TypeKind::Double => value::double(bytes),
                _ => Some(value::dump(bytes)),
            });
            let name = arg.name.as_ref().map_or_else(|| format!("#{index}"), Name::to_string);
            let _ = write!(
                line,
                "{}{name}={}",
                if index == 0 { "" } else { ", " },
                value.as_deref().unwrap_or("?")
            );
        }
        line
    }

    /// As [`format_launch`](Self::format_launch), from a packed parameter block.
    pub fn format_block(&self, block: &[u8]) -> String {
        let value = |arg: &LayoutArgument| block.get(usize::try_from(arg.offset?).ok()?..);
        self.format_launch(
            &self.args.iter().map(|arg| value(arg).unwrap_or_default()).collect::<Vec<_>>(),
        )
    }
}

impl LayoutArgument {
    fn decode(
        record: &Fields<'_, RECORD_SIZE>,
        payload: &[u8],
        name_budget: &mut usize,
    ) -> Option<Self> {
        let kind =
            TypeKind::ALL.get(usize::from(record.0[24])).copied().unwrap_or(TypeKind::Unknown);
        let flags = record.number(26, 2) as u16;
        let length = record.number(36, 4) as usize;
        let (name, [0, ..]) =
            payload.get(record.number(32, 4) as usize..)?.split_at_checked(length)?
        else {
            return None;
        };
        *name_budget = name_budget.checked_sub(length)?;
        Some(Self {
            name: (!name.is_empty()).then(|| name.into()),
            kind,
            passing: Passing::ALL.get(usize::from(record.0[25])).copied(),
            offset: record.long(0),
            size: record.long(8),
            align: record.long(16),
            bits: record.word(28).filter(|_| kind == TypeKind::Integer),
            address_space: record.word(28).filter(|_| kind == TypeKind::Pointer),
            readonly: flags & READONLY != 0,
            noalias: flags & NOALIAS != 0,
            grid_constant: flags & GRID_CONSTANT != 0,
        })
    }
}
