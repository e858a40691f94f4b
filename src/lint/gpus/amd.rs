//! AMD's GPUs, their features and their limits.

use super::Stated;
use crate::base::name::Name;

use std::fmt;

pub(super) const ANY: &str = "every GPU from gfx900 on";

bitflags::bitflags! {
    /// Each flag stands for the GPUs that refuse the same code.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(in crate::lint) struct Gfx: u32 {
        const GFX6 = 1;
        const GFX7 = 1 << 1;
        const GFX8 = 1 << 2;
        const GFX900 = 1 << 3;
        const GFX906 = 1 << 4;
        const GFX908 = 1 << 5;
        const GFX90A = 1 << 6;
        const GFX942 = 1 << 7;
        const GFX950 = 1 << 8;
        const GFX1010 = 1 << 9;
        const GFX1011 = 1 << 10;
        const GFX103X = 1 << 11;
        const GFX11 = 1 << 12;
        const GFX120X = 1 << 13;
        const GFX125X = 1 << 14;
        /// A GPU that llgraft does not know. It may have anything.
        const UNKNOWN = 1 << 15;
    }
}

impl Gfx {
    /// `self`, `last`, and those between them in the list above.
    pub const fn to(self, last: Self) -> Self {
        Self::from_bits_retain(last.bits() * 2 - self.bits())
    }

    pub const fn onward(self) -> Self {
        self.to(Self::GFX125X)
    }

    pub const fn and(self, other: Self) -> Self {
        self.union(other)
    }

    /// A target's features, as in `gfx90a:xnack+`, make no difference.
    pub fn named(target: &[u8]) -> Self {
        let name = target.split(|&byte| byte == b':').next().and_then(|it| it.strip_prefix(b"gfx"));
        let is_it = |known: &str| Some(known.as_bytes()) == name;
        let class = CLASSES.iter().find(|class| class.members.split(' ').any(is_it));
        class.map_or(Self::UNKNOWN, |class| class.flag)
    }
}

struct Class {
    flag: Gfx,
    shown: &'static str,
    /// Without their `gfx`. A generic target has no more than its class does.
    members: &'static str,
    lds: u64,
    /// Bytes of stack for each lane, at the default size of a wave and at 64.
    stack: [u64; 2],
}

#[rustfmt::skip]
const CLASSES: [Class; 15] = {
    const fn class(flag: Gfx, shown: &'static str, lds: u64, stack: [u64; 2], members: &'static str) -> Class {
        Class { flag, shown, members, lds, stack }
    }
    const GCN: [u64; 2] = [131_056, 131_056];
    const GFX10: [u64; 2] = [262_112, 131_056];
    const GFX11: [u64; 2] = [262_136, 131_068];
    const GFX12: [u64; 2] = [2_097_144, 1_048_572];
    [
        class(Gfx::GFX6,    "gfx6",    32_768,  GCN,   "600 601 602"),
        class(Gfx::GFX7,    "gfx7",    65_536,  GCN,   "700 701 702 703 704 705"),
        class(Gfx::GFX8,    "gfx8",    65_536,  GCN,   "801 802 803 805 810"),
        class(Gfx::GFX900,  "gfx900",  65_536,  GCN,   "900 902 904 909 90c 9-generic"),
        class(Gfx::GFX906,  "gfx906",  65_536,  GCN,   "906"),
        class(Gfx::GFX908,  "gfx908",  65_536,  GCN,   "908"),
        class(Gfx::GFX90A,  "gfx90a",  65_536,  GCN,   "90a"),
        class(Gfx::GFX942,  "gfx942",  65_536,  GCN,   "940 941 942 9-4-generic"),
        class(Gfx::GFX950,  "gfx950",  163_840, GCN,   "950"),
        class(Gfx::GFX1010, "gfx1010", 65_536,  GFX10, "1010 1013 10-1-generic"),
        class(Gfx::GFX1011, "gfx1011", 65_536,  GFX10, "1011 1012"),
        class(Gfx::GFX103X, "gfx103x", 65_536,  GFX10, "1030 1031 1032 1033 1034 1035 1036 10-3-generic"),
        class(Gfx::GFX11,   "gfx11",   65_536,  GFX11, "1100 1101 1102 1103 1150 1151 1152 1153 11-generic"),
        class(Gfx::GFX120X, "gfx120x", 65_536,  GFX12, "1200 1201 12-generic"),
        class(Gfx::GFX125X, "gfx125x", 327_680, GFX12, "1250 1251"),
    ]
};

