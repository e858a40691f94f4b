//! The globals that describe each kernel.

use super::graft::{Graft, Stale, name_taken};
use super::new_lines::{Constant, NewLines, Note, Written};
use super::{cl_tables, still_used, unmarked};
use crate::Map;
use crate::analysis::kernels_with_memory;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Name;
use crate::base::parallel;
use crate::edit::{Report, Rewrite};
use crate::format::marker::{
    ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX, LineKind, OwnLine, forced_kernels, own_lines,
};
use crate::format::{AbiHash, AbiHasher, InfoType, comments, encode_info, encode_layout};
use crate::kernel::{Kernel, Mark, Marked, Reader, discover, not_entry_points};
use crate::llvm::Linkage;
use crate::options::{Emit, InfoFormat, Options};
use crate::syntax::Module;

/// Reading a kernel's header takes about as long as skipping this many bytes.
const HEADER_COST: usize = 1 << 14;

/// `options`, and the kinds and forced kernels that the file's own lines remember.
pub(super) fn with_remembered(module: &Module<'_>, own: &[OwnLine], options: &Options) -> Options {
    let mut options =
        Options { kernels: forced_kernels(module, own, &options.kernels), ..options.clone() };
    for line in own {
        if let LineKind::Generated(kind) = line.kind
            && !options.emit.contains(&kind)
        {
            options.emit.push(kind);
        }
    }
    options
}

pub(super) fn inject<'s>(
    module: &Module<'s>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Rewrite<'s, Kernels>> {
    let threads = |kernels: usize| parallel::threads_for(kernels.saturating_mul(HEADER_COST));
    inject_on_threads(module, options, warnings, threads)
}

fn inject_on_threads<'s>(
    module: &Module<'s>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
    threads_for_kernels: impl FnOnce(usize) -> usize,
) -> Result<Rewrite<'s, Kernels>> {
    let own = own_lines(module);
    comments::allowed(module, warnings);
    let marked = discover(module, &forced_kernels(module, &own, &options.kernels), warnings)?;
    warnings.extend(not_entry_points(module, &marked, options));
    let mut options = with_remembered(module, &own, options);
    for &kind in Emit::all() {
        if !options.emit.contains(&kind) && unmarked::holds(module, &marked, kind) {
            options.emit.push(kind);
        }
    }
    let options = &options;
    let mut graft = Graft::new(module, own, options, |line| line.kind != LineKind::Custom);
    graft.note_kernels(&marked);

    // The tables need every kernel's facts at once. Layouts alone need them one at a time.
    let tabled = match options.emit.contains(&Emit::ClTables) && !marked.is_empty() {
        true => Some(kernels_with_memory(module, &marked, options, warnings)?),
        false => None,
    };
    let [wants_layout, wants_hash] =
        [Emit::Layout, Emit::AbiHash].map(|kind| options.emit.contains(&kind));
    let mut hasher = AbiHasher::default();
    let lay_out = |kernel: &Kernel| LaidOut {
        layout: wants_layout.then(|| encode_layout(kernel)),
        abi_hash: wants_hash.then(|| hasher.kernel(kernel)),
    };
    let layouts = match &tabled {
        _ if !wants_layout && !wants_hash => Vec::new(),
        Some(kernels) => kernels.iter().map(lay_out).collect(),
        None => read_layouts(module, &marked, options, warnings, lay_out)?,
    };

    let threads = threads_for_kernels(marked.len());
    let step = marked.len().div_ceil(parallel::parts_for(threads)).max(1);
    let blocks = parallel::map(marked.chunks(step).enumerate(), threads, |(part, kernels)| {
        Block::describe(&graft, options, kernels, layouts.get(part * step..).unwrap_or_default())
    });
    let mut stale = Vec::new();
    for block in blocks {
        let (lines, more) = block?;
        graft.add(lines);
        stale.extend(more);
    }
    graft.take_back(&stale);
    if let Some(kernels) = tabled {
        cl_tables::add(&mut graft, kernels, options.keep)?;
    }
    let own = graft.own.clone();
    warnings.extend(graft.use_list_order_warning());
    let rewrite = graft.finish()?;
    still_used::check(module, &own, &rewrite)?;
    let mut kernels = Kernels::default();
    for kernel in &marked {
        kernels.0.extend_from_slice(&kernel.name(module));
        kernels.0.push(0);
    }
    Ok(rewrite.reporting(kernels))
}

