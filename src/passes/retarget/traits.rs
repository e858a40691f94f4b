//! What a function's attributes say of its body, and the attributes that make the consumer assume the same.

use super::expand::is_helper;
use super::lowering::Lowering;
use super::progress;
use crate::base::diagnostic::Result;
use crate::llvm::since;
use crate::syntax::text::decimal;
use crate::syntax::{Attribute, Attributes, Function};
use crate::target::Family;

const FEATURES: &str = "target-features";

/// Of the function at hand.
#[derive(Default)]
pub(super) struct Traits {
    /// Whether each operation on a `float` must itself flush denormals.
    pub needs_flushing: bool,
    /// Whether the consumer must be told that its loops may never end.
    pub may_be_endless: bool,
    /// Whether its GPU has atomics that span the system. If that is not known, the assembler has the last word.
    pub has_system_atomics: bool,
}

/// Whether the first of these attributes that the function has makes it flush denormals.
fn flushes(attributes: &Attributes<'_>, keys: &[&str]) -> bool {
    let modern = attributes.keyword("denormal_fpenv").and_then(|modes| modes.value());
    let modern = modern.and_then(|modes| super::attributes::denormal_modes(modes.as_str()?));
    let mode = keys.iter().find_map(|&key| match &modern {
        Some(modes) => modes.iter().find(|(own, _)| *own == key).map(|(_, mode)| mode.clone()),
        None => attributes.string(key).map(|mode| mode.to_string()),
    });
    mode.is_some_and(|mode| mode.starts_with("preserve-sign"))
}

impl Lowering<'_> {
    pub fn read_traits(&mut self, function: Function<'_>) -> Result<()> {
        let (consumer, target) = (&self.survey.consumer, &self.survey.target);
        let attributes = function.attributes()?;
        let flushes_floats = flushes(&attributes, &["denormal-fp-math-f32", "denormal-fp-math"]);
        let own_sm =
            attributes.string("target-cpu").and_then(|cpu| decimal(cpu.strip_prefix(b"sm_")?));
        let is_written_here = is_helper(&function.name());
        self.traits = Traits {
            needs_flushing: flushes_floats && consumer.needs_nvvm_form,
            may_be_endless: !consumer.reads(since::ENDLESS_LOOPS)
                && !is_written_here
                && progress::may_be_endless(function),
            has_system_atomics: consumer
                .gpu
                .map(|gpu| gpu.number.into())
                .or(own_sm)
                .is_none_or(|sm| sm >= 60),
        };
        if !function.is_definition() || is_written_here {
            return Ok(());
        }

        let mut wanted = Vec::from_iter(target.gfx.clone().map(|gfx| ("target-cpu", gfx)));
        let is_old = !consumer.reads(since::DENORMAL_MODES) && !consumer.needs_nvvm_form;
        if is_old && target.is_nvptx() && flushes_floats {
            wanted.push(("nvptx-f32ftz", "true".into()));
        }
        let convention = function.calling_convention()?.map(|word| word.to_string());
        let is_kernel = matches!(
            convention.as_deref(),
            Some("amdgpu_kernel" | "spir_kernel" | "cc 91" | "cc91")
        );
        if is_old && target.family == Some(Family::Amdgpu) && is_kernel {
            wanted.push(("amdgpu-flat-work-group-size", "1,1024".into()));
        }
        wanted.retain(|(key, _)| attributes.quoted(key).is_none());
        if self.rewrites_features(attributes.quoted(FEATURES)) {
            let own = attributes.string(FEATURES).filter(|own| !own.is_empty());
            let features = [
                own.map(|own| own.to_string()),
                Some(format!("{}fp32-denormals", if flushes_floats { '-' } else { '+' })),
                flushes(&attributes, &["denormal-fp-math"]).then(|| "-fp64-fp16-denormals".into()),
            ];
            wanted.push((FEATURES, Vec::from_iter(features.into_iter().flatten()).join(",")));
        }

        // Attributes follow these words.
        let precedes = |word: &Attribute<'_>| {
            !word.is_string()
                && (word.key() == "addrspace" || word.key().ends_with(b"unnamed_addr"))
        };
        let ends = function.qualifiers()?.into_iter().filter(precedes).map(|word| word.range().end);
        let place = ends.fold(function.parameters_range().end, usize::max);
        for (key, value) in wanted {
            self.patch.insert(place, format_args!(" \"{key}\"=\"{value}\""));
        }
        Ok(())
    }

    /// Whether a list of features must say what AMD's GPUs do with denormals. Functions that share the list may
    /// differ in that, so each gets one of its own.
    pub fn rewrites_features(&self, list: Option<Attribute<'_>>) -> bool {
        let is_silent = |list: Attribute<'_>| {
            let features = list.value().unwrap_or_default();
            list.key() == FEATURES
                && !features
                    .split(|&byte| byte == b',')
                    .any(|each| each.ends_with(b"fp32-denormals"))
        };
        self.survey.target.family == Some(Family::Amdgpu)
            && !self.survey.consumer.reads(since::DENORMAL_MODES)
            && list.is_none_or(is_silent)
    }
}
