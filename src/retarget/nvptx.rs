//! Kernels, launch bounds and the layout of parameters, as the annotations that older NVPTX backends
//! read. They pass over the attributes that mean the same, without a word.

use super::consumer::Abilities;
use super::lowering::Lowering;
use super::outcome::Loss;
use super::survey::{Survey, ids_in};
use super::symbols::Shape;
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::kernel::nvvm::{self, ANNOTATIONS, BOUNDS, Fact, GRID_CONSTANT, Spelling};
use crate::llvm::since;
use crate::syntax::{Attribute, Function, Instruction, Metadata, Module, Opcode, ValueForm};
use crate::{Map, Set};
use std::ops::Range;

const VERSION_LIST: &str = "nvvmir.version";

/// What the module's own annotations say. They count over attributes.
#[derive(Default)]
pub(super) struct Annotated {
    pub nodes: Set<u32>,
    /// The nodes that `!nvvmir.version` lists.
    pub versions: Set<u32>,
    /// By a symbol's index.
    pairs: Map<usize, Vec<Pair>>,
}

/// A key, and the number that goes with it.
type Pair = (String, Option<i128>);

/// A new node of `!nvvm.annotations`.
pub(super) struct Annotation {
    /// The function with its type.
    subject: String,
    pairs: Vec<(&'static str, u64)>,
    /// Counted from 1.
    grid_constants: Vec<usize>,
}

pub(super) fn annotated(module: &Module<'_>) -> Result<Annotated> {
    let mut annotated = Annotated {
        nodes: ids_in(module, ANNOTATIONS)?,
        versions: ids_in(module, VERSION_LIST)?,
        ..Annotated::default()
    };
    for node in module.listed_nodes(ANNOTATIONS)? {
        let operands = node.operands()?;
        let subject =
            operands.first().and_then(|first| first.value()?.without_pointer_casts().symbol());
        let Some(subject) = subject else { continue };
        let pairs = operands[1..].chunks_exact(2);
        let pairs =
            pairs.filter_map(|pair| Some((pair[0].string()?.to_string(), pair[1].integer())));
        annotated.pairs.entry(subject.index()).or_default().extend(pairs);
    }
    Ok(annotated)
}

/// libNVVM has its own name for one bound, and each passes over the other's.
fn key_for<'k>(key: &'k str, consumer: &Abilities) -> &'k str {
    match key {
        "maxclusterrank" if consumer.needs_nvvm_form => "cluster_max_blocks",
        "cluster_max_blocks"
            if !consumer.needs_nvvm_form && !consumer.reads(since::BOUND_ATTRIBUTES) =>
        {
            "maxclusterrank"
        }
        _ => key,
    }
}

pub(super) fn is_kernel_convention(convention: Attribute<'_>) -> bool {
    matches!(
        convention.to_string().replace(char::is_whitespace, "").as_str(),
        "ptx_kernel" | "cc71"
    )
}

/// The first LLVM that acts on an annotation's key.
fn annotation_since(key: &[u8]) -> u32 {
    match key {
        b"maxclusterrank" | b"cluster_max_blocks" => since::CLUSTER_RANK,
        _ if key.starts_with(b"cluster_dim") => since::CLUSTER_DIMENSIONS,
        _ => 0,
    }
}

impl Survey<'_> {
    /// Whether it needs an annotation for an attribute that LLVM acts on from `since`.
    pub fn annotates(&self, since: u32) -> bool {
        self.target.is_nvptx() && !self.consumer.is_llvm_since(since)
    }

    /// An LLVM from before grid constants crashes on their annotation.
    fn has_grid_constants(&self) -> bool {
        self.consumer.needs_nvvm_form || self.consumer.reads(since::GRID_CONSTANTS)
    }

    /// A GPU with no clusters has no use for their bounds, and LLVM leaves them out too.
    fn lacks_clusters(&self) -> bool {
        self.consumer.gpu.is_some_and(|gpu| gpu.number < 90)
    }

    fn passes_over(&self, key: &[u8]) -> bool {
        !self.consumer.needs_nvvm_form && !self.consumer.reads(annotation_since(key))
    }
}

