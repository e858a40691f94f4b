//! The declarations of each kernel.

use super::identifiers::{Scope, inert, wanted, words};
use super::items::{HostType, Item, Member, Record};
use super::{Bindings, Language, Names};
use crate::base::name::Name;
use crate::format::AbiHasher;
use crate::kernel::nvvm::PORTABLE_ALIGN;
use crate::kernel::title::{OpenmpName, without_signature};
use crate::kernel::{Argument, Enumerator, Kernel, SourceKind, SourceType, Target};
use crate::{Map, Set};
use indexmap::map::Entry;
use std::sync::Arc;

/// No host compiler need accept a larger type.
const SIZE_LIMIT: u64 = i32::MAX as u64;

/// Its symbol, its block and that block's size.
const NAMES_OF_A_KERNEL: usize = 3;

/// Made one kernel at a time, as they take more memory than their text.
pub(super) fn items<'a>(
    mut kernels: Vec<&'a Kernel>,
    settings: &'a Bindings,
) -> impl Iterator<Item = Item> {
    let mut stems = Vec::new();
    if settings.names == Names::Source {
        // So that nothing depends on the order in which the compiler met them.
        kernels.sort_by_cached_key(|kernel| (title(kernel), &kernel.symbol));
        stems = source_stems(&kernels);
    }
    let mut builder = Builder::new(settings, kernels.len());
    // Under one stem, kernels that are the same have the same members. Its items are not written.
    let mut probe = Builder::new(settings, 0);
    // For each symbol that several kernels have, the stem of each distinct kernel.
    let mut written: Map<_, Map<_, String>> =
        repeated_symbols(&kernels).map(|symbol| (symbol, Map::default())).collect();
    kernels.into_iter().enumerate().flat_map(move |(index, kernel)| {
        let stem = stems.get(index).map_or(kernel.symbol.as_bytes(), Vec::as_slice);
        if let Some(namesakes) = written.get_mut(&kernel.symbol) {
            let is_first = namesakes.is_empty();
            let key =
                (&kernel.target.triple, probe.hasher.kernel(kernel), probe.members(kernel, "k"));
            probe.items.clear();
            match namesakes.entry(key) {
                // A repeat, as of a template, may still bring enums with other values.
                Entry::Occupied(earlier) => drop(builder.members(kernel, earlier.get())),
                Entry::Vacant(free) => {
                    builder.kernel(kernel, stem, is_first);
                    free.insert(builder.stem.clone());
                }
            }
        } else {
            builder.kernel(kernel, stem, true);
        }
        std::mem::take(&mut builder.items)
    })
}

fn repeated_symbols<'a>(kernels: &[&'a Kernel]) -> impl Iterator<Item = &'a Name> {
    let mut seen = Set::with_capacity_and_hasher(kernels.len(), Default::default());
    kernels.iter().map(|kernel| &kernel.symbol).filter(move |&symbol| !seen.insert(symbol))
}

/// The name of a kernel in its source, as an identifier.
fn title(kernel: &Kernel) -> Vec<u8> {
    match (&kernel.demangled, OpenmpName::parse(kernel.symbol.as_bytes())) {
        (Some(demangled), _) => words(without_signature(demangled.as_bytes())),
        (None, Some(region)) => region.title(),
        (None, None) => kernel.symbol.as_bytes().to_vec(),
    }
}

/// Overloads, which are neighbours in `kernels`, are told apart by their parameters.
fn source_stems(kernels: &[&Kernel]) -> Vec<Vec<u8>> {
    let titled: Vec<_> = kernels.iter().map(|&kernel| (title(kernel), kernel)).collect();
    let mut stems = Vec::new();
    for namesakes in titled.chunk_by(|a, b| a.0 == b.0) {
        let is_overloaded = namesakes.windows(2).any(|two| two[0].1.symbol != two[1].1.symbol);
        stems.extend(namesakes.iter().map(|(title, kernel)| match &kernel.demangled {
            Some(full) if is_overloaded => {
                words(full.as_bytes().strip_prefix(b"void ").unwrap_or(full.as_bytes()))
            }
            _ => title.clone(),
        }));
    }
    stems
}

pub(super) struct Builder<'a> {
    pub settings: &'a Bindings,
    globals: Scope<'a>,
    /// All of a kernel's names start with one stem, however the stems had to be told apart.
    stems: Scope<'a>,
    pub stem: String,
    /// That of the present kernel. Its address stands for the module.
    target: Option<&'a Arc<Target>>,
    /// Types are shared, so one address is one struct.
    pub by_address: Map<*const (), HostType>,
    /// Each record as it was asked for, with the name that it got and the module that asked.
    by_contents: Map<Record, (String, Option<&'a Arc<Target>>)>,
    /// The enums that were written, with the names that they asked for.
    pub enums: Set<(Vec<u8>, Arc<[Enumerator]>)>,
    hasher: AbiHasher,
    pub items: Vec<Item>,
}

