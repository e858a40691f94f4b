//! `<kernel>_kernel_abi_hash`: one number for the whole nested layout of the parameter block.
//! `docs/payloads.md` specifies it, and it may never change.

use super::DecodeError;
use crate::Map;
use crate::ir::{TypeKind, ValueType};
use crate::kernel::Kernel;
use std::sync::Arc;

/// A hash of all that the IR says about the layout of a kernel's arguments.
///
/// Names, debug info and the optimisation level play no part in it. It is displayed and
/// serialized as `0x` and 16 digits, since a JSON number cannot hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{_0:#018x}")]
pub struct AbiHash(u64);

impl AbiHash {
    /// Reads the bytes of a `<kernel>_kernel_abi_hash`.
    ///
    /// # Errors
    /// If there are not eight of them.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let wrong_size = |_| DecodeError::new(format!("it has {} bytes, not 8", bytes.len()));
        bytes.try_into().map(|bytes| Self(u64::from_le_bytes(bytes))).map_err(wrong_size)
    }

    /// The number that bindings hold as `<kernel>_abi_hash`.
    pub fn value(self) -> u64 {
        self.0
    }

    pub(crate) fn encode(self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for AbiHash {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Kernel {
    /// The hash that [`Emit::AbiHash`](crate::Emit::AbiHash) embeds.
    pub fn abi_hash(&self) -> AbiHash {
        AbiHasher::default().kernel(self)
    }
}

/// Hashes each type once, however many fields and kernels share it.
#[derive(Default)]
pub(crate) struct AbiHasher {
    /// Each type is held, so that no other can come to have its address.
    known: Map<*const ValueType, (Arc<ValueType>, u64)>,
}

impl AbiHasher {
    pub fn kernel(&mut self, kernel: &Kernel) -> AbiHash {
        let mut words = vec![word(kernel.block_size), kernel.args.len() as u64];
        for arg in &kernel.args {
            words.extend([word(arg.offset), self.value_type(&arg.value_type)]);
        }
        AbiHash(of_words(&words))
    }

    fn value_type(&mut self, ty: &Arc<ValueType>) -> u64 {
        if let Some(&(_, hash)) = self.known.get(&Arc::as_ptr(ty)) {
            return hash;
        }
        let mut words = vec![ty.kind as u64, word(ty.size)];
        match (ty.kind, &ty.element) {
            _ if ty.size.is_none() => {}
            (TypeKind::Integer, _) => words.push(word(ty.bits.map(u64::from))),
            // A host passes a generic and a global address alike.
            (TypeKind::Pointer, _) => {
                words.push(ty.address_space.filter(|&space| space != 1).map_or(0, u64::from));
            }
            (_, Some(element)) => words.extend([word(ty.count), self.value_type(element)]),
            _ => {
                for field in &ty.fields {
                    words.extend([field.offset, self.value_type(&field.value_type)]);
                }
            }
        }
        let hash = of_words(&words);
        self.known.insert(Arc::as_ptr(ty), (ty.clone(), hash));
        hash
    }
}

fn word(number: Option<u64>) -> u64 {
    number.unwrap_or(u64::MAX)
}

fn of_words(words: &[u64]) -> u64 {
    fnv1a(words.iter().flat_map(|word| word.to_le_bytes()))
}

/// The 64-bit FNV-1a hash, which is the same in every release and on every machine.
pub(crate) fn fnv1a(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}