/// llc deletes a function that asks for one of these where the GPU lacks it.
#[rustfmt::skip]
const REQUIRED_FEATURES: &[(Gfx, &str)] = &[
    (Gfx::GFX8.onward(), "16-bit-insts dpp gfx8-insts"),
    (Gfx::GFX900.onward(), "gfx9-insts"),
    (Gfx::GFX1010.onward(), "gfx10-insts wavefrontsize32"),
    (Gfx::GFX11.onward(), "gfx11-insts dot8-insts"),
    (Gfx::GFX6.to(Gfx::GFX103X), "s-memtime-inst"),
    (Gfx::GFX8.to(Gfx::GFX103X), "s-memrealtime"),
    (Gfx::GFX6.to(Gfx::GFX90A).and(Gfx::GFX1010.to(Gfx::GFX11)), "gws"),
    (Gfx::GFX6.to(Gfx::GFX908).and(Gfx::GFX1010.to(Gfx::GFX120X)), "extended-image-insts"),
    (Gfx::GFX906.to(Gfx::GFX950).and(Gfx::GFX1011.to(Gfx::GFX103X)), "dot1-insts dot2-insts"),
    (Gfx::GFX908.to(Gfx::GFX950), "dot3-insts dot4-insts"),
    (Gfx::GFX908.to(Gfx::GFX950).and(Gfx::GFX1011.to(Gfx::GFX11)), "dot5-insts"),
    (Gfx::GFX908.to(Gfx::GFX950).and(Gfx::GFX1011.to(Gfx::GFX103X)), "dot6-insts"),
    (Gfx::GFX906.to(Gfx::GFX950).and(Gfx::GFX1011.onward()), "dot7-insts"),
];

/// The other features that clang writes, each with the GPUs to which it adds nothing.
#[rustfmt::skip]
const OTHER_FEATURES: &[(Gfx, &str)] = &[
    (
        Gfx::GFX6.onward(),
        "cube-insts cvt-pknorm-vop2-insts lerp-inst sad-insts qsad-insts flat-address-space xnack \
         sramecc cumode wavefrontsize64 image-insts fp32-denormals fp64-fp16-denormals",
    ),
    (Gfx::GFX7.onward(), "ci-insts"),
    (Gfx::GFX906.onward(), "dl-insts"),
    (Gfx::GFX906.to(Gfx::GFX950).and(Gfx::GFX1011.to(Gfx::GFX120X)), "dot10-insts"),
    (Gfx::GFX908.to(Gfx::GFX950), "mai-insts"),
    (Gfx::GFX90A.to(Gfx::GFX950), "gfx90a-insts"),
    (Gfx::GFX942, "xf32-insts"),
    (Gfx::GFX942.to(Gfx::GFX950), "fp8-insts gfx940-insts"),
    (Gfx::GFX942.to(Gfx::GFX950).and(Gfx::GFX120X.onward()), "fp8-conversion-insts"),
    (
        Gfx::GFX950,
        "bf8-cvt-scale-insts dot13-insts f16bf16-to-fp6bf6-cvt-scale-insts \
         f32-to-f16bf16-cvt-sr-insts fp4-cvt-scale-insts fp6bf6-cvt-scale-insts fp8-cvt-scale-insts \
         gfx950-insts permlane32-swap",
    ),
    (Gfx::GFX950.and(Gfx::GFX125X), "ashr-pk-insts bitop3-insts permlane16-swap prng-inst"),
    (Gfx::GFX950.and(Gfx::GFX11.to(Gfx::GFX120X)), "dot12-insts"),
    (Gfx::GFX103X.onward(), "gfx10-3-insts"),
    (Gfx::GFX11.to(Gfx::GFX120X), "dot9-insts"),
    (Gfx::GFX120X, "dot11-insts"),
    (Gfx::GFX120X.onward(), "gfx12-insts"),
    (
        Gfx::GFX125X,
        "add-min-max-insts bf16-cvt-insts bf16-pk-insts bf16-trans-insts clusters fp8e5m3-insts \
         gfx1250-insts mcast-load-insts pk-add-min-max-insts s-wakeup-barrier-inst \
         setprio-inc-wg-inst tanh-insts tensor-cvt-lut-insts transpose-load-f4f6-insts vmem-pref-insts",
    ),
];

fn holders(table: &[(Gfx, &str)], feature: &[u8]) -> Option<Gfx> {
    let lists = |row: &&(Gfx, &str)| row.1.split(' ').any(|name| name.as_bytes() == feature);
    table.iter().find(lists).map(|row| row.0)
}