impl Lowering<'_> {
    /// Records the annotation that a function needs. Returns whether it is a kernel.
    pub fn annotate(&mut self, function: Function<'_>, shape: &Shape) -> Result<bool> {
        let survey = self.survey;
        let old = survey.annotated.pairs.get(&function.index()).map_or(&[][..], Vec::as_slice);
        let has = |key: &str| old.iter().any(|(old, _)| key_for(old, &survey.consumer) == key);
        let is_marked = old.iter().any(|(key, value)| key == "kernel" && *value == Some(1));
        let has_convention = function.calling_convention()?.is_some_and(|convention| {
            is_kernel_convention(convention) || convention.key() == "spir_kernel"
        });
        let mut pairs = Vec::new();
        if has_convention
            && !is_marked
            && survey.consumer.needs_nvvm_form
            && function.is_definition()
        {
            pairs.push(("kernel", 1));
        }

        let attributes = function.attributes()?;
        for bound @ Spelling { attribute: name, keys, .. } in BOUNDS {
            let attribute =
                attributes.quoted(name).filter(|_| survey.annotates(since::BOUND_ATTRIBUTES));
            let Some(attribute) = attribute else { continue };
            let Some(values) = bound.stated(&function.attributes()?) else {
                self.refuse(
                    attribute.range(),
                    format!("the malformed bound {}", Quoted(&attribute.text())),
                );
                continue;
            };
            if name.contains("cluster") && survey.lacks_clusters() {
                continue;
            }
            if survey.passes_over(keys[0].as_bytes()) {
                self.refuse(attribute.range(), "a bound on clusters");
            }
            let keys = keys.iter().map(|key| key_for(key, &survey.consumer));
            pairs.extend(keys.zip(values).filter(|(key, _)| !has(key)));
        }

        let mut grid_constants = Vec::new();
        let parameters = function.parameters()?.into_iter().map(|parameter| parameter.attributes());
        // The result is number 0.
        for (number, attributes) in
            std::iter::once(function.return_attributes()).chain(parameters).enumerate()
        {
            let attributes = attributes?;
            let is_aligned = |(key, value): &Pair| {
                key == "align" && value.is_some_and(|packed| packed >> 16 == number as i128)
            };
            let alignment = attributes.keyword("alignstack");
            if let Some(attribute) = alignment.filter(|_| {
                survey.annotates(if number == 0 {
                    since::ALIGNED_RESULTS
                } else {
                    since::ALIGNED_KERNEL_ARGUMENTS
                })
            }) {
                if (has_convention || is_marked) && !survey.consumer.needs_nvvm_form {
                    self.refuse(attribute.range(), "`alignstack` on a kernel's argument");
                }
                match attribute.number().filter(|&bytes| bytes.max(number as u64) < 1 << 15) {
                    Some(_) if old.iter().any(is_aligned) => {}
                    Some(bytes) => pairs.push(("align", (number as u64) << 16 | bytes)),
                    None => self
                        .refuse(attribute.range(), "an `alignstack` that no annotation can hold"),
                }
                if number == 0 {
                    self.patch.remove(attribute.range());
                }
            }
            let Some(attribute) = attributes.quoted(GRID_CONSTANT) else { continue };
            if !survey.has_grid_constants() {
                self.copy_grid_constant(attributes.number("align"), attribute.range());
            } else if survey.annotates(since::GRID_CONSTANT_ATTRIBUTE) {
                grid_constants.push(number);
            }
        }
        if !pairs.is_empty() || !grid_constants.is_empty() {
            let number = self.new_number(*function).map(|number| format!("@{number}"));
            let name = number.unwrap_or_else(|| function.reference().to_string());
            let subject = format!("{} {name}", shape.pointer);
            self.outcome.annotations.push(Annotation { subject, pairs, grid_constants });
        }
        Ok(has_convention || is_marked)
    }

    /// The kernel then works on a copy. Only the hardware can tell, when it reads a tensor map, and those are
    /// aligned to 64 bytes.
    fn copy_grid_constant(&mut self, align: Option<u64>, place: Range<usize>) {
        self.outcome.losses.insert(Loss::Hints);
        if align >= Some(64) {
            self.refuse(place, "a grid constant that may be a tensor map");
        }
    }

    /// An attribute `"nvvm.*"` goes if each function that has it gets an annotation. Returns whether it stays.
    pub fn nvvm_attribute(&mut self, attribute: Attribute<'_>) -> bool {
        let key = attribute.key();
        let is_bound = BOUNDS.iter().any(|bound| key == bound.attribute);
        let since = if is_bound { since::BOUND_ATTRIBUTES } else { since::GRID_CONSTANT_ATTRIBUTE };
        if !self.survey.annotates(since) {
            return true;
        }
        let is_known = is_bound || key == GRID_CONSTANT;
        match is_known {
            true => self.patch.remove(attribute.range()),
            false => self.refuse(attribute.range(), format!("the attribute {}", Quoted(&key))),
        }
        !is_known
    }

    /// Answers a call of `__nvvm_reflect` that the consumer would answer otherwise. Returns whether it did.
    pub fn reflection(&mut self, call: Instruction<'_>) -> Result<bool> {
        let (consumer, target) = (&self.survey.consumer, &self.survey.target);
        let misses_ftz = consumer.needs_nvvm_form && target.reflects_ftz;
        let misses_gpu = !consumer.needs_nvvm_form && !consumer.reads(since::REFLECTED_GPU);
        if !target.is_nvptx() || !(misses_ftz || misses_gpu) || call.opcode() != Opcode::Call {
            return Ok(false);
        }
        let name =
            call.arguments()?.next().and_then(|name| name.value().without_pointer_casts().symbol());
        let name = name.and_then(|name| name.as_variable()?.initializer().ok()??.form().ok());
        let answer = match name {
            Some(ValueForm::Bytes(name)) if name == "__CUDA_FTZ\0" && misses_ftz => Some(1),
            Some(ValueForm::Bytes(name)) if name == "__CUDA_ARCH\0" && misses_gpu => {
                consumer.gpu.map(|gpu| gpu.number * 10)
            }
            Some(ValueForm::Bytes(_)) => return Ok(false),
            _ if misses_gpu => return Ok(false),
            _ => None,
        };
        let construct = match misses_ftz {
            true => "`__nvvm_reflect` of a name that is no constant",
            false => "`__nvvm_reflect` of the GPU, unless `--cpu` names it",
        };
        let start = call
            .flags()?
            .iter()
            .map(|flag| flag.range().start)
            .fold(call.word().range().start, usize::min);
        match answer {
            Some(answer) => {
                self.patch.replace(start..call.range().end, format_args!("add i32 {answer}, 0"))
            }
            None => self.refuse(call.word().range(), construct),
        }
        self.result(call);
        Ok(true)
    }

    /// The module is now written as version 2.0 has it, whatever it said before.
    pub fn nvvm_version(&mut self, operands: &[Metadata<'_>]) {
        if let [major, minor, ..] = operands
            && major.integer() != Some(2)
            && self.survey.consumer.needs_nvvm_form
        {
            self.patch.replace(major.range().start..minor.range().end, "i32 2, i32 0");
        }
    }

    /// Respells the pairs of one of the module's own annotations.
    pub fn annotation_keys(&mut self, operands: &[Metadata<'_>]) -> Result<()> {
        let (survey, [subject, rest @ ..]) = (self.survey, operands) else { return Ok(()) };
        for pair in nvvm::pairs(rest) {
            let old = pair.key.string().unwrap_or_default();
            let key = key_for(old.as_str().unwrap_or_default(), &survey.consumer);
            if let Some(Fact::GridConstants(indices)) =
                pair.fact()?.filter(|_| !survey.has_grid_constants())
            {
                let function = subject
                    .value()
                    .and_then(|it| it.without_pointer_casts().symbol()?.as_function());
                let parameters =
                    function.map(|it| it.parameters()).transpose()?.unwrap_or_default();
                for parameter in indices.into_iter().filter_map(|index| parameters.get(index?)) {
                    self.copy_grid_constant(
                        parameter.attributes()?.number("align"),
                        pair.key.range(),
                    );
                }
                self.give_up(pair.span().range(), Loss::Hints);
            } else if survey.passes_over(&old) && !survey.lacks_clusters() {
                self.refuse(pair.key.range(), "a bound on clusters");
            } else if old.as_str().is_some_and(|old| old != key) {
                self.patch.replace(pair.key.range(), format_args!("!\"{key}\""));
            }
        }
        Ok(())
    }
}

/// The lines of the new annotations, and of the version that libNVVM asks for. A second list of one
/// name adds to the first.
pub(super) fn new_metadata(survey: &Survey<'_>, annotations: &[Annotation]) -> Option<String> {
    let module = survey.module;
    let after_last = survey.last_node.map_or(0, |last| last.wrapping_add(1));
    let mut free_ids =
        (after_last..=u32::MAX).chain(0..after_last).filter(|&id| module.node(id).is_none());
    let (mut lists, mut nodes) = (Vec::new(), Vec::new());
    let mut define = |operands: String| {
        let name = format!("!{}", free_ids.next().unwrap_or_default());
        nodes.push(format!("{name} = !{{{operands}}}"));
        name
    };
    let mut entries = Vec::new();
    for Annotation { subject, pairs, grid_constants } in annotations {
        let mut operands = vec![subject.clone()];
        operands
            .extend(pairs.iter().map(|&(key, value)| format!("!\"{key}\", i32 {}", value as i32)));
        if !grid_constants.is_empty() {
            let numbers =
                Vec::from_iter(grid_constants.iter().map(|number| format!("i32 {number}")));
            operands.push(format!("!\"grid_constant\", {}", define(numbers.join(", "))));
        }
        entries.push(define(operands.join(", ")));
    }
    if !entries.is_empty() {
        lists.push(format!("!{ANNOTATIONS} = !{{{}}}", entries.join(", ")));
    }
    if survey.consumer.needs_nvvm_form
        && !module.named_metadata().any(|list| list.name() == VERSION_LIST)
    {
        lists.push(format!("!{VERSION_LIST} = !{{{}}}", define("i32 2, i32 0".into())));
    }
    (!lists.is_empty()).then(|| [lists, nodes].concat().join("\n"))
}