impl<'a> Builder<'a> {
    fn new(settings: &'a Bindings, kernels: usize) -> Self {
        Self {
            settings,
            globals: Scope::global(settings, kernels * NAMES_OF_A_KERNEL),
            stems: Scope::with_room(settings, kernels),
            stem: String::new(),
            target: None,
            by_address: Map::default(),
            by_contents: Map::default(),
            enums: Set::default(),
            hasher: AbiHasher::default(),
            items: Vec::new(),
        }
    }

    /// `is_first` of those with its symbol.
    fn kernel(&mut self, kernel: &'a Kernel, stem: &[u8], is_first: bool) {
        self.target = Some(&kernel.target);
        self.stem = self.stems.claim(stem);

        let title = inert(kernel.demangled.as_ref().unwrap_or(&kernel.symbol).as_bytes());
        let target = kernel.target.triple.as_ref().map_or_else(String::new, |triple| {
            let assumed = if kernel.target.assumed { " (assumed)" } else { "" };
            format!(", for {}{assumed}", inert(triple.as_bytes()))
        });
        let other = if is_first { "" } else { " An earlier module has another of this name." };
        let name = self.name("symbol");
        self.items.push(Item::Symbol {
            name,
            symbol: kernel.symbol.clone(),
            comment: format!("The kernel `{title}`{target}.{other}"),
        });
        if self.settings.has_abi_hash() {
            let (name, hash) = (self.name("abi_hash"), self.hasher.kernel(kernel));
            self.items.push(Item::Hash { name, hash });
        }
        if let Some(reason) = kernel.source.as_ref().and_then(|source| source.unmatched.as_ref())
            && self.settings.names == Names::Source
        {
            let reason = inert(reason.as_bytes());
            self.items.push(Item::Comment(format!("Some arguments are the IR's: {reason}.")));
        }
        match kernel.block_size.filter(|&size| size <= SIZE_LIMIT) {
            Some(size) => self.block(kernel, size, &title),
            None => self.argument_types(kernel),
        }
    }

    fn members(&mut self, kernel: &'a Kernel, stem: &str) -> Vec<Option<Member>> {
        (self.target, self.stem) = (Some(&kernel.target), stem.into());
        kernel.args.iter().enumerate().map(|(index, arg)| self.argument(arg, index)).collect()
    }

    fn block(&mut self, kernel: &Kernel, size: u64, title: &str) {
        let name = self.name("params_size");
        self.items.push(Item::Size { name, size });
        if size == 0 && self.settings.language == Language::C {
            let comment = "Its parameter block is empty, and C has no empty struct.";
            return self.items.push(Item::Comment(comment.into()));
        }
        let (mut members, mut index) = (Vec::new(), 0);
        while let Some(arg) = kernel.args.get(index) {
            let (member, count) = match self.rejoined(kernel, index) {
                Some((member, pieces)) => (Some(member), pieces),
                None => (self.argument(arg, index), 1),
            };
            members.extend(member);
            index += count;
        }
        let members = self.named_and_padded(members, size);
        let name = self.name("params");
        let comment = format!("The parameter block of `{title}`.");
        let is_shared = name.starts_with("ir_");
        self.items.push(Item::Record(Record {
            name,
            comment,
            size,
            is_union: false,
            is_shared,
            members,
        }));
    }

    /// The parameter that was split into the arguments from `first` on, and their number, if they
    /// lie in the block as its members lie in it.
    fn rejoined(&mut self, kernel: &Kernel, first: usize) -> Option<(Member, usize)> {
        let (source, offset) = (kernel.args[first].source.as_ref()?, kernel.args[first].offset?);
        if self.settings.names == Names::Ir || source.piece_offset != Some(0) {
            return None;
        }
        let is_in_place = |arg: &&Argument| {
            let piece = arg.source.as_ref().filter(|piece| piece.index == source.index);
            piece.and_then(|piece| piece.piece_offset?.checked_add(offset)) == arg.offset
        };
        let count = kernel.args[first..].iter().take_while(is_in_place).count();
        let next = kernel.args.get(first + count);
        let has_more =
            next.and_then(|arg| arg.source.as_ref()).is_some_and(|next| next.index == source.index);
        let room = next.map_or(kernel.block_size, |arg| arg.offset)? - offset;
        if has_more || source.source_type.size? > room || !source.source_type.is_record() {
            return None;
        }
        let name = source.name.as_ref()?.as_bytes();
        Some((self.source_argument(name, offset, &source.source_type)?, count))
    }

    /// A member that has yet to get a legal name. An empty argument has none.
    fn argument(&mut self, arg: &Argument, index: usize) -> Option<Member> {
        let size = arg.size.filter(|size| (1..=SIZE_LIMIT).contains(size))?;
        let offset = arg.offset.unwrap_or(0);
        let source = arg.source.as_ref().filter(|_| self.settings.names == Names::Source);
        let name = source.and_then(|source| source.name.as_ref()).or(arg.name.as_ref());
        let mut name =
            name.map_or_else(|| format!("arg{index}").into(), |name| name.as_bytes().to_vec());
        let source_type =
            source.and_then(|source| match (source.piece_offset, source.piece(size)) {
                (None, _) => Some(&source.source_type),
                (Some(_), Some((path, ty))) => {
                    name.extend(path.as_bytes());
                    Some(ty)
                }
                (Some(offset), None) => {
                    name.extend(format!("_at{offset}").bytes());
                    None
                }
            });
        let comment = match source_type {
            Some(ty) if ty.kind != SourceKind::Opaque => {
                return self.source_argument(&name, offset, ty);
            }
            Some(ty) => format!("`{}`", inert(ty.spelling.as_bytes())),
            None => self.ir_comment(&arg.value_type),
        };
        let ty = self.ir_type(&arg.value_type, &self.hint(&name));
        Some(Member::new(wanted(&name), comment, offset, size, ty))
    }