/// The GPUs that one function may be compiled for.
pub(in crate::lint) struct Amd {
    candidates: Gfx,
    /// Empty if none is named.
    names: Vec<Name>,
    is_wave64: bool,
    /// Whether a feature may give it instructions that the GPU does not have by itself.
    has_extra_features: bool,
    pub may_be_deleted: bool,
    pub is_always_inlined: bool,
}

impl Amd {
    /// A function's own GPU counts, then the `chosen` one, and then those of the other functions.
    pub(super) fn for_each(stated: &[Stated], chosen: Option<&str>) -> Vec<Self> {
        let chosen = Vec::from_iter(chosen.map(str::as_bytes));
        let in_module = crate::Set::from_iter(stated.iter().filter_map(|it| it.cpu.as_deref()));
        // The code of an inlined function takes on the GPU and the features of its caller.
        let everything = Vec::from_iter(chosen.iter().chain(&in_module).copied());
        let with_caller = Self::new(&everything, stated.iter());
        let for_one = |own: &Stated| {
            let names = match own.cpu.as_deref() {
                Some(cpu) => vec![cpu],
                None if chosen.is_empty() || own.is_always_inlined => everything.clone(),
                None => chosen.clone(),
            };
            let mut amd = Self::new(&names, [own].into_iter());
            amd.has_extra_features |= own.is_always_inlined && with_caller.has_extra_features;
            Self { is_always_inlined: own.is_always_inlined, ..amd }
        };
        stated.iter().map(for_one).collect()
    }

    fn new<'a>(names: &[&[u8]], stated: impl Iterator<Item = &'a Stated>) -> Self {
        let candidates = match names {
            [] => Gfx::GFX900.onward(),
            _ => names.iter().map(|name| Gfx::named(name)).collect(),
        };
        let names = crate::Set::from_iter(names.iter().map(|&name| Name::from(name)));
        let mut amd = Self {
            candidates,
            names: names.into_iter().take(8).collect(),
            is_wave64: false,
            has_extra_features: false,
            may_be_deleted: false,
            is_always_inlined: false,
        };
        for feature in stated.flat_map(Stated::features) {
            let required = holders(REQUIRED_FEATURES, feature);
            let have_it = required.or_else(|| holders(OTHER_FEATURES, feature));
            let is_extra = !have_it.is_some_and(|gpus| gpus.and(Gfx::UNKNOWN).contains(candidates));
            amd.is_wave64 |= feature == b"wavefrontsize64";
            amd.may_be_deleted |= is_extra && required.is_some();
            // No atomic intrinsic that one of those features gives is in the table.
            amd.has_extra_features |= is_extra && !feature.starts_with(b"atomic-");
        }
        amd
    }

    pub fn is_named(&self) -> bool {
        !self.names.is_empty()
    }

    /// Whether it is sure to lack what only `holders` have.
    pub fn lacks(&self, holders: Gfx) -> bool {
        !self.has_extra_features && !self.candidates.intersects(holders | Gfx::UNKNOWN)
    }

    /// The lanes of a wave on a GPU that can have 32 or 64. Inlined code has its caller's.
    pub fn wave(&self) -> Option<u32> {
        if self.is_wave64 { Some(64) } else { (!self.is_always_inlined).then_some(32) }
    }

    pub fn lds_limit(&self) -> Option<u64> {
        self.highest(|class| class.lds)
    }

    pub fn stack_limit(&self) -> Option<u64> {
        self.highest(|class| class.stack[usize::from(self.is_wave64)])
    }

    fn highest(&self, limit: impl Fn(&Class) -> u64) -> Option<u64> {
        let classes = CLASSES.iter().filter(|class| self.candidates.contains(class.flag));
        classes.map(limit).max().filter(|_| !self.candidates.contains(Gfx::UNKNOWN))
    }
}

/// Whether the tables have this GPU.
pub(in crate::lint) fn is_known(name: &str) -> bool {
    Gfx::named(name.as_bytes()) != Gfx::UNKNOWN
}

impl fmt::Display for Amd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.names.iter().map(Name::to_string)).join(" or ");
        formatter.write_str(if self.is_named() { &names } else { ANY })
    }
}

impl fmt::Display for Gfx {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = CLASSES.split(|class| !self.contains(class.flag));
        let shown = runs.filter_map(|run| match run {
            [] => None,
            [only] => Some(only.shown.into()),
            [first, second] => Some(format!("{} or {}", first.shown, second.shown)),
            [first, .., last] if last.flag == Gfx::GFX125X => {
                Some(format!("{} or later", first.shown))
            }
            [first, .., last] => Some(format!("{} to {}", first.shown, last.shown)),
        });
        formatter.write_str(&shown.collect::<Vec<_>>().join(", or "))
    }
}
