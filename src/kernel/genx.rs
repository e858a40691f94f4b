//! Intel GenX: `!genx.kernels`, `!genx.kernel.internal`, and the `"VC..."` attributes before them.

use super::genx_types;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::base::words::named;
use crate::syntax::{Attributes, Function, Metadata, Parameter, Tuple, text};

pub(crate) const GENX_INTERNAL: &str = "genx.kernel.internal";

/// Positions in a node of `!genx.kernels`.
pub(crate) mod external {
    pub const NAME: usize = 1;
    pub const KINDS: usize = 2;
    pub const SLM_SIZE: usize = 3;
    pub const OFFSETS: usize = 4;
    pub const IO_KINDS: usize = 5;
    pub const DESCRIPTORS: usize = 6;
    pub const NAMED_BARRIERS: usize = 7;
}

/// Positions in a node of `!genx.kernel.internal`.
pub(crate) mod internal {
    pub const OFFSETS_IN_ARGS: usize = 1;
    pub const INDEXES: usize = 2;
    pub const LINEARIZATION: usize = 3;
    pub const BINDING_TABLE_INDEXES: usize = 4;
}

/// What a kernel's GenX metadata says. What it leaves out is `None`.
///
/// Without `"VCArgumentKind"`, an argument's kind and descriptor follow from its type, as for the SPIR-V adaptor. An image
/// or a buffer surface is kind 2 with a descriptor such as `image2d_t read_only`, a sampler is kind 1 and `sampler_t`, and
/// any other global or constant pointer is `svmptr_t`. Numbers that Intel does not define are kept as they are.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Genx {
    /// The name that the runtime uses, which may differ from the symbol.
    name: Option<Name>,
    /// Bytes of shared local memory.
    slm_size: Option<u32>,
    /// The number of named barriers.
    named_barrier_count: Option<u32>,
    /// Whether the facts come from `"VC..."` attributes, as before the SPIR-V adaptor has run.
    from_attributes: bool,
    /// Whether it has a node in `!genx.kernel.internal`.
    has_internal_node: bool,
    /// One for each kind, or for each IR parameter if those are more.
    args: Vec<GenxArgument>,
}

/// One argument of a GenX kernel. Numbers that Intel does not define are kept as they are.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct GenxArgument {
    /// The raw kind.
    kind: Option<u32>,
    /// The kind's low three bits.
    #[field(copy)]
    category: Option<GenxCategory>,
    /// The kind's other bits: 0 for an ordinary argument.
    implicit_id: Option<u32>,
    /// What that id stands for, such as `private_base`, if it is a known one.
    implicit: Option<&'static str>,
    /// Its byte offset in the payload; -1 if it is not an input.
    offset: Option<i32>,
    /// 0 normal, 1 input, 2 output, 3 both, 4 fixed.
    io_kind: Option<u32>,
    /// Its type descriptor, such as `buffer_t read_only`.
    type_descriptor: Name,
    /// Its index as the runtime sees it.
    index: Option<u32>,
    /// Its byte offset in the `byval` argument that it is a piece of.
    offset_in_arg: Option<u32>,
    /// Its binding table index: -1 for none, 255 for stateless.
    binding_table_index: Option<i32>,
    /// The pieces that this `byval` argument was split into.
    linearization: Vec<GenxPiece>,
}

named! {
    /// The category in a GenX argument's kind.
    pub enum GenxCategory {
        /// 0, or a value that has no meaning of its own.
        General = "general",
        /// 1
        Sampler = "sampler",
        /// 2
        Surface = "surface",
    }
}

/// A scalar parameter that holds part of a `byval` one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct GenxPiece {
    /// The scalar parameter's number, from 0.
    argument: u32,
    /// Its byte offset in the struct.
    offset: u32,
}

impl GenxPiece {
    /// Parameter number `argument` holds the bytes from `offset` on.
    pub fn new(argument: u32, offset: u32) -> Self {
        Self { argument, offset }
    }
}

impl GenxArgument {
    fn of_kind(kind: Option<u32>) -> Self {
        let category = |kind: u32| match kind & 7 {
            1 => GenxCategory::Sampler,
            2 => GenxCategory::Surface,
            _ => GenxCategory::General,
        };
        let implicit_id = kind.map(|kind| kind >> 3);
        Self {
            kind,
            category: kind.map(category),
            implicit_id,
            implicit: implicit_id.and_then(implicit_name),
            offset: None,
            io_kind: None,
            type_descriptor: Name::default(),
            index: None,
            offset_in_arg: None,
            binding_table_index: None,
            linearization: Vec::new(),
        }
    }
}

fn implicit_name(id: u32) -> Option<&'static str> {
    const NAMES: &str = "local_size group_count local_id scoreboard_deltas scoreboard_bti \
        scoreboard_dependency_count local_id_x local_id_y local_id_z group_or_local_size printf_buffer \
        private_base linearized_piece byval_svm implicit_args_buffer pseudo_input assert_buffer \
        indirect_data_buffer scratch_buffer";
    if id == 23 { Some("sync_buffer") } else { NAMES.split(' ').nth(id.checked_sub(1)? as usize) }
}

