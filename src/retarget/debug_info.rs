//! Debug info for a consumer that keeps it: records become calls, and what nodes have gained since goes.

use super::lowering::Lowering;
use super::outcome::Loss;
use crate::base::diagnostic::Result;
use crate::ir::ty::{Signature, Ty};
use crate::llvm::nodes::{self, Field};
use crate::llvm::{keywords, since};
use crate::syntax::{Body, DebugRecord, FieldValue, Metadata, Node, NodeField};

/// Later words of fields, each with an older one that means about the same. Any other language becomes C.
const OLDER_WORDS: [(&str, &str); 6] = [
    ("DW_CC_LLVM_DeviceKernel", "DW_CC_LLVM_OpenCLKernel"),
    ("DW_CC_LLVM_OpenCLKernel", "DW_CC_LLVM_DeviceKernel"),
    ("DW_LANG_Ada2005", "DW_LANG_Ada95"),
    ("DW_LANG_Ada2012", "DW_LANG_Ada95"),
    ("DW_LANG_Fortran18", "DW_LANG_Fortran08"),
    ("DW_LANG_Fortran", "DW_LANG_Fortran08"),
];
/// Tags that a `DIDerivedType` may have only from some version, each with the one that stood for it before.
const DERIVED_TAGS: [(&str, u32, &str); 3] = [
    ("DW_TAG_variable", 18, "DW_TAG_member"),
    ("DW_TAG_LLVM_ptrauth_type", 19, "DW_TAG_typedef"),
    ("DW_TAG_template_alias", 19, "DW_TAG_typedef"),
];
const LIKE_C_PLUS_PLUS: [&str; 6] = ["C_plus_plus", "CPP", "HIP", "HLSL", "Metal", "SYCL"];

