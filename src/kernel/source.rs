//! A kernel and its arguments in the source's own words. `analysis/source/` reads them.

use super::SourceType;
use super::source_type::Definitions;
use crate::base::name::Name;
use std::sync::Arc;

/// Where a kernel is in its source, and how much is known of its arguments there.
///
/// # Which argument is which
///
/// Compilers do not pass parameters one for one.
///
/// | Case | What llgraft gives |
/// |---|---|
/// | HIP passes a struct of one member as that member; rustc passes a struct as an array of words | The struct |
/// | rustc splits a slice or a pair in two | Each piece, as `s.data_ptr` and `s.length` |
/// | An empty parameter is dropped | Its name, under `dropped` |
/// | OpenMP passes a `float` in an `i64` | The `float`, which is the argument's first 4 bytes |
/// | A struct is passed by its address | A reference to it |
///
/// So llgraft follows each argument through the kernel's first block to the debug record, or the call of
/// `llvm.dbg.*`, that names it. Optimisation deletes some records. Those gaps are filled only if the types fit in
/// exactly one way that keeps the arguments in order.
///
/// Where the match is not certain, the argument keeps the IR's name and type, and `list` says why on a line that starts
/// with `unknown`. Debug info that is malformed is never an error.
///
/// This is tested with clang 14, 15, 19, 22 and 23, and rustc 1.95.
///
/// # What is opaque
///
/// A Rust enum that has fields, a pointer to a member, and a type that holds itself, whose members lie outside it, that is more
/// than 64 deep or that inherits more than 2,048 members. Such a type has a name and a size.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Source {
    /// What in the module says so.
    #[field(copy)]
    pub(crate) origin: SourceOrigin,
    /// The source file, as the compiler was given it.
    pub(crate) file: Option<Name>,
    /// The folder in which `file` is, unless that is absolute or the folder is the current one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) directory: Option<Name>,
    /// The kernel's line in that file.
    pub(crate) line: Option<u32>,
    /// The names of the source's empty parameters for which the IR has no argument.
    pub(crate) dropped: Vec<Name>,
    /// Why some arguments have no [`SourceArgument`], if that is so.
    pub(crate) unmatched: Option<String>,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Definitions::has_none_of_its_own"))]
    pub(crate) definitions: Definitions,
}

/// What a [`Source`] was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SourceOrigin {
    /// The `!DI...` nodes and the debug records.
    DebugInfo,
    /// The `!kernel_arg_*` lists, which do not give the members of a struct.
    OpenclMetadata,
}

/// The parameter of the source that an argument of the IR holds, whole or in part.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SourceArgument {
    /// The parameter's name.
    pub(crate) name: Option<Name>,
    /// The parameter's position in the source, counted from 0.
    pub(crate) index: usize,
    /// The parameter's type. It may be smaller than the argument, whose first bytes it then is.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub(crate) source_type: Arc<SourceType>,
    /// If the compiler split the parameter, the offset in it of the bytes that this argument holds.
    pub(crate) piece_offset: Option<u64>,
}

impl SourceArgument {
    /// If the compiler split the parameter and this argument, of `size` bytes, is exactly one of
    /// its members: the path of that member, such as `.length`, and its type.
    pub fn piece(&self, size: u64) -> Option<(Name, &Arc<SourceType>)> {
        let (mut path, mut ty, mut offset) = (Vec::new(), &self.source_type, self.piece_offset?);
        while offset != 0 || ty.size != Some(size) {
            let member = ty.members.iter().find(|member| {
                let room = member.source_type.size.unwrap_or(0);
                member.bit_field.is_none()
                    && offset.checked_sub(member.offset).is_some_and(|within| within < room)
            })?;
            if let Some(name) = &member.name {
                path.push(b'.');
                path.extend(name.as_bytes());
            }
            (ty, offset) = (&member.source_type, offset - member.offset);
        }
        Some((path[..].into(), ty))
    }
}
