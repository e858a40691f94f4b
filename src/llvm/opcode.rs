//! The one table of opcodes.

/// How an instruction's type follows from its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gives {
    Void,
    Token,
    /// The type of the first operand.
    First,
    /// The type of the second operand.
    Second,
    /// The type that stands by itself.
    Written,
    Comparison,
    Element,
    Shuffled,
    Member,
    Allocated,
    Loaded,
    Exchanged,
    Offset,
    Returned,
}

macro_rules! opcodes {
    ($($variant:ident $word:literal $gives:ident $ends_block:literal,)*) => {
        /// What an instruction or a constant expression does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Opcode {
            $(#[doc = concat!("`", $word, "`")] $variant,)*
            /// A word that this version of llgraft does not know as an opcode.
            Unknown,
        }

        impl Opcode {
            /// Every opcode but `Unknown`.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its word in the IR; empty for `Unknown`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                    Self::Unknown => "",
                }
            }

            /// Whether it ends a block.
            pub fn is_terminator(self) -> bool {
                match self {
                    $(Self::$variant => $ends_block,)*
                    Self::Unknown => false,
                }
            }

            #[inline]
            pub(crate) fn from_word(word: &[u8]) -> Self {
                #[allow(non_upper_case_globals)]
                mod words {
                    $(pub const $variant: &[u8] = $word.as_bytes();)*
                }
                match word {
                    $(words::$variant => Self::$variant,)*
                    _ => Self::Unknown,
                }
            }

            pub(crate) fn gives(self) -> Option<Gives> {
                match self {
                    $(Self::$variant => Some(Gives::$gives),)*
                    Self::Unknown => None,
                }
            }
        }
    };
}

opcodes! {
    // Variant     word              result     ends a block
    Ret            "ret"             Void       true,
    Br             "br"              Void       true,
    Switch         "switch"          Void       true,
    IndirectBr     "indirectbr"      Void       true,
    Invoke         "invoke"          Returned   true,
    CallBr         "callbr"          Returned   true,
    Resume         "resume"          Void       true,
    CatchSwitch    "catchswitch"     Token      true,
    CatchRet       "catchret"        Void       true,
    CleanupRet     "cleanupret"      Void       true,
    Unreachable    "unreachable"     Void       true,
    FNeg           "fneg"            First      false,
    Freeze         "freeze"          First      false,
    Add            "add"             First      false,
    FAdd           "fadd"            First      false,
    Sub            "sub"             First      false,
    FSub           "fsub"            First      false,
    Mul            "mul"             First      false,
    FMul           "fmul"            First      false,
    UDiv           "udiv"            First      false,
    SDiv           "sdiv"            First      false,
    FDiv           "fdiv"            First      false,
    URem           "urem"            First      false,
    SRem           "srem"            First      false,
    FRem           "frem"            First      false,
    Shl            "shl"             First      false,
    LShr           "lshr"            First      false,
    AShr           "ashr"            First      false,
    And            "and"             First      false,
    Or             "or"              First      false,
    Xor            "xor"             First      false,
    ICmp           "icmp"            Comparison false,
    FCmp           "fcmp"            Comparison false,
    Trunc          "trunc"           Written    false,
    ZExt           "zext"            Written    false,
    SExt           "sext"            Written    false,
    FPTrunc        "fptrunc"         Written    false,
    FPExt          "fpext"           Written    false,
    FPToUI         "fptoui"          Written    false,
    FPToSI         "fptosi"          Written    false,
    UIToFP         "uitofp"          Written    false,
    SIToFP         "sitofp"          Written    false,
    PtrToInt       "ptrtoint"        Written    false,
    PtrToAddr      "ptrtoaddr"       Written    false,
    IntToPtr       "inttoptr"        Written    false,
    BitCast        "bitcast"         Written    false,
    AddrSpaceCast  "addrspacecast"   Written    false,
    ExtractElement "extractelement"  Element    false,
    InsertElement  "insertelement"   First      false,
    ShuffleVector  "shufflevector"   Shuffled   false,
    ExtractValue   "extractvalue"    Member     false,
    InsertValue    "insertvalue"     First      false,
    Alloca         "alloca"          Allocated  false,
    Load           "load"            Loaded     false,
    Store          "store"           Void       false,
    Fence          "fence"           Void       false,
    CmpXchg        "cmpxchg"         Exchanged  false,
    AtomicRmw      "atomicrmw"       Second     false,
    GetElementPtr  "getelementptr"   Offset     false,
    Phi            "phi"             Written    false,
    Select         "select"          Second     false,
    Call           "call"            Returned   false,
    VaArg          "va_arg"          Written    false,
    LandingPad     "landingpad"      Written    false,
    CatchPad       "catchpad"        Token      false,
    CleanupPad     "cleanuppad"      Token      false,
}

impl Opcode {
    /// Whether it is `call`, `invoke` or `callbr`.
    pub fn is_call(self) -> bool {
        self.gives() == Some(Gives::Returned)
    }

    /// Whether it is written `OPCODE T value to U`.
    pub fn is_cast(self) -> bool {
        (Self::Trunc as u8..=Self::AddrSpaceCast as u8).contains(&(self as u8))
    }
}

impl std::fmt::Display for Opcode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}
