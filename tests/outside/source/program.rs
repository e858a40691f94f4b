//! Random C++ kernels, whose arguments use every kind of type that debug info describes.

use crate::command::Folder;
use std::fmt::Write;

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, end: usize) -> usize {
        (self.bits() % end as u64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// The first seeds, or the `SEEDS=FROM..TO` of the environment.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("SEEDS") else { return 0..count };
    let (from, to) = range.split_once("..").unwrap();
    from.parse().unwrap()..to.parse().unwrap()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Bool,
    Signed(u32),
    Unsigned(u32),
    Float(u32),
    Pointer,
}

pub const SCALARS: [(&str, Class); 16] = [
    ("bool", Class::Bool),
    ("signed char", Class::Signed(8)),
    ("unsigned char", Class::Unsigned(8)),
    ("short", Class::Signed(16)),
    ("unsigned short", Class::Unsigned(16)),
    ("int", Class::Signed(32)),
    ("index_t", Class::Signed(32)),
    ("unsigned", Class::Unsigned(32)),
    ("long long", Class::Signed(64)),
    ("size_t", Class::Unsigned(64)),
    ("float", Class::Float(32)),
    ("real", Class::Float(32)),
    ("double", Class::Float(64)),
    ("float *", Class::Pointer),
    ("const Node *", Class::Pointer),
    ("void **", Class::Pointer),
];
/// The integers come first, after `bool`.
const INTEGERS: usize = 10;

#[derive(Clone)]
pub enum Type {
    Scalar(usize),
    Enum(usize),
    Record(usize),
    Array(Box<Type>, usize),
    /// Only a parameter has this type, or the next.
    Reference,
    /// The lambda that captures the kernel's `captures`.
    Lambda,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub width: Option<u32>,
    pub is_const: bool,
}

#[derive(Clone)]
pub enum Member {
    Field(Field),
    Anonymous { is_union: bool, fields: Vec<Field> },
}

#[derive(Clone)]
pub struct Record {
    pub name: String,
    pub is_union: bool,
    pub attribute: &'static str,
    pub bases: Vec<usize>,
    pub members: Vec<Member>,
}

#[derive(Clone)]
pub struct Enum {
    pub integer: usize,
    pub values: Vec<i128>,
}

#[derive(Clone)]
pub struct Kernel {
    pub name: String,
    pub is_template: bool,
    pub parameters: Vec<Field>,
    pub captures: Vec<Field>,
    pub most_threads: u32,
    pub shared_floats: usize,
    /// Picks the values that its body reads.
    pub body_seed: u64,
}

#[derive(Clone, Default)]
pub struct Program {
    pub enums: Vec<Enum>,
    pub records: Vec<Record>,
    pub kernels: Vec<Kernel>,
    names: usize,
}

/// A number in an argument, and how each language reaches it.
#[derive(Clone)]
pub struct Leaf {
    /// In C++, C and Python.
    pub path: String,
    /// With the names that Rust gives to anonymous members.
    pub rust_path: String,
    pub ty: Type,
    pub width: Option<u32>,
    /// The record whose accessors reach it, if it is a bit field.
    pub owner: usize,
}

pub fn integer(random: &mut Random, class: Class, width: Option<u32>) -> i128 {
    let bits = random.bits();
    match class {
        Class::Bool => (bits & 1).into(),
        Class::Signed(all) => (bits as i64 >> (64 - width.unwrap_or(all))).into(),
        Class::Unsigned(all) => (bits >> (64 - width.unwrap_or(all))).into(),
        Class::Float(_) => (bits as i16).into(),
        Class::Pointer => bits.into(),
    }
}

impl Program {
    pub fn generate(random: &mut Random) -> Self {
        let mut program = Self::default();
        for _ in 0..3 {
            let integer = 1 + random.below(INTEGERS - 1);
            let values = (0..3).map(|_| self::integer(random, SCALARS[integer].1, None)).collect();
            program.enums.push(Enum { integer, values });
        }
        for index in 0..12 {
            let record = program.record(random, index);
            program.records.push(record);
        }
        for index in 0..4 {
            let kernel = program.kernel(random, index);
            program.kernels.push(kernel);
        }
        program
    }

    pub fn field(&mut self, ty: Type) -> Field {
        self.names += 1;
        Field { name: format!("v{}x", self.names), ty, width: None, is_const: false }
    }

    fn scalar(&mut self, random: &mut Random) -> Field {
        self.field(Type::Scalar(random.below(SCALARS.len())))
    }

    fn value_type(&self, random: &mut Random) -> Type {
        match random.below(6) {
            0 => Type::Enum(random.below(self.enums.len())),
            1 | 2 if !self.records.is_empty() => Type::Record(random.below(self.records.len())),
            _ => Type::Scalar(random.below(SCALARS.len())),
        }
    }

    fn bit_field(&mut self, random: &mut Random) -> Field {
        let scalar = random.below(INTEGERS);
        let most = match SCALARS[scalar].1 {
            Class::Signed(bits) | Class::Unsigned(bits) => bits,
            _ => 1,
        };
        Field {
            width: Some(1 + random.below(most as usize) as u32),
            ..self.field(Type::Scalar(scalar))
        }
    }

    fn member(&mut self, random: &mut Random, in_union: bool) -> Member {
        let mut ty = self.value_type(random);
        match random.below(8) {
            0 => {
                let is_union = !in_union && random.one_in(2);
                let last = if is_union { self.scalar(random) } else { self.bit_field(random) };
                Member::Anonymous { is_union, fields: vec![self.scalar(random), last] }
            }
            1 | 2 if !in_union => Member::Field(self.bit_field(random)),
            3 => {
                for _ in 0..=random.below(2) {
                    ty = Type::Array(Box::new(ty), 1 + random.below(3));
                }
                Member::Field(self.field(ty))
            }
            _ => Member::Field(self.field(ty)),
        }
    }

    /// The first is empty, and the next two have one member, which HIP passes in their place.
    fn record(&mut self, random: &mut Random, index: usize) -> Record {
        let is_union = index > 2 && random.one_in(5);
        let mut members = match index {
            0 => Vec::new(),
            1 => vec![Member::Field(self.scalar(random))],
            2 => vec![Member::Field(self.field(Type::Record(1)))],
            _ => (0..2 + random.below(5)).map(|_| self.member(random, is_union)).collect(),
        };
        let mut bases = Vec::new();
        for _ in 0..if index > 2 && !is_union { random.below(3) } else { 0 } {
            let base = random.below(index);
            // A name that two bases share would be ambiguous.
            let is_inherited = self.records.iter().any(|record| record.bases.contains(&base));
            if !self.records[base].is_union && !is_inherited && !bases.contains(&base) {
                bases.push(base);
            }
        }
        let attribute = match random.below(5) {
            0 if index > 2 => "alignas(16)",
            1 if index > 2 && !is_union => {
                // NVPTX aligns an argument as its IR type. Only a misplaced member makes that packed too.
                let misplaced =
                    [1, 5, 1, 5].map(|scalar| Member::Field(self.field(Type::Scalar(scalar))));
                members.extend(misplaced);
                "__attribute__((packed))"
            }
            _ => "",
        };
        Record { name: format!("S{index}"), is_union, attribute, bases, members }
    }

    pub fn kernel(&mut self, random: &mut Random, index: usize) -> Kernel {
        let mut types: Vec<_> = (0..3 + random.below(4)).map(|_| self.value_type(random)).collect();
        let extra = [
            Type::Reference,
            Type::Lambda,
            Type::Record(random.below(3)),
            Type::Record(11 - index),
        ];
        for ty in extra {
            types.insert(random.below(types.len() + 1), ty);
        }
        let parameters = types
            .into_iter()
            .map(|ty| Field { is_const: random.one_in(4), ..self.field(ty) })
            .collect();
        let captures =
            (0..1 + random.below(3)).map(|_| self.field(self.value_type(random))).collect();
        let (name, body_seed) = (format!("k{index}"), random.bits());
        Kernel {
            name,
            is_template: index == 3,
            parameters,
            captures,
            most_threads: 256,
            shared_floats: 8,
            body_seed,
        }
    }

    pub fn declaration(&self, field: &Field, kernel: &str) -> String {
        let (mut ty, mut declarator) = (&field.ty, field.name.clone());
        while let Type::Array(element, count) = ty {
            write!(declarator, "[{count}]").unwrap();
            ty = element;
        }
        let qualifier = if field.is_const { " const" } else { "" };
        let width = field.width.map_or_else(String::new, |width| format!(" : {width}"));
        let ty = match ty {
            Type::Scalar(scalar) => SCALARS[*scalar].0.into(),
            Type::Enum(index) => format!("E{index}"),
            Type::Record(index) => self.records[*index].name.clone(),
            Type::Reference => return format!("int{qualifier} &{declarator}"),
            _ => format!("Lambda_{kernel}"),
        };
        format!("{ty}{qualifier} {declarator}{width}")
    }

    pub fn declarations(&self, fields: &[Field], kernel: &str, separator: &str) -> String {
        fields
            .iter()
            .map(|field| self.declaration(field, kernel))
            .collect::<Vec<_>>()
            .join(separator)
    }

    /// What the host and the device share.
    pub fn types(&self) -> String {
        let mut out = String::from(
            "typedef unsigned long size_t; typedef int index_t; using real = float;\nstruct Node { Node *next; };\n",
        );
        for (index, Enum { integer, values }) in self.enums.iter().enumerate() {
            let integer = SCALARS[*integer].0;
            let values = values
                .iter()
                .enumerate()
                .map(|(at, &value)| format!("V{at} = ({integer}){}ULL,", value as u64));
            writeln!(out, "enum class E{index} : {integer} {{ {} }};", values.collect::<String>())
                .unwrap();
        }
        for Record { name, is_union, attribute, bases, members } in &self.records {
            let keyword = |is_union: bool| if is_union { "union" } else { "struct" };
            let bases: Vec<_> =
                bases.iter().map(|&base| self.records[base].name.as_str()).collect();
            let colon = if bases.is_empty() { "" } else { ":" };
            writeln!(
                out,
                "{} {attribute} {name} {colon} {} {{",
                keyword(*is_union),
                bases.join(", ")
            )
            .unwrap();
            for member in members {
                match member {
                    Member::Field(field) => writeln!(out, "  {};", self.declaration(field, "")),
                    Member::Anonymous { is_union, fields } => {
                        writeln!(
                            out,
                            "  {} {{ {}; }};",
                            keyword(*is_union),
                            self.declarations(fields, "", "; ")
                        )
                    }
                }
                .unwrap();
            }
            out += "  static int count; void method();\n};\n";
        }
        for Kernel { name, captures, .. } in &self.kernels {
            let names: Vec<_> = captures.iter().map(|field| field.name.as_str()).collect();
            let (parameters, blanks) =
                (self.declarations(captures, "", ", "), vec!["{}"; names.len()].join(", "));
            writeln!(
                out,
                "inline auto capture_{name}({parameters}) {{ return [{}] {{}}; }}",
                names.join(", ")
            )
            .unwrap();
            writeln!(out, "using Lambda_{name} = decltype(capture_{name}({blanks}));").unwrap();
        }
        out
    }

    pub fn device_source(&self) -> String {
        let mut out =
            format!("{}{}", include_str!("../../../corpus/producers/src/shim.h"), self.types());
        // HIP's headers give the keyword this meaning.
        out += "#ifdef __HIP__\n#define __launch_bounds__(n) __attribute__((amdgpu_flat_work_group_size(1, n)))\n#endif\n";
        out += "__device__ volatile double sink;\n";
        for kernel in &self.kernels {
            let Kernel { name, most_threads, shared_floats, .. } = kernel;
            let random = &mut Random(kernel.body_seed);
            let readable =
                kernel.parameters.iter().filter(|field| !matches!(field.ty, Type::Lambda));
            let mut body =
                format!("__shared__ volatile float tile[{shared_floats}]; tile[TID] = 1;");
            for leaf in
                self.leaves(readable, &[], random).into_iter().filter(|_| random.one_in(4)).take(20)
            {
                write!(body, " sink = (size_t){};", leaf.path).unwrap();
            }
            let (parameters, head) = (
                self.declarations(&kernel.parameters, name, ", "),
                format!("__global__ void __launch_bounds__({most_threads}) {name}"),
            );
            match kernel.is_template {
                true => writeln!(
                    out,
                    "namespace sim {{ template <class T, int N> {head}({parameters}) {{ {body} }}\ntemplate __global__ void {name}<float, 16>({parameters}); }}"
                ),
                false => writeln!(out, "extern \"C\" {head}({parameters}) {{ {body} }}"),
            }
            .unwrap();
        }
        out
    }

    /// The numbers in `fields`, with one member of each union.
    pub fn leaves<'a>(
        &self,
        fields: impl Iterator<Item = &'a Field>,
        captures: &[Field],
        random: &mut Random,
    ) -> Vec<Leaf> {
        let mut walk = Walk { program: self, captures, random, leaves: Vec::new() };
        for Field { name, ty, .. } in fields {
            walk.value(Leaf {
                path: name.clone(),
                rust_path: name.clone(),
                ty: ty.clone(),
                width: None,
                owner: 0,
            });
        }
        walk.leaves
    }
}