/// The kernels that [`inject`](crate::inject) found.
#[derive(Debug, Default)]
// There may be 100,000, so their names stand in one buffer, each with a NUL after it.
pub struct Kernels(Vec<u8>);

impl Kernels {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Report for Kernels {
    fn append(&mut self, later: Self, _: Option<&Name>) {
        self.0.extend(later.0);
    }
}

impl Rewrite<'_, Kernels> {
    /// The kernels that were found, in file order.
    pub fn kernels(&self) -> impl ExactSizeIterator<Item = Name> {
        let (names, mut start) = (&self.report.0, 0);
        let ends = Vec::from_iter(memchr::memchr_iter(0, names)).into_iter();
        ends.map(move |end| Name::from(&names[std::mem::replace(&mut start, end + 1)..end]))
    }
}

/// The payloads of a kernel that need its parameter block.
struct LaidOut {
    layout: Option<Vec<u8>>,
    abi_hash: Option<AbiHash>,
}

fn read_layouts(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
    mut lay_out: impl FnMut(&Kernel) -> LaidOut,
) -> Result<Vec<LaidOut>> {
    let mut reader = Reader::new(module, options)?;
    marked.iter().map(|&kernel| Ok(lay_out(&reader.read(kernel, warnings)?.kernel))).collect()
}

struct Payload {
    bytes: Vec<u8>,
    for_people: Vec<u8>,
    /// The last line with these bytes, with its linkage and whether it was forced.
    last_line: Option<((Linkage, bool), Written)>,
}

impl Payload {
    fn info(types: &[InfoType], format: InfoFormat) -> Self {
        let (mut bytes, mut for_people) = (Vec::new(), b"(".to_vec());
        encode_info(types, format, &mut bytes);
        InfoType::write_words(types, ", ", &mut for_people);
        for_people.push(b')');
        Self { bytes, for_people, last_line: None }
    }
}

/// Writes the lines of some neighbouring kernels.
struct Block<'a, 's> {
    graft: &'a Graft<'a, 's>,
    options: &'a Options,
    lines: NewLines,
    stale: Vec<Stale>,
    /// Reused from kernel to kernel.
    name: Vec<u8>,
}

impl<'a, 's> Block<'a, 's> {
    /// `layouts` is empty, or starts with one for each of `kernels`.
    fn describe(
        graft: &'a Graft<'a, 's>,
        options: &'a Options,
        kernels: &[Marked],
        layouts: &[LaidOut],
    ) -> Result<(NewLines, Vec<Stale>)> {
        let (module, mut lines) = (graft.module, NewLines::new(graft.style));
        lines.reserve(kernels.len());
        let mut block = Self { graft, options, lines, stale: Vec::new(), name: Vec::new() };
        // Most kernels have the parameters of another, word for word, and nearly all their types.
        let (mut lists, mut infos) = (Map::default(), Map::<Vec<_>, _>::default());
        for (index, kernel) in kernels.iter().enumerate() {
            let function = module.function_at(kernel.id);
            let list = &module.source[function.parameters_range()];
            let known = match lists
                .last()
                .filter(|last| *last.0 == list)
                .map(|last| last.1)
                .or_else(|| lists.get(list))
            {
                Some(&known) => function.check_head_and_tail().map(|()| known)?,
                None => {
                    let info = infos.entry(InfoType::of_kernel(function)?);
                    let known = *lists.entry(list).or_insert(info.index());
                    info.or_insert_with_key(|types| Payload::info(types, options.format));
                    known
                }
            };
            if options.emit.contains(&Emit::Info) {
                block.add(kernel, Emit::Info, INFO_SUFFIX, &mut infos[known])?;
            }
            let Some(LaidOut { layout, abi_hash }) = layouts.get(index) else { continue };
            if let Some(bytes) = layout.clone() {
                let mut layout = Payload { bytes, for_people: Vec::new(), last_line: None };
                block.add(kernel, Emit::Layout, LAYOUT_SUFFIX, &mut layout)?;
            }
            if let Some(hash) = abi_hash {
                let for_people = hash.to_string().into_bytes();
                let mut hash = Payload { bytes: hash.encode(), for_people, last_line: None };
                block.add(kernel, Emit::AbiHash, ABI_HASH_SUFFIX, &mut hash)?;
            }
        }
        Ok((block.lines, block.stale))
    }

