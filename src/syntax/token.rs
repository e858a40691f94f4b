//! The tokens. Only words that decide an entity's shape are reserved; the rest are `Word`s.

use crate::span::Span;
use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// Strings, comments and groups are matched by their first bytes; the lexer finds their ends.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip r"[ \t\r\n\x00]+")]
#[logos(subpattern name = r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")]
pub(crate) enum Kind {
    #[token("define")]
    Define,
    #[token("declare")]
    Declare,
    #[token("attributes")]
    Attributes,
    #[token("target")]
    Target,
    #[token("source_filename")]
    SourceFilename,
    #[token("module")]
    Module,
    #[token("deplibs")]
    Deplibs,
    #[token("uselistorder")]
    UseListOrder,
    #[token("uselistorder_bb")]
    BlockUseListOrder,
    #[token("type")]
    Type,
    #[token("distinct")]
    Distinct,
    #[token("addrspace")]
    AddressSpace,
    #[token("align")]
    Align,
    #[token("to")]
    To,
    #[token("asm")]
    Asm,
    #[token("c")]
    BytesPrefix,
    #[regex("global|constant")]
    VariableKeyword,
    #[regex("alias|ifunc")]
    AliasKeyword,
    #[regex("prefix|prologue|personality")]
    FunctionOperand,
    /// A word that takes a string, which would otherwise read as a string attribute.
    #[regex("section|partition|gc|code_model")]
    Labelled,
    #[regex("private|internal|available_externally|common|appending|extern_weak|external")]
    #[regex("(linkonce|weak)(_odr)?|linker_private(_weak)?")]
    Linkage,
    #[regex("default|hidden|protected")]
    Visibility,
    #[regex("null|none|undef|poison|zeroinitializer|true|false")]
    ConstantWord,
    /// As in LLVM, `i32define` is a type and then a keyword.
    #[regex("[a-hj-zA-Z_][a-zA-Z0-9_]*|i([a-zA-Z_][a-zA-Z0-9_]*)?|[-+][a-z]+", priority = 1)]
    Word,

    #[regex("i[0-9]+")]
    IntegerType,
    #[token("ptr")]
    PointerType,
    #[token("metadata")]
    MetadataType,
    #[regex("void|half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|label|token|x86_mmx|x86_amx")]
    SimpleType,
    /// `target(...)`
    TargetType,

    // Outside a function body, and in constant expressions, an opcode becomes a `Word`.
    #[token("load")]
    Load,
    #[token("store")]
    Store,
    #[token("getelementptr")]
    GetElementPtr,
    #[token("select")]
    Select,
    #[token("phi")]
    Phi,
    #[token("alloca")]
    Alloca,
    #[regex("bitcast|addrspacecast|ptrtoint|inttoptr")]
    Cast,
    #[regex("call|invoke|callbr|tail|musttail|notail")]
    Call,
    /// Any other opcode that gives a value.
    #[regex("f?(add|sub|mul)|[usf](div|rem)|shl|[la]shr|and|or|xor|fneg|[if]cmp|freeze|va_arg")]
    #[regex("trunc|[zs]ext|fp(trunc|ext|toui|tosi)|[us]itofp|ptrtoaddr|cmpxchg|atomicrmw")]
    #[regex("(extract|insert)(element|value)|shufflevector|(landing|catch|cleanup)pad|catchswitch")]
    ValueOpcode,
    #[regex("ret|br|switch|indirectbr|unreachable|resume|catchret|cleanupret")]
    TerminatorOpcode,
    #[token("fence")]
    Fence,
    /// `#dbg_value` and its kin.
    #[regex("#[a-z_]+")]
    DebugRecord,

    #[regex("-?[0-9]+|[us]0x[0-9a-fA-F]+")]
    Integer,
    #[regex(r"[-+]?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?|0x[KLMHR]?[0-9a-fA-F]+")]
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
    /// Whole `!N = ...` definitions, one after another.
    NodeRun,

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
    #[token(":")]
    Colon,
    #[token("...")]
    Ellipsis,
    #[token(";")]
    #[token("/*")]
    Comment,

    // Never in the text: each picks a rule of `grammar/group.lalrpop`.
    ReadContents,
    ReadParameters,
    ReadAttributes,
    ReadOperands,
    ReadInstruction,
    ReadArguments,
}

impl Kind {
    pub fn is_opcode(self) -> bool {
        (Self::Load as u8..=Self::Fence as u8).contains(&(self as u8))
    }

    pub fn is_group(self) -> bool {
        matches!(self, Self::Parens | Self::Braces | Self::Brackets | Self::Angles)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_token_stays_small() {
        assert_eq!(size_of::<super::Token>(), 12);
    }
}