impl Lowering<'_> {
    pub fn record(&mut self, record: DebugRecord<'_>, body: &Body<'_>) -> Result<()> {
        if !self.survey.keeps_debug_info() {
            self.give_up(record.range(), Loss::DebugInfo);
            return Ok(());
        }
        let (consumer, range) = (&self.survey.consumer, record.range());
        let is_read = |kind: &str| consumer.is_within(keywords::word(kind.as_bytes()).of("known"));
        let operands = record.operands()?;
        if is_read(record.kind()) {
            return operands.into_iter().try_for_each(|each| self.local_metadata(each, body));
        }
        let mut texts = Vec::with_capacity(operands.len());
        for operand in operands {
            texts.push(self.spelt(operand.range(), |this| this.local_metadata(operand, body))?);
        }
        let Some(location) = texts.pop() else { return Ok(()) };
        let kind = match record.kind() {
            "dbg_assign" if consumer.reads(since::ASSIGNMENT_TRACKING) => "assign",
            "dbg_assign" | "dbg_declare_value" => {
                self.outcome.losses.insert(Loss::DebugDetails);
                texts.truncate(3);
                "value"
            }
            other => other.trim_start_matches("dbg_"),
        };
        if is_read("dbg_value") {
            self.patch
                .replace(range, format_args!("#dbg_{kind}({}, {location})", texts.join(", ")));
            return Ok(());
        }
        let signature = Signature::new(Ty::Void, vec![Ty::Metadata; texts.len()]);
        match self.intrinsic(&format!("dbg.{kind}"), &signature) {
            Some(callee) => {
                self.patch.replace(range, format_args!("{}, !dbg {location}", callee.call(texts)))
            }
            None => self.refuse(range, "this debug record"),
        }
        Ok(())
    }

    /// An operand of a record, or an argument of the type `metadata`. It may name the function's values.
    pub fn local_metadata(&mut self, metadata: Metadata<'_>, body: &Body<'_>) -> Result<()> {
        match metadata.shape() {
            FieldValue::Typed(value) if value.is_local() => {
                value.ty().map(|ty| self.ty(ty)).transpose()?;
                body.resolve(value).into_iter().for_each(|it| self.rename_use(it, value.range()));
                Ok(())
            }
            FieldValue::Inline => {
                match metadata.node()?.filter(|it| it.kind() == Some("DIArgList")) {
                    Some(list) => {
                        let values =
                            list.operands()?.into_iter().filter(|each| each.value().is_some());
                        values.into_iter().try_for_each(|each| self.local_metadata(each, body))
                    }
                    None => self.metadata(metadata, 0),
                }
            }
            _ => self.metadata(metadata, 0),
        }
    }

    /// Whether the output keeps a specialized node.
    pub fn keeps_node(&self, node: Node<'_>) -> bool {
        self.survey.keeps_debug_info()
            && (self.survey.consumer.reads(since::ASSIGNMENT_TRACKING)
                || node.kind() != Some("DIAssignID"))
    }

    /// What cannot be mended here fails the check of the output, and then all debug info goes.
    pub fn debug_node(&mut self, node: Node<'_>, depth: usize) -> Result<()> {
        let (kind, fields) = (nodes::kind(node.kind().map(str::as_bytes)), node.fields()?);
        let mut is_first = true;
        for (index, &written) in fields.iter().enumerate() {
            if kind.name == b"DIDerivedType" && self.derived_tag(written) {
                is_first = false;
                continue;
            }
            let field = kind.fields.iter().find(|field| field.name == written.name_bytes());
            if field.map_or(Ok(true), |field| self.debug_field(field, written, depth))? {
                is_first = false;
                continue;
            }
            self.outcome.losses.insert(Loss::DebugDetails);
            // A field takes one of its commas along.
            let own = written.range();
            let gone = match (is_first, fields.get(index + 1)) {
                (true, Some(next)) => own.start..next.range().start,
                (true, None) => own,
                (false, _) => fields[index - 1].range().end..own.end,
            };
            self.patch.replace(gone, "");
        }
        Ok(())
    }

    /// Returns whether the field was a tag that had to change.
    fn derived_tag(&mut self, field: NodeField<'_>) -> bool {
        let value = field.value();
        let is_later = |&(tag, since, _): &(&str, u32, _)| {
            value.text() == tag && !self.survey.consumer.reads(since)
        };
        let older = DERIVED_TAGS.into_iter().find(is_later);
        older.map(|(.., tag)| self.patch.replace(value.range(), tag)).is_some()
    }

    /// Returns whether the field stays.
    fn debug_field(&mut self, field: &Field, written: NodeField<'_>, depth: usize) -> Result<bool> {
        let (consumer, value) = (&self.survey.consumer, written.value());
        if !consumer.is_within(field.known) {
            if field.name == b"sourceLanguageName" {
                let language = self.language(&value.to_string().replace("LNAME", "LANG"));
                self.patch.replace(written.range(), format_args!("language: {language}"));
            }
            return Ok(field.name == b"sourceLanguageName");
        }
        match value.shape() {
            FieldValue::Words => return Ok(self.field_words(field, value)),
            FieldValue::Null | FieldValue::Boolean | FieldValue::Digits(_) => {}
            FieldValue::String(_) | FieldValue::MetadataString => {}
            // A size or an offset that is only known at run time.
            _ if !consumer.is_within(field.node | field.list) => return Ok(false),
            _ if field.name == b"retainedNodes" => self.retained_nodes(value, depth)?,
            FieldValue::Reference(_) => {}
            _ => self.metadata(value, depth + 1)?,
        }
        Ok(true)
    }

    /// Returns whether any word is left.
    fn field_words(&mut self, field: &Field, value: Metadata<'_>) -> bool {
        let words = || value.words().filter_map(|word| str::from_utf8(word).ok());
        if words().all(|word| self.reads_word(word)) {
            return true;
        }
        let older = |word: &str| match field.name {
            _ if self.reads_word(word) => Some(word.to_owned()),
            b"language" | b"runtimeLang" => Some(self.language(word)),
            // A node means nothing without it.
            b"tag" => Some(word.to_owned()),
            _ => self.older_word(word).map(String::from),
        };
        let kept = Vec::from_iter(words().filter_map(older));
        self.patch.replace(value.range(), kept.join(" | "));
        self.outcome.losses.insert(Loss::DebugDetails);
        !kept.is_empty()
    }

    fn reads_word(&self, word: &str) -> bool {
        word.starts_with(|first: char| first.is_ascii_digit())
            || self.survey.consumer.is_within(keywords::word(word.as_bytes()).of("known"))
    }

    fn older_word(&self, word: &str) -> Option<&'static str> {
        let (_, older) = OLDER_WORDS.into_iter().find(|&(later, _)| later == word)?;
        self.reads_word(older).then_some(older)
    }

    fn language(&self, word: &str) -> String {
        let older = match self.older_word(word) {
            _ if self.reads_word(word) => word,
            Some(older) => older,
            None if LIKE_C_PLUS_PLUS.iter().any(|name| word.contains(name)) => {
                "DW_LANG_C_plus_plus_14"
            }
            None => "DW_LANG_C11",
        };
        older.into()
    }

    /// With a kind of node that it does not expect there, LLVM drops all debug info. The list may be
    /// shared, so the subprogram gets one of its own.
    fn retained_nodes(&mut self, value: Metadata<'_>, depth: usize) -> Result<()> {
        let Some(list) = value.tuple()? else { return Ok(()) };
        let has_imports = self.survey.consumer.reads(since::RETAINED_IMPORTS);
        let mut kept = Vec::new();
        for operand in &list.operands {
            match operand.node()?.and_then(|node| node.kind()) {
                Some("DILocalVariable" | "DILabel") => kept.push(operand.to_string()),
                Some("DIImportedEntity") if has_imports => kept.push(operand.to_string()),
                _ => {}
            }
        }
        if kept.len() == list.operands.len() {
            return self.metadata(value, depth + 1);
        }
        self.patch.replace(value.range(), format_args!("!{{{}}}", kept.join(", ")));
        self.outcome.losses.insert(Loss::DebugDetails);
        Ok(())
    }
}
