//! The tokens. Only words that decide an entity's shape are reserved; the rest are `Word`s.

use crate::base::span::Span;
use crate::llvm::Opcode;
use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// Strings and groups are matched by their first bytes; the lexer finds their ends.
///
/// logos skips nothing, and no pattern loops through two states. Its fast code makes a call for each
/// change of state, so either would overflow the stack in a debug build.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(subpattern name = r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")]
pub(crate) enum Kind {
    Define,
    Declare,
    Attributes,
    Target,
    SourceFilename,
    Module,
    Deplibs,
    UseListOrder,
    BlockUseListOrder,
    Type,
    Distinct,
    AddressSpace,
    Align,
    To,
    Asm,
    BytesPrefix,
    VariableKeyword,
    AliasKeyword,
    FunctionOperand,
    /// A word that takes a string, which would otherwise read as a string attribute.
    Labelled,
    Linkage,
    Visibility,
    ConstantWord,
    /// As in LLVM, `i32define` is a type and then a keyword.
    #[regex("[a-hj-zA-Z_][a-zA-Z0-9_]*|i([a-zA-Z_][a-zA-Z0-9_]*)?|[-+][a-z]+", priority = 1)]
    Word,

    #[regex("i[0-9]+")]
    IntegerType,
    PointerType,
    MetadataType,
    SimpleType,
    /// `target(...)`
    TargetType,

    // Words that only `grammar/parts.lalrpop` tells apart; see `Kind::among_parts`.
    LabelType,
    Unwind,
    Within,
    From,
    Cleanup,
    CatchOrFilter,
    InRange,
    /// The word that starts a constant expression.
    Operator,
    /// `no_cfi` or `dso_local_equivalent`.
    SymbolPrefix,
    /// A word and the `:` after it. The span is the word's.
    FieldName,

    /// `#dbg_value` and its kin.
    #[regex("#[a-z_]+")]
    DebugRecord,

    #[regex("-?[0-9]+|[us]0x[0-9a-fA-F]+")]
    Integer,
    #[regex(r"[-+]?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?|0x[KLMHR]?[0-9a-fA-F]+")]
    #[regex(r"[-+]?0x[0-9a-fA-F]+\.[0-9a-fA-F]*[pP][-+]?[0-9]+")]
    #[regex(r"f0x[0-9a-fA-F]+|[-+](inf|qnan|s?nan\(0x[0-9a-fA-F]+\))", priority = 20)]
    Float,
    #[token("\"")]
    String,

    #[regex("@((?&name)|[0-9]+|\")")]
    Global,
    #[regex("%((?&name)|[0-9]+|\")")]
    Local,
    #[regex(r#"\$((?&name)|")"#)]
    Comdat,
    #[regex("#[0-9]+")]
    AttributeId,
    #[regex(r"\^[0-9]+")]
    SummaryId,
    #[regex(r"![-a-zA-Z$._\\][-a-zA-Z$._0-9\\]*")]
    MetadataName,
    #[regex("![0-9]+")]
    NodeId,
    /// The lexer joins it to what follows.
    #[token("!")]
    Bang,
    /// `!"..."`
    MetadataString,
    /// `!{...}`
    Tuple,

    // A name and the `=` after it. The span is the name's.
    GlobalDefinition,
    LocalDefinition,
    ComdatDefinition,
    MetadataNameDefinition,
    NodeDefinition,
    SummaryDefinition,
    /// Whole `!N = ...` definitions, one after another. The span is the first name's.
    NodeRun,
    /// Whole definitions that are like an earlier one. The span is the first `define`.
    FunctionRun,

    #[token("(")]
    Parens,
    #[token("{")]
    Braces,
    #[token("[")]
    Brackets,
    #[token("<")]
    Angles,
    #[regex(r"[)}\]>]")]
    Closer,
    #[token("=")]
    Equals,
    #[token(",")]
    Comma,
    #[token("*")]
    Star,
    #[token("|")]
    Bar,
    #[token(":")]
    Colon,
    #[token("...")]
    Ellipsis,

    // Never in the text: each picks a rule of `grammar/group.lalrpop`.
    ReadContents,
    ReadParameters,

    // Likewise for `grammar/parts.lalrpop`: first its lists, then the forms of instructions.
    ReadArguments,
    ReadBundles,
    ReadIncoming,
    ReadCases,
    ReadLabels,
    ReadValues,
    ReadFields,
    ReadQualifiers,
    NoOperands,
    OneOperand,
    TwoOperands,
    ThreeOperands,
    BinaryForm,
    CastForm,
    LoadForm,
    OffsetForm,
    AllocaForm,
    FenceForm,
    ExtractForm,
    InsertForm,
    VaArgForm,
    PhiForm,
    CallForm,
    InvokeForm,
    CallBranchForm,
    ReturnForm,
    BranchForm,
    SwitchForm,
    IndirectBranchForm,
    LandingPadForm,
    PadForm,
    CatchSwitchForm,
    CatchReturnForm,
    CleanupReturnForm,
}