struct Walk<'a> {
    program: &'a Program,
    captures: &'a [Field],
    random: &'a mut Random,
    leaves: Vec<Leaf>,
}

impl Walk<'_> {
    fn value(&mut self, at: Leaf) {
        match &at.ty {
            Type::Array(element, count) => {
                for index in [0, count - 1].into_iter().take(*count) {
                    let [path, rust_path] =
                        [&at.path, &at.rust_path].map(|path| format!("{path}[{index}]"));
                    self.value(Leaf { path, rust_path, ty: (**element).clone(), ..at });
                }
            }
            &Type::Record(index) => self.record(index, &Leaf { owner: index, ..at }, &mut 0),
            Type::Lambda => self.captures.iter().for_each(|field| self.field(&at, "", field)),
            _ => self.leaves.push(at),
        }
    }

    fn field(&mut self, at: &Leaf, anonymous: &str, Field { name, ty, width, .. }: &Field) {
        let (path, rust_path) =
            (format!("{}.{name}", at.path), format!("{}{anonymous}.{name}", at.rust_path));
        self.value(Leaf { path, rust_path, ty: ty.clone(), width: *width, owner: at.owner });
    }

    /// `anonymous` counts the members that Rust has to name, through the bases too.
    fn record(&mut self, index: usize, at: &Leaf, anonymous: &mut usize) {
        let record = &self.program.records[index];
        record.bases.iter().for_each(|&base| self.record(base, at, anonymous));
        let active = record.is_union.then(|| self.random.below(record.members.len()));
        for (position, member) in record.members.iter().enumerate() {
            let is_active = active.is_none_or(|active| active == position);
            match member {
                Member::Field(field) if is_active => self.field(at, "", field),
                Member::Field(_) => {}
                Member::Anonymous { is_union, fields } => {
                    let is_named = *is_union || record.is_union;
                    *anonymous += usize::from(is_named);
                    let name = match *anonymous {
                        _ if !is_named => String::new(),
                        1 => ".anon".into(),
                        count => format!(".anon_{count}"),
                    };
                    let live =
                        if *is_union { &fields[self.random.below(2)..][..1] } else { fields };
                    live.iter()
                        .filter(|_| is_active)
                        .for_each(|field| self.field(at, &name, field));
                }
            }
        }
    }
}

pub const CUDA: &str = "-x cuda --cuda-gpu-arch=sm_75 --cuda-feature=+ptx77 -nocudainc -nocudalib --cuda-noopt-device-debug";
pub const HIP: &str = "-x hip --offload-arch=gfx90a -nogpuinc -nogpulib";

/// Writes the IR of `program` to `output`.
pub fn compile(folder: &Folder, program: &Program, compiler: &str, output: &str) {
    folder.write("k.cu", program.device_source());
    folder
        .shell(&format!(
            "{compiler} -std=c++17 -w --cuda-device-only -S -emit-llvm k.cu -o {output}"
        ))
        .ok();
}
