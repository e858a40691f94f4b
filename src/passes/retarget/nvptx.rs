//! Kernels, launch bounds and the layout of parameters, as the annotations that older NVPTX backends
//! read. They pass over the attributes that mean the same, without a word.

use super::lowering::Lowering;
use super::survey::{Survey, ids_in};
use super::symbols::Shape;
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::kernel::nvvm::{ANNOTATIONS, BOUNDS, GRID_CONSTANT, Spelling};
use crate::llvm::since;
use crate::syntax::{Attribute, Function, Instruction, Metadata, Module, Opcode, ValueForm};
use crate::{Map, Set};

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
type Pair = (Vec<u8>, Option<i128>);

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
        let pairs = pairs
            .filter_map(|pair| Some((libnvvm_key(&pair[0].string()?).to_vec(), pair[1].integer())));
        annotated.pairs.entry(subject.index()).or_default().extend(pairs);
    }
    Ok(annotated)
}

/// Below `sm_100`, libNVVM passes over LLVM's name for this bound.
fn libnvvm_key(key: &[u8]) -> &[u8] {
    if key == b"maxclusterrank" { b"cluster_max_blocks" } else { key }
}

pub(super) fn is_kernel_convention(convention: Attribute<'_>) -> bool {
    matches!(
        convention.to_string().replace(char::is_whitespace, "").as_str(),
        "ptx_kernel" | "cc71"
    )
}

impl Lowering<'_> {
    /// Records the annotation that a function needs. Returns whether it is a kernel.
    pub fn annotate(&mut self, function: Function<'_>, shape: &Shape) -> Result<bool> {
        let survey = self.survey;
        let old = survey.annotated.pairs.get(&function.index()).map_or(&[][..], Vec::as_slice);
        let has = |key: &str| old.iter().any(|(old, _)| old == key.as_bytes());
        let is_marked = old.iter().any(|(key, value)| key == b"kernel" && *value == Some(1));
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
            let Some(attribute) = attributes.quoted(name) else { continue };
            let Some(values) = bound.stated(&function.attributes()?) else {
                self.refuse(
                    attribute.range(),
                    format!("the malformed bound {}", Quoted(&attribute.text())),
                );
                continue;
            };
            // A GPU with no clusters has no use for their bounds, and LLVM leaves them out too.
            if name.contains("cluster") && survey.consumer.gpu.is_some_and(|gpu| gpu.number < 90) {
                continue;
            }
            if name.contains("cluster") && !survey.consumer.needs_nvvm_form {
                self.refuse(attribute.range(), "a bound on clusters");
            }
            let keys = keys
                .iter()
                .map(|&key| if key == "maxclusterrank" { "cluster_max_blocks" } else { key });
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
                key == b"align" && value.is_some_and(|packed| packed >> 16 == number as i128)
            };
            if let Some(attribute) = attributes.keyword("alignstack") {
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
            grid_constants.extend(attributes.quoted(GRID_CONSTANT).map(|_| number));
        }
        if !pairs.is_empty() || !grid_constants.is_empty() {
            let number = self.new_number(*function).map(|number| format!("@{number}"));
            let name = number.unwrap_or_else(|| function.reference().to_string());
            let subject = format!("{} {name}", shape.pointer);
            self.outcome.annotations.push(Annotation { subject, pairs, grid_constants });
        }
        Ok(has_convention || is_marked)
    }

    /// An attribute `"nvvm.*"` goes, since each function that has it gets an annotation. Returns whether
    /// it stays.
    pub fn nvvm_attribute(&mut self, attribute: Attribute<'_>) -> bool {
        let key = attribute.key();
        let is_known = key == GRID_CONSTANT || BOUNDS.iter().any(|bound| key == bound.attribute);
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

    /// Respells the keys of one of the module's own annotations.
    pub fn annotation_keys(&mut self, operands: &[Metadata<'_>]) {
        for operand in operands.iter().filter(|_| self.survey.consumer.needs_nvvm_form) {
            if let Some(key) = operand.string().filter(|key| libnvvm_key(key) != &**key) {
                let key = crate::syntax::Text::from(libnvvm_key(&key));
                self.patch.replace(operand.range(), format_args!("!\"{key}\""));
            }
        }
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
