//! The triple and the datalayout: those that the consumer reads, and the layout that it then imposes.

use super::consumer::Abilities;
use super::lowering::Lowering;
use super::outcome::{Loss, Outcome};
use super::survey::{Entity, Other, Survey};
use crate::base::diagnostic::Result;
use crate::base::lines::BYTE_ORDER_MARK;
use crate::base::name::Quoted;
use crate::edit::Patch;
use crate::ir::DataLayout;
use crate::ir::ty::BFLOAT_ALIAS;
use crate::llvm::since;
use crate::options::Options;
use crate::syntax::text::decimal;
use crate::syntax::{Directive, Metadata, Module, Sigil, Text};
use crate::target::{Family, Triple};

const NVVM_TRIPLE: &str = "nvptx64-nvidia-cuda";
/// That of NVIDIA's NVVM IR specification.
const NVVM_LAYOUT: &str = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-\
    f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64";

pub(super) struct Target {
    /// `None` if nothing says which it is.
    pub family: Option<Family>,
    /// How the input's producer lays types out, and how the consumer's backend will.
    pub layouts: (DataLayout, DataLayout),
    /// The datalayout that a module with none has by its triple.
    implied_layout: &'static str,
    /// Whether a kernel's hidden arguments lie where AMD's code object version 5 has them.
    pub has_version_5_arguments: bool,
    /// Whether it tells AMD's device library so, which is linked later.
    pub has_version_5_library: bool,
    /// The address space that the datalayout gives `alloca`.
    pub stack_space: u32,
    /// The one that it gives functions.
    pub program_space: u32,
    /// Whether the family comes from what the module holds, since it has no triple.
    pub is_guessed: bool,
    pub is_big_endian: bool,
    pub is_aarch64: bool,
    /// The GPU that one of LLVM 23's triples names.
    pub gfx: Option<String>,
    /// The module's flag `nvvm-reflect-ftz`.
    pub reflects_ftz: bool,
}

impl Target {
    pub fn of(module: &Module<'_>, consumer: &Abilities, options: &Options) -> Result<Self> {
        let looks_like_nvptx = || {
            let conventions =
                module.functions().filter_map(|function| function.calling_convention().ok()?);
            module.named_metadata().any(|list| list.name() == "nvvm.annotations")
                || module.mentions(Sigil::Symbol).any(|it| it.name().starts_with(b"llvm.nvvm."))
                || conventions.into_iter().any(|convention| convention.key() == "ptx_kernel")
        };
        let stated = Triple::of(module, options);
        let is_guessed = stated.is_none() && !consumer.needs_nvvm_form;
        let triple = stated.or_else(|| {
            (consumer.needs_nvvm_form || looks_like_nvptx())
                .then(|| Triple::new(NVVM_TRIPLE.as_bytes()))
        });
        let written = module.datalayout().unwrap_or_default();
        let name = triple.as_ref().map_or(&[][..], |triple| triple.name.as_bytes());
        let is_x86 = name.starts_with(b"x86_64") || matches!(name, [b'i', _, b'8', b'6', ..]);
        let implied = if is_x86 {
            Some("i64:64-i128:128")
        } else {
            triple.as_ref().and_then(Triple::datalayout)
        };
        let own =
            if written.is_empty() { implied.unwrap_or_default().as_bytes() } else { &written };
        let family = triple.as_ref().map(|triple| triple.family);
        let without = |start: &[u8]| {
            Vec::from_iter(entries(own).filter(|entry| !entry.starts_with(start))).join(&b'-')
        };
        let imposed = match family {
            _ if is_guessed => own.to_vec(),
            Some(Family::Nvptx) if consumer.reads(since::ALIGNED_I256_ON_NVPTX) => own.to_vec(),
            Some(Family::Nvptx) if consumer.is_recent() => without(b"i256:"),
            Some(Family::Nvptx) if name.starts_with(b"nvptx64") => NVVM_LAYOUT.into(),
            Some(Family::Nvptx) => NVVM_LAYOUT.replace("p:64:64:64", "p:32:32").into_bytes(),
            // LLVM decides this one, whatever the datalayout says. A range may have both kinds.
            _ if is_x86 && without(b"i128:") != own => {
                match consumer.reads(since::ALIGNED_I128_ON_X86) {
                    true => own.to_vec(),
                    false => without(b"i128:"),
                }
            }
            _ if is_x86 && consumer.range.last >= since::ALIGNED_I128_ON_X86 => {
                [own, b"-i128:128"].concat()
            }
            _ => own.to_vec(),
        };
        let parse = |text| {
            DataLayout::parse(text).map_err(|error| {
                let place = module.directives().find(|each| each.keyword() == "datalayout");
                error.with_label(place.map(|place| place.range()).unwrap_or_default(), "here")
            })
        };
        let space = |letter: &[u8]| {
            let digits =
                entries(&written).filter_map(|entry| entry.strip_prefix(letter)).next_back();
            digits.and_then(|digits| decimal(digits)?.try_into().ok()).unwrap_or(0)
        };
        let layouts = (parse(own)?, parse(&imposed)?);
        let (mut has_version_5_arguments, mut reflects_ftz) = (false, false);
        for flag in module.listed_nodes("llvm.module.flags")? {
            if let [_, key, value] = flag.operands()?[..] {
                let is_version =
                    key.string().is_some_and(|key| key.ends_with(b"_code_object_version"));
                has_version_5_arguments |= is_version && value.integer() >= Some(500);
                reflects_ftz |= key.string().is_some_and(|key| key == "nvvm-reflect-ftz")
                    && value.integer() > Some(0);
            }
        }
        let implied_layout = triple.as_ref().and_then(Triple::datalayout).unwrap_or_default();
        Ok(Self {
            family,
            is_guessed,
            layouts,
            implied_layout,
            has_version_5_arguments,
            has_version_5_library: has_version_5_arguments
                && module.symbol("__oclc_ABI_version").is_some(),
            stack_space: if consumer.needs_nvvm_form { 0 } else { space(b"A") },
            program_space: space(b"P"),
            is_big_endian: entries(&written).any(|entry| entry == b"E"),
            is_aarch64: name.starts_with(b"aarch64") || name.starts_with(b"arm64"),
            gfx: triple.as_ref().and_then(Triple::gfx),
            reflects_ftz,
        })
    }

