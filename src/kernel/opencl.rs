//! OpenCL: `!opencl.kernels`, and the attachments that replaced it.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::span::Span;
use crate::base::words::named;
use crate::syntax::{self, Attributes, FloatType, Text, Tuple, Type, TypeForm};

/// What a kernel's OpenCL metadata says. What it leaves out is `None`.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct OpenCl {
    /// The arguments as the source declares them.
    pub(crate) args: Vec<OpenClArgument>,
    /// `reqd_work_group_size`
    #[field(copy)]
    pub(crate) reqd_work_group_size: Option<[u32; 3]>,
    /// `work_group_size_hint`
    #[field(copy)]
    pub(crate) work_group_size_hint: Option<[u32; 3]>,
    /// The type in `vec_type_hint`, such as `uint4`.
    pub(crate) vec_type_hint: Option<String>,
    /// `intel_reqd_sub_group_size`
    pub(crate) sub_group_size: Option<u32>,
    /// The attributes as `CL_KERNEL_ATTRIBUTES` gives them. The IR does not keep their order.
    pub(crate) attributes: String,
}

/// One argument of an OpenCL kernel.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct OpenClArgument {
    /// Its name, which clang records only under `-cl-kernel-arg-info`.
    pub(crate) name: Option<Name>,
    /// Its type, with typedefs and without qualifiers.
    pub(crate) type_name: Option<Name>,
    /// Its type with typedefs resolved.
    pub(crate) base_type: Option<Name>,
    /// The memory that it points to.
    #[field(copy)]
    pub(crate) address_qualifier: Option<AddressQualifier>,
    /// How an image or a pipe may be used.
    #[field(copy)]
    pub(crate) access_qualifier: Option<AccessQualifier>,
    /// Words among `const`, `restrict`, `volatile` and `pipe`.
    pub(crate) type_qualifiers: Option<Vec<Name>>,
}

impl OpenClArgument {
    pub(crate) const UNDESCRIBED: Self = Self {
        name: None,
        type_name: None,
        base_type: None,
        address_qualifier: None,
        access_qualifier: None,
        type_qualifiers: None,
    };
}

named! {
    /// OpenCL's address qualifiers.
    pub enum AddressQualifier {
        /// `private`: any argument that is not a pointer, an image or a pipe.
        Private = "private",
        /// `global`
        Global = "global",
        /// `constant`
        Constant = "constant",
        /// `local`
        Local = "local",
    }
}

named! {
    /// OpenCL's access qualifiers.
    pub enum AccessQualifier {
        /// The argument is not an image or a pipe.
        None = "none",
        /// `read_write`
        ReadWrite = "read_write",
        /// `write_only`
        WriteOnly = "write_only",
        /// `read_only`
        ReadOnly = "read_only",
    }
}

pub(crate) const ARGUMENT_KEYS: [&str; 6] = [
    "kernel_arg_addr_space",
    "kernel_arg_access_qual",
    "kernel_arg_type",
    "kernel_arg_base_type",
    "kernel_arg_type_qual",
    "kernel_arg_name",
];
const ATTRIBUTE_KEYS: [&str; 4] =
    ["reqd_work_group_size", "work_group_size_hint", "vec_type_hint", "intel_reqd_sub_group_size"];

/// One kernel's lists by key, from both forms.
pub(crate) struct Metadata<'m>(Map<Text<'m>, List<'m>>);

pub(crate) struct List<'m> {
    pub values: Vec<syntax::Metadata<'m>>,
    pub span: Span,
}

impl<'m> Metadata<'m> {
    pub(super) fn read(legacy: &[Tuple<'m>], attributes: &Attributes<'m>) -> Result<Self> {
        let is_known = |key: &[u8]| {
            ARGUMENT_KEYS.iter().chain(&ATTRIBUTE_KEYS).any(|known| known.as_bytes() == key)
        };
        let mut lists = Map::default();
        for operand in legacy.iter().flat_map(|node| &node.operands[1..]) {
            if let Some(Tuple { node, mut operands }) = operand.tuple()?
                && let Some(key) =
                    operands.first().and_then(|key| key.string()).filter(|key| is_known(key))
            {
                lists.insert(key, List { values: operands.split_off(1), span: node.group });
            }
        }
        for attachment in attributes.attachments().iter().filter(|each| is_known(&each.name())) {
            if let Some(Tuple { node, operands }) = attachment.node()?.tuple()? {
                lists.insert(attachment.name(), List { values: operands, span: node.group });
            }
        }
        Ok(Self(lists))
    }

    pub fn get(&self, key: &str) -> Option<&List<'m>> {
        self.0.iter().find(|(own, _)| **own == key).map(|(_, list)| list)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn value(&self, key: &str, index: usize) -> Option<&syntax::Metadata<'m>> {
        self.get(key)?.values.get(index)
    }

