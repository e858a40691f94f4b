//! The one table of opcodes.

use super::token::Kind;

/// How an instruction's type follows from its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gives {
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
    ($($variant:ident $word:literal $form:ident $gives:ident $ends_block:literal,)*) => {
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
            pub(super) fn from_word(word: &[u8]) -> Self {
                #[allow(non_upper_case_globals)]
                mod words {
                    $(pub const $variant: &[u8] = $word.as_bytes();)*
                }
                match word {
                    $(words::$variant => Self::$variant,)*
                    _ => Self::Unknown,
                }
            }

            /// The rule of `grammar/parts.lalrpop` that reads its operands.
            pub(super) fn form(self) -> Option<Kind> {
                match self {
                    $(Self::$variant => Some(Kind::$form),)*
                    Self::Unknown => None,
                }
            }

            pub(super) fn gives(self) -> Option<Gives> {
                match self {
                    $(Self::$variant => Some(Gives::$gives),)*
                    Self::Unknown => None,
                }
            }
        }
    };
}

opcodes! {
    // Variant      word             operands           result     ends a block
    Ret            "ret"             ReturnForm         Void       true,
    Br             "br"              BranchForm         Void       true,
    Switch         "switch"          SwitchForm         Void       true,
    IndirectBr     "indirectbr"      IndirectBranchForm Void       true,
    Invoke         "invoke"          InvokeForm         Returned   true,
    CallBr         "callbr"          CallBranchForm     Returned   true,
    Resume         "resume"          OneOperand         Void       true,
    CatchSwitch    "catchswitch"     CatchSwitchForm    Token      true,
    CatchRet       "catchret"        CatchReturnForm    Void       true,
    CleanupRet     "cleanupret"      CleanupReturnForm  Void       true,
    Unreachable    "unreachable"     NoOperands         Void       true,
    FNeg           "fneg"            OneOperand         First      false,
    Freeze         "freeze"          OneOperand         First      false,
    Add            "add"             BinaryForm         First      false,
    FAdd           "fadd"            BinaryForm         First      false,
    Sub            "sub"             BinaryForm         First      false,
    FSub           "fsub"            BinaryForm         First      false,
    Mul            "mul"             BinaryForm         First      false,
    FMul           "fmul"            BinaryForm         First      false,
    UDiv           "udiv"            BinaryForm         First      false,
    SDiv           "sdiv"            BinaryForm         First      false,
    FDiv           "fdiv"            BinaryForm         First      false,
    URem           "urem"            BinaryForm         First      false,
    SRem           "srem"            BinaryForm         First      false,
    FRem           "frem"            BinaryForm         First      false,
    Shl            "shl"             BinaryForm         First      false,
    LShr           "lshr"            BinaryForm         First      false,
    AShr           "ashr"            BinaryForm         First      false,
    And            "and"             BinaryForm         First      false,
    Or             "or"              BinaryForm         First      false,
    Xor            "xor"             BinaryForm         First      false,
    ICmp           "icmp"            BinaryForm         Comparison false,
    FCmp           "fcmp"            BinaryForm         Comparison false,
    Trunc          "trunc"           CastForm           Written    false,
    ZExt           "zext"            CastForm           Written    false,
    SExt           "sext"            CastForm           Written    false,
    FPTrunc        "fptrunc"         CastForm           Written    false,
    FPExt          "fpext"           CastForm           Written    false,
    FPToUI         "fptoui"          CastForm           Written    false,
    FPToSI         "fptosi"          CastForm           Written    false,
    UIToFP         "uitofp"          CastForm           Written    false,
    SIToFP         "sitofp"          CastForm           Written    false,
    PtrToInt       "ptrtoint"        CastForm           Written    false,
    PtrToAddr      "ptrtoaddr"       CastForm           Written    false,
    IntToPtr       "inttoptr"        CastForm           Written    false,
    BitCast        "bitcast"         CastForm           Written    false,
    AddrSpaceCast  "addrspacecast"   CastForm           Written    false,
    ExtractElement "extractelement"  TwoOperands        Element    false,
    InsertElement  "insertelement"   ThreeOperands      First      false,
    ShuffleVector  "shufflevector"   ThreeOperands      Shuffled   false,
    ExtractValue   "extractvalue"    ExtractForm        Member     false,
    InsertValue    "insertvalue"     InsertForm         First      false,
    Alloca         "alloca"          AllocaForm         Allocated  false,
    Load           "load"            LoadForm           Loaded     false,
    Store          "store"           TwoOperands        Void       false,
    Fence          "fence"           FenceForm          Void       false,
    CmpXchg        "cmpxchg"         ThreeOperands      Exchanged  false,
    AtomicRmw      "atomicrmw"       TwoOperands        Second     false,
    GetElementPtr  "getelementptr"   OffsetForm         Offset     false,
    Phi            "phi"             PhiForm            Written    false,
    Select         "select"          ThreeOperands      Second     false,
    Call           "call"            CallForm           Returned   false,
    VaArg          "va_arg"          VaArgForm          Written    false,
    LandingPad     "landingpad"      LandingPadForm     Written    false,
    CatchPad       "catchpad"        PadForm            Token      false,
    CleanupPad     "cleanuppad"      PadForm            Token      false,
}

impl Opcode {
    /// Whether it is `call`, `invoke` or `callbr`.
    pub fn is_call(self) -> bool {
        self.gives() == Some(Gives::Returned)
    }

    /// Whether it is written `OPCODE T value to U`.
    pub fn is_cast(self) -> bool {
        self.form() == Some(Kind::CastForm)
    }
}

impl std::fmt::Display for Opcode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}