    pub fn is_nvptx(&self) -> bool {
        self.family == Some(Family::Nvptx)
    }

    pub fn is_spir(&self) -> bool {
        self.family == Some(Family::Spir)
    }

    /// A module that names no target is compiled for the host.
    pub fn is_cpu(&self) -> bool {
        matches!(self.family, Some(Family::Other) | None)
    }

    /// Whether the consumer makes the pointers of this address space wider.
    pub fn widens(&self, space: u32) -> bool {
        self.layouts.0.pointer(space).0 < self.layouts.1.pointer(space).0
    }
}

fn entries(layout: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    layout.split(|&byte| byte == b'-')
}

/// What the consumer can be given for one entry of a datalayout. The error is that there is nothing.
fn readable_entry(entry: &[u8], version: u32) -> Result<Option<Vec<u8>>, ()> {
    let is_plain = |rest: &[u8]| rest.iter().all(|byte| byte.is_ascii_digit() || *byte == b':');
    let has_odd_width = |pointer: &[u8]| {
        let width = pointer.split(|&byte| byte == b':').nth(1).and_then(decimal);
        width.is_some_and(|bits| bits % 8 != 0)
    };
    let since = match entry {
        [] | b"e" | b"E" | [b'm', b':', b'e' | b'o' | b'm' | b'x' | b'w'] => 7,
        [b'n', b'i', rest @ ..] if is_plain(rest) => 7,
        [b'p', rest @ ..] if is_plain(rest) && has_odd_width(rest) => 14,
        [b'p' | b'i' | b'f' | b'v' | b'a' | b's' | b'n' | b'S' | b'A' | b'P', rest @ ..]
            if is_plain(rest) =>
        {
            7
        }
        [b'F', b'i' | b'n', ..] => 9,
        b"m:a" => 11,
        [b'G', ..] => 12,
        b"m:l" => 14,
        [b'p', ..] if version >= since::NAMED_SPACES => since::NAMED_SPACES,
        // `p1(global):64:64`. The name is replaced by the number wherever it is used.
        [b'p', b'0'..=b'9' | b'(', ..] => {
            let mut pieces = entry.split(|byte| b"()".contains(byte));
            let (before, after) = pieces.next().zip(pieces.nth(1)).ok_or(())?;
            return Ok(Some([before, after].concat()));
        }
        _ => return Err(()),
    };
    match entry {
        _ if since <= version => Ok(Some(entry.to_vec())),
        // These only say where new globals go, and how function pointers are aligned.
        [b'F' | b'G', ..] => Ok(None),
        _ => Err(()),
    }
}

