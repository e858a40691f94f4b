//! The declarations to write, in no language yet.

use super::Language;
use super::identifiers::{Scope, inert};
use crate::Map;
use crate::base::name::Name;
use crate::kernel::nvvm::PORTABLE_ALIGN;
use crate::kernel::{Argument, Kernel};
use crate::target::{TypeKind, ValueType};
use std::sync::Arc;

/// No host compiler need accept a larger type.
const SIZE_LIMIT: u64 = i32::MAX as u64;

pub(super) enum Item {
    /// Starts a kernel's declarations.
    Symbol {
        name: String,
        symbol: Name,
        comment: String,
    },
    Size {
        name: String,
        size: u64,
    },
    Struct {
        name: String,
        comment: String,
        size: u64,
        members: Vec<Member>,
    },
    Alias {
        name: String,
        comment: String,
        size: u64,
        ty: HostType,
    },
    Comment(String),
}

pub(super) struct Member {
    pub name: String,
    pub comment: String,
    pub offset: u64,
    pub size: u64,
    pub ty: HostType,
}

pub(super) struct HostType {
    pub base: Base,
    /// Array lengths, the outermost first.
    pub lengths: Vec<u64>,
}

pub(super) enum Base {
    Signed(u64),
    Unsigned(u64),
    Float,
    Double,
    Struct(String),
}

impl HostType {
    fn bytes(count: u64) -> Self {
        Self { base: Base::Unsigned(8), lengths: vec![count] }
    }
}

pub(super) fn items(kernels: &[Kernel], language: Language) -> Vec<Item> {
    let mut builder = Builder {
        language,
        scope: Scope::new(language),
        stems: Scope::new(language),
        stem: String::new(),
        structs: Map::default(),
        items: Vec::new(),
    };
    kernels.iter().for_each(|kernel| builder.kernel(kernel));
    builder.items
}

struct Builder {
    language: Language,
    scope: Scope,
    /// All of a kernel's names start with one stem, however the stems had to be told apart.
    stems: Scope,
    stem: String,
    /// Types are shared, so one address is one struct.
    structs: Map<*const ValueType, String>,
    items: Vec<Item>,
}

/// A field or an argument at its offset.
struct Slot<'a> {
    name: Vec<u8>,
    offset: u64,
    ty: &'a Arc<ValueType>,
}

impl Builder {
    fn kernel(&mut self, kernel: &Kernel) {
        self.stem = self.stems.claim(kernel.symbol.as_bytes());
        let title = inert(kernel.demangled.as_ref().unwrap_or(&kernel.symbol).as_bytes());
        let target = kernel.target.triple.as_ref().map_or_else(String::new, |triple| {
            format!(
                ", for {}{}",
                inert(triple.as_bytes()),
                if kernel.target.assumed { " (assumed)" } else { "" }
            )
        });
        let name = self.name("symbol");
        self.items.push(Item::Symbol {
            name,
            symbol: kernel.symbol.clone(),
            comment: format!("The kernel `{title}`{target}."),
        });

        let Some(size) = kernel.block_size.filter(|&size| size <= SIZE_LIMIT) else {
            return self.argument_types(kernel);
        };
        let name = self.name("params_size");
        self.items.push(Item::Size { name, size });
        if size == 0 && self.language == Language::C {
            return self.items.push(Item::Comment(
                "Its parameter block is empty, and C has no empty struct.".into(),
            ));
        }
        let slots = kernel.args.iter().enumerate().map(|(index, arg)| Slot {
            name: arg.name.as_ref().map_or_else(
                || format!("arg{index}").into_bytes(),
                |name| name.as_bytes().to_vec(),
            ),
            offset: arg.offset.unwrap_or(0),
            ty: &arg.value_type,
        });
        let members = self.members(slots, size);
        let name = self.name("params");
        self.items.push(Item::Struct {
            name,
            comment: format!("The parameter block of `{title}`."),
            size,
            members,
        });
    }

    fn name(&mut self, part: &str) -> String {
        self.scope.claim(format!("{}_{part}", self.stem).as_bytes())
    }