    fn add(
        &mut self,
        kernel: &Marked,
        kind: Emit,
        suffix: &str,
        payload: &mut Payload,
    ) -> Result<()> {
        let Payload { bytes, for_people, last_line } = payload;
        let (module, keep) = (self.graft.module, self.options.keep);
        let function = module.function_at(kernel.id);
        self.name.clear();
        self.name.extend_from_slice(&kernel.name(module));
        self.name.extend_from_slice(suffix.as_bytes());
        if let Some(holder) = self.graft.holder_of(&self.name) {
            let Some(found) = unmarked::payload(holder, kind) else {
                return Err(
                    name_taken(holder).at(function.name_span(), "this kernel needs the name")
                );
            };
            // The right contents mean that the file went through `opt`, which drops comments.
            if found == *bytes || bytes.is_empty() && found == [0] {
                return Ok(());
            }
            self.stale.push((holder.index(), kind));
        }
        let (linkage, is_forced) = (function.linkage(), kernel.marks.has(Mark::Forced));
        if let Some((_, line)) = last_line.as_ref().filter(|line| line.0 == (linkage, is_forced)) {
            self.lines.constant_like(line, &self.name, keep);
            return Ok(());
        }
        let note = Note { kind: LineKind::Generated(kind), is_forced, for_people };
        let line = self.lines.constant(&Constant { name: &self.name, linkage, bytes }, &note, keep);
        *last_line = Some(((linkage, is_forced), line));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use proptest::prelude::*;
    use proptest::sample::{select, subsequence};

    /// `#` stands for the kernel's number.
    fn kernel() -> impl Strategy<Value = String> {
        let head = "(weak_odr |internal )?(ptx_kernel |spir_kernel |amdgpu_kernel )?";
        let parameters = prop_oneof![100 => "(i32|ptr|float, i8)?", 1 => "%missing"];
        let holder = prop_oneof![
        150 => "",
         25 => "@k#_kernel_info = constant \\[1 x i8\\] zeroinitializer\n",
         1 => "@k#_kernel_(info|layout) = global i8 1\n"
        ];
        (head, parameters, holder).prop_map(|(head, parameters, holder)| {
            format!("define {head}void @k#({parameters}) {{ ret void }}\n{holder}")
        })
    }

    proptest! {
        #![proptest_config(seeded(100))]

        /// With up to 16 kernels on two threads, each is a block, and so reuses no other's line.
        #[test]
        fn blocks_give_what_one_pass_does(
            kernels in prop::collection::vec(kernel(), 0..48),
            list in select(vec!["", "@llvm.compiler.used = appending global [0 x ptr] zeroinitializer\n"]),
            emit in subsequence(vec![Emit::Info, Emit::Layout, Emit::ClTables, Emit::AbiHash], 0..=4),
        ) {
            let numbered = kernels.iter().enumerate().map(|(index, text)| text.replace('#', &index.to_string()));
            let source: String = numbered.chain([list.into()]).collect();
            let module = Module::parse(source.as_bytes()).unwrap();
            let options = Options::new().emit(emit).kernel("k1").kernel("k2");
            let [plain, in_blocks] = [1, 2].map(|threads| {
                let mut warnings = Vec::new();
                let text = inject_on_threads(&module, &options, &mut warnings, |_| threads)
                    .map(|rewrite| String::from_utf8(rewrite.to_vec()));
                text.map(|text| format!("{text:?} {warnings:?}")).map_err(|error| format!("{:?}", error.labels()))
            });
            prop_assert_eq!(plain, in_blocks);
        }
    }
}