impl Lowering<'_> {
    pub fn directive(&mut self, directive: Directive<'_>) {
        let (consumer, range) = (&self.survey.consumer, directive.range());
        let text = directive.string().unwrap_or_default();
        match directive.keyword() {
            "uselistorder" | "uselistorder_bb" => self.bookkeeping(range, Loss::UseListOrder),
            name if name.starts_with('^') => self.bookkeeping(range, Loss::Summary),
            "deplibs" => self.patch.remove(range),
            "triple" if consumer.needs_nvvm_form && text != NVVM_TRIPLE => {
                if !text.is_empty() && !text.starts_with(b"nvptx64") {
                    self.refuse(range.clone(), format!("a module for {}", Quoted(&text)));
                }
                self.patch.replace(range, format_args!("target triple = \"{NVVM_TRIPLE}\""));
            }
            // LLVM 23's name for `amdgcn`. Each function is given the GPU that it names.
            "triple" if text.starts_with(b"amdgpu") => {
                let (arch, rest) = text.split_at(text.iter().take_while(|&&it| it != b'-').count());
                if arch != b"amdgpu" && self.survey.target.gfx.is_none() {
                    self.refuse(range.clone(), format!("the family of GPUs {}", Quoted(arch)));
                }
                let rest = Text::from(rest);
                self.patch.replace(range, format_args!("target triple = \"amdgcn{rest}\""));
            }
            "asm" => self.module_assembly(directive),
            "datalayout" if consumer.needs_nvvm_form && text != NVVM_LAYOUT => {
                self.patch.replace(range, format_args!("target datalayout = \"{NVVM_LAYOUT}\""));
            }
            "datalayout" => {
                let mut kept = Vec::new();
                for entry in entries(&text) {
                    match readable_entry(entry, consumer.range.first) {
                        Ok(entry) => kept.extend(entry),
                        Err(()) => self
                            .refuse(range.clone(), format!("{} in the datalayout", Quoted(entry))),
                    }
                }
                let layout = Text::from(kept.join(&b'-'));
                if layout != text {
                    self.patch.replace(range, format_args!("target datalayout = \"{layout}\""));
                }
            }
            _ => {}
        }
    }

    /// The code at `place` reads a kernel's hidden arguments. A consumer that passes over the module's flag
    /// would put those of version 4 there.
    pub fn check_hidden_arguments(&mut self, place: std::ops::Range<usize>) {
        let Survey { target, consumer, .. } = self.survey;
        if target.has_version_5_arguments && !consumer.reads(since::CODE_OBJECT_FLAG) {
            self.refuse(place, "the hidden arguments of AMD's code object version 5");
        }
    }

    /// Before there was version 6, which has the arguments of version 5, the flag had another name.
    pub fn code_object_flag(&mut self, operands: &[Metadata<'_>]) {
        let (range, [_, key, version]) = (self.survey.consumer.range, operands) else { return };
        if range.last < since::CODE_OBJECT_FLAG
            || range.first >= since::CODE_OBJECT_VERSION_6
            || !key.string().is_some_and(|key| key.ends_with(b"_code_object_version"))
        {
            return;
        }
        self.patch.replace(key.range(), "!\"amdgpu_code_object_version\"");
        if version.integer() > Some(500) {
            self.patch.replace(version.range(), "i32 500");
        }
    }

    /// LLVM 23 lists several lines, after parentheses that say which instructions the assembler is to take.
    fn module_assembly(&mut self, directive: Directive<'_>) {
        let text = crate::syntax::on_one_line(&directive.text());
        let pieces: Vec<_> = text.split(|&byte| byte == b'"').collect();
        let pairs = pieces.chunks_exact(2);
        let first = pairs.clone().rposition(|pair| pair[0].contains(&b')'));
        if first.is_none() && pairs.len() == 1 {
            return;
        }
        for (index, pair) in pairs.skip(first.unwrap_or(0)).enumerate() {
            let line = format!("module asm \"{}\"", Text::from(pair[1]));
            match index {
                0 => self.patch.replace(directive.range(), line),
                _ => self.patch.insert_line_after(directive.range(), line),
            }
        }
    }
}

/// Adds what must stand at the top of the file, after the directives that open it.
pub(super) fn add_missing_lines(
    survey: &Survey<'_>,
    outcome: &Outcome,
    stack_space: Option<u32>,
    patch: &mut Patch<'_, '_>,
) {
    let module = survey.module;
    let mut lines = Vec::new();
    if survey.consumer.needs_nvvm_form {
        lines.extend(
            module.datalayout().is_none().then(|| format!("target datalayout = \"{NVVM_LAYOUT}\"")),
        );
        lines.extend(
            module.triple().is_none().then(|| format!("target triple = \"{NVVM_TRIPLE}\"")),
        );
    }
    if let Some(space) = stack_space {
        let readable = entries(survey.target.implied_layout.as_bytes())
            .filter_map(|entry| readable_entry(entry, survey.consumer.range.first).ok()?);
        let mut layout: Vec<_> =
            readable.filter(|entry| !entry.is_empty() && entry[0] != b'A').collect();
        layout.push(format!("A{space}").into());
        lines.push(format!("target datalayout = \"{}\"", Text::from(layout.join(&b'-'))));
    }
    let is_defined = || module.named_types().any(|ty| ty.name() == BFLOAT_ALIAS[1..]);
    if outcome.uses_bfloat_alias && !is_defined() {
        lines.push(format!("{BFLOAT_ALIAS} = type i16"));
    }
    // No version of LLVM reads a byte order mark.
    let start =
        if module.source().starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    if start > 0 {
        patch.replace(0..start, "");
        patch.settle();
    }
    if !lines.is_empty() {
        patch.insert_lines(
            opening_directives(survey).last().map_or(start, |last| last.range().end),
            &lines.join("\n"),
        );
    }
}

pub(super) fn opening_directives<'m>(survey: &Survey<'m>) -> impl Iterator<Item = Directive<'m>> {
    survey.entities.iter().map_while(|&(_, entity)| match entity {
        Entity::Other(index) => match survey.others[index as usize] {
            Other::Directive(directive)
                if matches!(directive.keyword(), "triple" | "datalayout" | "source_filename") =>
            {
                Some(directive)
            }
            _ => None,
        },
        _ => None,
    })
}