    fn argument_types(&mut self, kernel: &Kernel) {
        let is_overaligned =
            |arg: &Argument| arg.align > Some(PORTABLE_ALIGN) && arg.size.is_some();
        let reason = match kernel.args.iter().position(|arg| arg.offset.is_none()) {
            _ if !kernel.target.has_parameter_block => {
                "this target passes each argument on its own".into()
            }
            Some(index) if is_overaligned(&kernel.args[index]) => {
                format!("argument {index} is aligned above 16, so offsets depend on the GPU")
            }
            Some(index) => format!("the layout of argument {index} is unknown"),
            None => "it would be too large".into(),
        };
        self.items
            .push(Item::Comment(format!("It has no struct for its parameter block: {reason}.")));
        for (index, arg) in kernel.args.iter().enumerate() {
            let source_name = arg
                .name
                .as_ref()
                .map_or_else(String::new, |name| format!(", `{}`", inert(name.as_bytes())));
            let align = arg.align.map_or_else(String::new, |align| format!(", aligned to {align}"));
            let comment = format!(
                "Argument {index}{source_name}: `{}`{align}.",
                inert(arg.value_type.ir.as_bytes())
            );
            let item = match arg.size.filter(|size| (1..=SIZE_LIMIT).contains(size)) {
                Some(size) => Item::Alias {
                    ty: self.host_type(&arg.value_type),
                    name: self.name(&format!("arg{index}")),
                    comment,
                    size,
                },
                None => {
                    Item::Comment(format!("{comment} It is empty, too large, or of unknown size."))
                }
            };
            self.items.push(item);
        }
    }

    /// Empty slots are left out, as C has no empty members.
    fn members<'a>(&mut self, slots: impl Iterator<Item = Slot<'a>>, size: u64) -> Vec<Member> {
        let (mut scope, mut members, mut end) = (Scope::new(self.language), Vec::new(), 0);
        let padding = |scope: &mut Scope, offset: u64, until: u64| {
            let size = until.checked_sub(offset).filter(|&size| size > 0)?;
            Some(Member {
                name: scope.claim(format!("_pad{offset}").as_bytes()),
                comment: "Padding.".into(),
                offset,
                size,
                ty: HostType::bytes(size),
            })
        };
        for Slot { name, offset, ty } in slots {
            let Some(size) = ty.size.filter(|&size| size > 0) else { continue };
            members.extend(padding(&mut scope, end, offset));
            let comment = format!("`{}`", inert(ty.ir.as_bytes()));
            members.push(Member {
                name: scope.claim_member(&name),
                comment,
                offset,
                size,
                ty: self.host_type(ty),
            });
            end = offset + size;
        }
        members.extend(padding(&mut scope, end, size));
        members
    }

    /// `ty` has a size, and it is not 0.
    fn host_type(&mut self, ty: &Arc<ValueType>) -> HostType {
        let size = ty.size.unwrap_or(1);
        let is_word = matches!(size, 1 | 2 | 4 | 8);
        let base = match (ty.kind, &ty.element) {
            (TypeKind::Float, _) if size == 4 => Base::Float,
            (TypeKind::Double, _) if size == 8 => Base::Double,
            (TypeKind::Integer, _)
                if ty.bits != Some(1)
                    && (is_word || size == 16 && self.language == Language::Rust) =>
            {
                Base::Signed(size * 8)
            }
            (TypeKind::Struct, _) => Base::Struct(self.structure(ty, size)),
            (TypeKind::Array | TypeKind::Vector, Some(element)) => {
                // A vector's padding counts as more lanes. Lanes that are not whole bytes have no host type.
                let fits = |&lane: &u64| {
                    ty.kind == TypeKind::Array
                        || element.bits.map(u64::from) == Some(lane * 8)
                            && size.is_multiple_of(lane)
                };
                let Some(lane) = element.size.filter(fits) else { return HostType::bytes(size) };
                let mut inner = self.host_type(element);
                inner.lengths.insert(0, size / lane);
                return inner;
            }
            _ if is_word => Base::Unsigned(size * 8),
            _ => return HostType::bytes(size),
        };
        HostType { base, lengths: Vec::new() }
    }

    fn structure(&mut self, ty: &Arc<ValueType>, size: u64) -> String {
        if let Some(name) = self.structs.get(&Arc::as_ptr(ty)) {
            return name.clone();
        }
        let slots = ty.fields.iter().enumerate().map(|(index, field)| Slot {
            name: format!("f{index}").into_bytes(),
            offset: field.offset,
            ty: &field.value_type,
        });
        let members = self.members(slots, size);
        let written = ty.ir.as_bytes().strip_prefix(b"%").map(|name| {
            name.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\"")).unwrap_or(name)
        });
        // Either prefix keeps it apart from the host's own types, and from those of other modules.
        let name = written.map_or_else(
            || format!("{}_struct", self.stem).into_bytes(),
            |name| [b"ir_", name].concat(),
        );
        let name = self.scope.claim(&name);
        self.items.push(Item::Struct {
            name: name.clone(),
            comment: format!("`{}`", inert(ty.ir.as_bytes())),
            size,
            members,
        });
        self.structs.insert(Arc::as_ptr(ty), name.clone());
        name
    }
}