impl Kind {
    /// Looking a whole word up is several times faster than a state for each letter of each keyword.
    #[inline(always)]
    pub fn of_word(word: &[u8]) -> Self {
        match word {
            b"define" => Self::Define,
            b"declare" => Self::Declare,
            b"attributes" => Self::Attributes,
            b"target" => Self::Target,
            b"source_filename" => Self::SourceFilename,
            b"module" => Self::Module,
            b"deplibs" => Self::Deplibs,
            b"uselistorder" => Self::UseListOrder,
            b"uselistorder_bb" => Self::BlockUseListOrder,
            b"type" => Self::Type,
            b"distinct" => Self::Distinct,
            b"addrspace" => Self::AddressSpace,
            b"align" => Self::Align,
            b"to" => Self::To,
            b"asm" => Self::Asm,
            b"c" => Self::BytesPrefix,
            b"global" | b"constant" => Self::VariableKeyword,
            b"alias" | b"ifunc" => Self::AliasKeyword,
            b"prefix" | b"prologue" | b"personality" => Self::FunctionOperand,
            b"section" | b"partition" | b"gc" | b"code_model" => Self::Labelled,
            b"private"
            | b"internal"
            | b"available_externally"
            | b"common"
            | b"appending"
            | b"extern_weak"
            | b"external"
            | b"linkonce"
            | b"linkonce_odr"
            | b"weak"
            | b"weak_odr"
            | b"linker_private"
            | b"linker_private_weak" => Self::Linkage,
            b"default" | b"hidden" | b"protected" => Self::Visibility,
            b"null" | b"none" | b"undef" | b"poison" | b"zeroinitializer" | b"true" | b"false" => {
                Self::ConstantWord
            }
            b"ptr" => Self::PointerType,
            b"metadata" => Self::MetadataType,
            b"void" | b"half" | b"bfloat" | b"float" | b"double" | b"fp128" | b"x86_fp80"
            | b"ppc_fp128" | b"label" | b"token" | b"x86_mmx" | b"x86_amx" => Self::SimpleType,
            [b'b', width @ ..] if !width.is_empty() && width.iter().all(u8::is_ascii_digit) => {
                Self::SimpleType
            }
            _ => Self::Word,
        }
    }

    /// What a word is within an instruction, a constant or a list of qualifiers.
    #[inline]
    pub fn among_parts(self, word: &[u8]) -> Self {
        match (self, word) {
            (Self::SimpleType, b"label") => Self::LabelType,
            (Self::Word, b"unwind") => Self::Unwind,
            (Self::Word, b"within") => Self::Within,
            (Self::Word, b"from") => Self::From,
            (Self::Word, b"cleanup") => Self::Cleanup,
            (Self::Word, b"catch" | b"filter") => Self::CatchOrFilter,
            (Self::Word, b"inrange") => Self::InRange,
            (Self::Word, b"no_cfi" | b"dso_local_equivalent") => Self::SymbolPrefix,
            (Self::Word, b"blockaddress" | b"splat" | b"ptrauth") => Self::Operator,
            (Self::Word, _) if Opcode::from_word(word) != Opcode::Unknown => Self::Operator,
            _ => self,
        }
    }

    /// The rule of `grammar/parts.lalrpop` that reads an opcode's operands.
    pub fn form_of(opcode: Opcode) -> Option<Self> {
        use Opcode::*;
        Some(match opcode {
            Ret => Self::ReturnForm,
            Br => Self::BranchForm,
            Switch => Self::SwitchForm,
            IndirectBr => Self::IndirectBranchForm,
            Invoke => Self::InvokeForm,
            CallBr => Self::CallBranchForm,
            Resume | FNeg | Freeze => Self::OneOperand,
            CatchSwitch => Self::CatchSwitchForm,
            CatchRet => Self::CatchReturnForm,
            CleanupRet => Self::CleanupReturnForm,
            Unreachable => Self::NoOperands,
            Add | FAdd | Sub | FSub | Mul | FMul | UDiv | SDiv | FDiv | URem | SRem | FRem
            | Shl | LShr | AShr | And | Or | Xor | ICmp | FCmp => Self::BinaryForm,
            ExtractElement | Store | AtomicRmw => Self::TwoOperands,
            InsertElement | ShuffleVector | CmpXchg | Select => Self::ThreeOperands,
            ExtractValue => Self::ExtractForm,
            InsertValue => Self::InsertForm,
            Alloca => Self::AllocaForm,
            Load => Self::LoadForm,
            Fence => Self::FenceForm,
            GetElementPtr => Self::OffsetForm,
            Phi => Self::PhiForm,
            Call => Self::CallForm,
            VaArg => Self::VaArgForm,
            LandingPad => Self::LandingPadForm,
            CatchPad | CleanupPad => Self::PadForm,
            _ if opcode.is_cast() => Self::CastForm,
            _ => return None,
        })
    }

    /// What a name becomes when `=` follows it.
    #[inline]
    pub fn before_equals(self) -> Option<Self> {
        Some(match self {
            Self::Global => Self::GlobalDefinition,
            Self::Local => Self::LocalDefinition,
            Self::Comdat => Self::ComdatDefinition,
            Self::MetadataName => Self::MetadataNameDefinition,
            Self::NodeId => Self::NodeDefinition,
            Self::SummaryId => Self::SummaryDefinition,
            _ => return None,
        })
    }

    /// Whether logos has seen only the token's start, or the token may join the next.
    #[inline]
    pub fn opens_something(self) -> bool {
        self.is_group() || matches!(self, Self::Bang | Self::Target)
    }

    pub fn is_group(self) -> bool {
        matches!(self, Self::Parens | Self::Braces | Self::Brackets | Self::Angles)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_token_stays_small() {
        assert_eq!(size_of::<Option<super::Token>>(), 16);
    }
}