    fn source_argument(&mut self, name: &[u8], offset: u64, ty: &SourceType) -> Option<Member> {
        self.source_member(name, offset, ty, &self.hint(name))
    }

    /// The name for a type that has none, in the argument `name`.
    fn hint(&self, name: &[u8]) -> Vec<u8> {
        [self.stem.as_bytes(), b"_", name].concat()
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
            let item = self.argument_type(arg, index);
            self.items.push(item);
        }
    }

    fn argument_type(&mut self, arg: &Argument, index: usize) -> Item {
        let source = arg.source.as_ref().filter(|_| self.settings.names == Names::Source);
        let source_name = source.and_then(|source| source.name.as_ref());
        let named = (source_name.or(arg.name.as_ref()))
            .map_or_else(String::new, |name| format!(", `{}`", inert(name.as_bytes())));
        let align = arg.align.map_or_else(String::new, |align| format!(", aligned to {align}"));
        let comment = |ty: &str| format!("Argument {index}{named}: {ty}{align}.");
        let (Some(member), Some(size)) = (self.argument(arg, index), arg.size) else {
            let comment = comment(&self.ir_comment(&arg.value_type));
            return Item::Comment(format!("{comment} It is empty, too large, or of unknown size."));
        };
        // A host passes the whole argument, even if the source's value is only its start.
        let ty = if member.size == size { member.ty } else { HostType::raw(size) };
        let part =
            source_name.map_or_else(|| format!("arg{index}"), |_| format!("arg_{}", member.name));
        Item::Alias { name: self.name(&part), comment: comment(&member.comment), size, ty }
    }

    fn name(&mut self, part: &str) -> String {
        self.globals.claim([&self.settings.prefix, &self.stem, "_", part].concat().as_bytes())
    }

    pub fn global(&mut self, name: &[u8]) -> String {
        self.globals.claim(&[self.settings.prefix.as_bytes(), name].concat())
    }

    /// Gives `members`, which are in order and do not overlap, their final names.
    pub fn named_and_padded(&self, members: Vec<Member>, size: u64) -> Vec<Member> {
        padded(members, size, &mut Scope::new(self.settings), |scope, member| {
            member.name = self.member_name(scope, &member.name);
        })
    }

    pub fn member_name(&self, scope: &mut Scope<'_>, name: &str) -> String {
        // In a Python class, a member would hide the type of its name from the annotations.
        let hides_a_type = self.settings.language == Language::Python && self.globals.has(name);
        match hides_a_type {
            true => scope.claim_member(format!("{name}_").as_bytes()),
            false => scope.claim_member(name.as_bytes()),
        }
    }

    /// Writes `record` under the free name nearest to its own, unless it was written already.
    pub fn declare(&mut self, record: Record) -> String {
        if let Some((name, target)) = self.by_contents.get(&record) {
            // With the IR's names, two types of one module stay two: programs name both.
            let is_other_module = target
                .zip(self.target)
                .is_some_and(|(first, now)| !Arc::ptr_eq(first, now) && first.triple == now.triple);
            if is_other_module || self.settings.names == Names::Source {
                return name.clone();
            }
        }
        let name = self.global(record.name.as_bytes());
        let mut declared = Record { name: name.clone(), ..record.clone() };
        self.name_inner_parts(
            &mut declared,
            name.strip_prefix(&self.settings.prefix).unwrap_or(&name),
        );
        self.items.push(Item::Record(declared));
        self.by_contents.insert(record, (name.clone(), self.target));
        name
    }
}

/// `visit` sees each member after the padding before it has been named.
pub(super) fn padded(
    members: Vec<Member>,
    size: u64,
    scope: &mut Scope<'_>,
    visit: impl Fn(&mut Scope<'_>, &mut Member),
) -> Vec<Member> {
    let padding = |scope: &mut Scope<'_>, offset: u64, until: u64| {
        let size = until.checked_sub(offset).filter(|&size| size > 0)?;
        let name = scope.claim(format!("_pad{offset}").as_bytes());
        Some(Member::new(name, "Padding.".into(), offset, size, HostType::bytes(size)))
    };
    let (mut all, mut end) = (Vec::with_capacity(members.len()), 0);
    for mut member in members {
        all.extend(padding(scope, end, member.offset));
        visit(scope, &mut member);
        end = member.offset + member.size;
        all.push(member);
    }
    all.extend(padding(scope, end, size));
    all
}