/// The list at one position of a node; `None` if there is none, or a placeholder such as `i32 0`.
pub(crate) fn list_at<'m>(
    node: Option<&Tuple<'m>>,
    position: usize,
) -> Result<Option<Vec<Metadata<'m>>>> {
    let list =
        node.and_then(|node| node.operands.get(position)).map_or(Ok(None), Metadata::tuple)?;
    Ok(list.map(|list| list.operands))
}

impl Genx {
    pub(super) fn from_nodes(
        node: &Tuple<'_>,
        inner: Option<&Tuple<'_>>,
        parameter_count: usize,
    ) -> Result<Self> {
        let list = |node, position| list_at(node, position).map(Option::unwrap_or_default);
        let unsigned =
            |list: &[Metadata<'_>], index: usize| u32::try_from(list.get(index)?.unsigned()?).ok();
        let signed =
            |list: &[Metadata<'_>], index: usize| i32::try_from(list.get(index)?.integer()?).ok();
        let string =
            |list: &[Metadata<'_>], index: usize| list.get(index)?.string().map(Name::from);
        let [kinds, offsets, io_kinds, descriptors] =
            [external::KINDS, external::OFFSETS, external::IO_KINDS, external::DESCRIPTORS]
                .map(|position| list(Some(node), position));
        let [offsets_in_args, indexes, bindings] =
            [internal::OFFSETS_IN_ARGS, internal::INDEXES, internal::BINDING_TABLE_INDEXES]
                .map(|position| list(inner, position));
        let (kinds, offsets, io_kinds, descriptors) = (kinds?, offsets?, io_kinds?, descriptors?);
        let (offsets_in_args, indexes, bindings) = (offsets_in_args?, indexes?, bindings?);

        let argument = |index| GenxArgument {
            offset: signed(&offsets, index),
            io_kind: if index < io_kinds.len() { unsigned(&io_kinds, index) } else { Some(0) },
            type_descriptor: string(&descriptors, index).unwrap_or_default(),
            index: unsigned(&indexes, index),
            offset_in_arg: unsigned(&offsets_in_args, index),
            binding_table_index: signed(&bindings, index),
            ..GenxArgument::of_kind(unsigned(&kinds, index))
        };
        let mut args: Vec<_> = (0..kinds.len().max(parameter_count)).map(argument).collect();
        for entry in list(inner, internal::LINEARIZATION)? {
            let Some(entry) = entry.tuple()? else { continue };
            let Some(parent) =
                unsigned(&entry.operands, 0).and_then(|parent| args.get_mut(parent as usize))
            else {
                continue;
            };
            for piece in list_at(Some(&entry), 1)?.unwrap_or_default() {
                let piece = piece.tuple()?.map(|piece| piece.operands).unwrap_or_default();
                let numbers = unsigned(&piece, 0).zip(unsigned(&piece, 1));
                parent
                    .linearization
                    .extend(numbers.map(|(argument, offset)| GenxPiece { argument, offset }));
            }
        }
        Ok(Self {
            name: string(&node.operands, external::NAME),
            slm_size: unsigned(&node.operands, external::SLM_SIZE),
            named_barrier_count: unsigned(&node.operands, external::NAMED_BARRIERS),
            from_attributes: false,
            has_internal_node: inner.is_some(),
            args,
        })
    }

    /// As to the adaptor, a missing attribute follows from the type, or else is 0 or empty.
    pub(super) fn from_vc_attributes(
        name: &Name,
        attributes: &Attributes<'_>,
        parameters: &[Parameter<'_>],
    ) -> Result<Self> {
        let number = |attributes: &Attributes<'_>, key| {
            attributes.string(key).map_or(Some(0), |digits| text::decimal(&digits)?.try_into().ok())
        };
        let argument = |parameter: &Parameter<'_>| {
            let attributes = parameter.attributes()?;
            let (kind, descriptor) = match attributes.quoted("VCArgumentKind") {
                Some(_) => (number(&attributes, "VCArgumentKind"), String::new()),
                None => {
                    let is_media_block = attributes.quoted("VCMediaBlockIO").is_some();
                    let (kind, descriptor) = genx_types::implied(parameter.ty(), is_media_block);
                    (Some(kind), descriptor)
                }
            };
            let stated = attributes.string("VCArgumentDesc").map(|text| Name::from(&*text));
            Ok(GenxArgument {
                io_kind: number(&attributes, "VCArgumentIOKind"),
                type_descriptor: stated.unwrap_or_else(|| descriptor.into()),
                ..GenxArgument::of_kind(kind)
            })
        };
        Ok(Self {
            name: Some(name.clone()),
            slm_size: number(attributes, "VCSLMSize"),
            named_barrier_count: number(attributes, "VCNamedBarrierCount"),
            from_attributes: true,
            has_internal_node: false,
            args: parameters.iter().map(argument).collect::<Result<_>>()?,
        })
    }
}

pub(crate) fn not_an_entry(function: Function<'_>) -> Diagnostic {
    let name = Quoted(function.module().text(function.name_span()));
    Diagnostic::warning(
        "genx-not-a-kernel",
        format!("`!genx.kernels` lists {name}, but Intel's compiler will not take it for a kernel"),
    )
    .at(function.name_span(), "neither `dllexport` nor `\"CMGenxMain\"`")
    .with_help("make it `dllexport`, or remove its node from the list")
}
