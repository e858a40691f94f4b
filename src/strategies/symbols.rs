//! The types, variables and declarations of a module, each made when a body first needs it.

use super::Architecture;
use super::constants;
use super::machine::SHARED;
use super::plan::ModulePlan;
use super::spelling::{commas, words};
use super::types::Ty;
use crate::base::dice::Dice;
use indexmap::{IndexMap, IndexSet};
use std::collections::BTreeSet;
use std::fmt;

/// The size of the buffers that kernels get and that modules define.
pub(super) const BUFFER_BYTES: u64 = 256;

/// A constant or a local.
#[derive(Clone)]
pub(super) struct Value {
    pub ty: Ty,
    pub spelt_type: String,
    pub text: String,
    pub reach: Reach,
}

/// What is known of where a pointer points.
#[derive(Clone, Default)]
pub(super) struct Reach {
    /// The parameters that it may be computed from.
    pub parameters: BTreeSet<usize>,
    /// How many bytes are certain to follow it. They are initialised, and aligned to 16.
    pub room: u64,
    pub may_be_private: bool,
}

impl Reach {
    pub fn with_room(room: u64) -> Self {
        Self { room, ..Self::default() }
    }

    /// What holds of a pointer that is one or the other.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            parameters: &self.parameters | &other.parameters,
            room: self.room.min(other.room),
            may_be_private: self.may_be_private || other.may_be_private,
        }
    }
}

/// As an operand: its type, then itself.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.spelt_type, self.text)
    }
}

pub(super) struct Symbols<'a> {
    pub plan: &'a ModulePlan,
    /// The body of each named type. Each follows those that it uses, as LLVM needs of an alias.
    named_types: IndexMap<Ty, String>,
    pub variables: Vec<String>,
    pub declarations: IndexSet<String>,
    /// The module's own buffer in each address space.
    buffers: IndexMap<u32, Value>,
    /// The variables that `main` prints, each with its size.
    pub shown: Vec<(Value, u64)>,
}

impl<'a> Symbols<'a> {
    pub fn new(plan: &'a ModulePlan) -> Self {
        Self {
            plan,
            named_types: IndexMap::new(),
            variables: Vec::new(),
            declarations: IndexSet::new(),
            buffers: IndexMap::new(),
            shown: Vec::new(),
        }
    }

    pub fn type_definitions(&self) -> impl Iterator<Item = String> {
        let bodies = self.named_types.values().enumerate();
        bodies.map(|(index, body)| format!("%struct.t{index} = type {body}"))
    }

    pub fn spell(&mut self, ty: &Ty) -> String {
        match ty {
            Ty::Integer(bits) => format!("i{bits}"),
            Ty::Float(kind) => kind.keyword().into(),
            Ty::Pointer(space) => self.pointer_type("i32", *space),
            Ty::Vector(lanes, lane) => format!("<{lanes} x {}>", self.spell(lane)),
            Ty::Array(count, element) => format!("[{count} x {}]", self.spell(element)),
            Ty::Struct { fields, is_packed } => {
                let fields = commas(fields.iter().map(|field| self.spell(field)));
                if *is_packed { format!("<{{ {fields} }}>") } else { format!("{{ {fields} }}") }
            }
            Ty::Named(inner) => {
                let body = self.spell(inner);
                format!("%struct.t{}", self.named_types.insert_full(ty.clone(), body).0)
            }
        }
    }

    pub fn pointer_type(&self, pointee: &str, space: u32) -> String {
        let space = address_space(space);
        match self.plan.has_opaque_pointers {
            true => words(["ptr", &space]),
            false => words([pointee, &space]) + "*",
        }
    }

    pub fn value(&mut self, ty: &Ty, text: impl Into<String>) -> Value {
        let ty = ty.without_alias();
        Value {
            ty: ty.clone(),
            spelt_type: self.spell(ty),
            text: text.into(),
            reach: Reach::default(),
        }
    }

    pub fn pointer(&self, pointee: &str, space: u32, text: String, reach: Reach) -> Value {
        Value { ty: Ty::Pointer(space), spelt_type: self.pointer_type(pointee, space), text, reach }
    }

    /// A constant pointer as one to `pointee` in `space`.
    pub fn cast_constant(&self, pointer: &Value, pointee: &str, space: u32) -> Value {
        let mut cast = self.pointer(pointee, space, pointer.text.clone(), pointer.reach.clone());
        if cast.spelt_type != pointer.spelt_type {
            let opcode = if cast.ty == pointer.ty { "bitcast" } else { "addrspacecast" };
            cast.text = format!("{opcode} ({pointer} to {})", cast.spelt_type);
        }
        cast
    }

    /// Defines a variable that other modules can see, so that no optimiser knows what it holds.
    pub fn variable(&mut self, stem: &str, initial: &Value) -> Value {
        self.aligned_variable(stem, initial, self.needed_alignment(&initial.spelt_type))
    }

    /// `suffix` is an alignment, or empty.
    pub fn aligned_variable(&mut self, stem: &str, initial: &Value, suffix: &str) -> Value {
        self.define(
            stem,
            self.plan.machine().home,
            &initial.spelt_type,
            &format!("{}{suffix}", initial.text),
        )
    }

    /// Releases of LLVM disagree on how x86 aligns an `i128`, so a program has to say.
    pub fn needed_alignment(&self, spelt_type: &str) -> &'static str {
        if self.plan.runs() && spelt_type == "i128" { ", align 16" } else { "" }
    }

    /// A variable of a numeric type, which `main` prints.
    pub fn result_variable(&mut self, ty: &Ty) -> Value {
        let zero = self.zero(ty);
        let variable = self.variable("out", &zero);
        self.shown.push((variable.clone(), ty.bytes()));
        variable
    }

    pub fn buffer(&mut self, space: u32) -> Value {
        if !self.buffers.contains_key(&space) {
            let buffer = self.new_buffer(space, space.into());
            self.buffers.insert(space, buffer);
        }
        self.buffers[&space].clone()
    }

    pub fn new_buffer(&mut self, space: u32, seed: u64) -> Value {
        let initial = match self.plan.runs() {
            true => constants::data(BUFFER_BYTES, &mut Dice(seed)),
            false if self.is_on_chip(space) => "undef".into(),
            false => "zeroinitializer".into(),
        };
        let buffer = self.define(
            "buffer",
            space,
            &format!("[{BUFFER_BYTES} x i8]"),
            &(initial + ", align 16"),
        );
        self.shown.push((buffer.clone(), BUFFER_BYTES));
        Value { reach: Reach::with_room(BUFFER_BYTES), ..self.cast_constant(&buffer, "i32", space) }
    }

    fn is_on_chip(&self, space: u32) -> bool {
        space == SHARED && self.plan.architecture != Architecture::Cpu
    }

    fn define(&mut self, stem: &str, space: u32, ty: &str, initial: &str) -> Value {
        let name = format!("@{stem}{}", self.variables.len());
        let linkage = if self.is_on_chip(space) { "internal" } else { "" };
        let head = words([&name, "=", linkage, &address_space(space), "global", ty, initial]);
        self.variables.push(head);
        self.pointer(ty, space, name, Reach::default())
    }
}

/// Empty for the default one.
pub(super) fn address_space(space: u32) -> String {
    if space == 0 { String::new() } else { format!("addrspace({space})") }
}
