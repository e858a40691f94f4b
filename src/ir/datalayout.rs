//! Parses `target datalayout` strings.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::syntax::Module;
use crate::syntax::text::decimal;
use std::collections::BTreeMap;

/// Widths are in bits and alignments in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DataLayout {
    integers: BTreeMap<u64, u64>,
    floats: BTreeMap<u64, u64>,
    vectors: BTreeMap<u64, u64>,
    /// Width and alignment by address space.
    pointers: BTreeMap<u64, (u64, u64)>,
    pub aggregate_align: u64,
    vectors_follow_elements: bool,
}

impl Default for DataLayout {
    /// What LLVM assumes where a layout is silent.
    fn default() -> Self {
        Self {
            integers: [(1, 1), (8, 1), (16, 2), (32, 4), (64, 4)].into(),
            floats: [(16, 2), (32, 4), (64, 8), (128, 16)].into(),
            vectors: [(64, 8), (128, 16)].into(),
            pointers: [(0, (64, 8))].into(),
            aggregate_align: 1,
            vectors_follow_elements: false,
        }
    }
}

impl DataLayout {
    /// Entries that do not bear on sizes are passed over.
    pub fn parse(text: &[u8]) -> Result<Self> {
        let mut layout = Self::default();
        let Some(entry) =
            text.split(|&byte| byte == b'-').find(|entry| layout.add(entry).is_none())
        else {
            return Ok(layout);
        };
        let message = format!("the datalayout's entry {} is malformed", Quoted(entry));
        Err(Diagnostic::error("malformed-datalayout", message))
    }

    /// The module's own, unless that is missing or empty.
    pub fn of(module: &Module<'_>) -> Result<Option<Self>> {
        let Some(token) = module.datalayout.filter(|token| token.len() > 2) else {
            return Ok(None);
        };
        Self::parse(&module.string(token))
            .map(Some)
            .map_err(|error| module.locate(error.at(token, "here")))
    }

    fn add(&mut self, entry: &[u8]) -> Option<()> {
        let [letter @ (b'i' | b'f' | b'v' | b'a' | b'p'), rest @ ..] = entry else {
            return Some(());
        };
        // LLVM 23's `ve` aligns each vector as its element.
        if entry == b"ve" {
            self.vectors_follow_elements = true;
            return Some(());
        }
        // A pointer's entry may have flag letters before its address space, and a name after it.
        let flags =
            rest.iter().take_while(|byte| *letter == b'p' && byte.is_ascii_alphabetic()).count();
        let mut fields = rest[flags..].split(|&byte| byte == b':');
        let width = |field: &[u8]| decimal(field).filter(|&bits| bits < 1 << 24);
        let align = |field| {
            width(field)
                .filter(|bits| *bits == 0 || *bits >= 8 && bits.is_power_of_two())
                .map(|bits| (bits / 8).max(1))
        };
        let first = fields.next()?;
        let is_named = *letter == b'p' && first.ends_with(b")");
        let number = if is_named { first.split(|&byte| byte == b'(').next()? } else { first };
        let key = if number.is_empty() { 0 } else { width(number)? };
        match letter {
            b'i' => drop(self.integers.insert(key, align(fields.next()?)?)),
            b'f' => drop(self.floats.insert(key, align(fields.next()?)?)),
            b'v' => drop(self.vectors.insert(key, align(fields.next()?)?)),
            b'p' => drop(self.pointers.insert(
                key,
                (width(fields.next()?).filter(|&bits| bits > 0)?, align(fields.next()?)?),
            )),
            _ => self.aggregate_align = align(fields.next()?)?,
        }
        Some(())
    }

    /// A width with no entry takes that of the next wider one, or of the widest.
    pub fn integer_align(&self, bits: u64) -> u64 {
        self.integers
            .range(bits..)
            .next()
            .or(self.integers.last_key_value())
            .map_or(1, |(_, &align)| align)
    }

    pub fn float_align(&self, bits: u64) -> u64 {
        self.floats.get(&bits).copied().unwrap_or(natural_align(bits))
    }

    /// An entry for the width comes first.
    pub fn vector_align(&self, bits: u64, element_align: u64) -> u64 {
        let implied =
            if self.vectors_follow_elements { element_align } else { natural_align(bits) };
        self.vectors.get(&bits).copied().unwrap_or(implied)
    }

    /// Width and alignment. A space with no entry is like space 0.
    pub fn pointer(&self, space: u32) -> (u64, u64) {
        self.pointers.get(&space.into()).or(self.pointers.get(&0)).copied().unwrap_or((64, 8))
    }
}

fn natural_align(bits: u64) -> u64 {
    bits.div_ceil(8).next_power_of_two()
}