    pub(super) fn facts(&self, parameter_count: usize) -> OpenCl {
        let number = |key, index| u32::try_from(self.value(key, index)?.unsigned()?).ok();
        let dims = |key| {
            let axis = |index| {
                if self.value(key, index).is_some() || index == 0 {
                    number(key, index)
                } else {
                    Some(1)
                }
            };
            Some([axis(0)?, axis(1)?, axis(2)?])
        };
        let count = ARGUMENT_KEYS
            .iter()
            .find_map(|key| self.get(key))
            .map_or(parameter_count, |list| list.values.len());
        let mut facts = OpenCl {
            args: (0..count).map(|index| self.argument(index)).collect(),
            reqd_work_group_size: dims("reqd_work_group_size"),
            work_group_size_hint: dims("work_group_size_hint"),
            vec_type_hint: self.value("vec_type_hint", 0).and_then(|hint| {
                hinted_type(hint.value()?.ty()?, number("vec_type_hint", 1) != Some(0))
            }),
            sub_group_size: number("intel_reqd_sub_group_size", 0),
            attributes: String::new(),
        };
        facts.attributes = facts.each_attribute().collect::<Vec<_>>().join(" ");
        facts
    }

    fn argument(&self, index: usize) -> OpenClArgument {
        let string = |key| self.value(key, index)?.string();
        let name = |key| string(key).map(|text| Name::from(&*text));
        let space = self.value("kernel_arg_addr_space", index).and_then(|space| space.unsigned());

        OpenClArgument {
            name: name("kernel_arg_name").filter(|name| !name.as_bytes().is_empty()),
            type_name: name("kernel_arg_type"),
            base_type: name("kernel_arg_base_type"),
            // These numbers are the same on every target.
            address_qualifier: space
                .and_then(|space| AddressQualifier::ALL.get(usize::try_from(space).ok()?).copied()),
            access_qualifier: string("kernel_arg_access_qual")
                .and_then(|word| AccessQualifier::from_word(&word)),
            type_qualifiers: string("kernel_arg_type_qual").map(|words| {
                words
                    .split(u8::is_ascii_whitespace)
                    .filter(|word| !word.is_empty())
                    .map(Name::from)
                    .collect()
            }),
        }
    }
}

impl OpenCl {
    /// Each attribute as it stands inside `__attribute__((...))`.
    pub(crate) fn each_attribute(&self) -> impl Iterator<Item = String> {
        let dims = |dims: Option<[u32; 3]>| dims.map(|[x, y, z]| format!("{x},{y},{z}"));
        let values = [
            dims(self.reqd_work_group_size),
            dims(self.work_group_size_hint),
            self.vec_type_hint.clone(),
            self.sub_group_size.map(|size| size.to_string()),
        ];
        ATTRIBUTE_KEYS
            .into_iter()
            .zip(values)
            .filter_map(|(key, value)| Some(format!("{key}({})", value?)))
    }
}

fn hinted_type(ty: Type<'_>, is_signed: bool) -> Option<String> {
    let (lane, lanes) = match ty.form().ok()? {
        TypeForm::Vector { length, element, is_scalable: false } => {
            (element.form().ok()?, length.to_string())
        }
        scalar => (scalar, String::new()),
    };
    let (name, is_integer) = match lane {
        TypeForm::Integer(8) => ("char", true),
        TypeForm::Integer(16) => ("short", true),
        TypeForm::Integer(32) => ("int", true),
        TypeForm::Integer(64) => ("long", true),
        TypeForm::Float(float @ (FloatType::Half | FloatType::Float | FloatType::Double)) => {
            (float.as_str(), false)
        }
        _ => return None,
    };
    Some(format!("{}{name}{lanes}", if is_integer && !is_signed { "u" } else { "" }))
}
