//! The specialized metadata nodes, in a form that is quick to ask: what each field takes, and which kinds
//! of node it may lead to. A set of kinds has a bit for each kind's index.

use super::Versions;
use super::keywords::{self, Facts};
use std::sync::LazyLock;

pub(crate) struct NodeKind {
    pub name: &'static [u8],
    pub index: u8,
    pub known: Versions,
    pub fields: Vec<Field>,
    /// The fields that some version requires, by their places.
    pub required: u64,
    /// The fields that suit only some tags.
    pub telling: u64,
    /// Whether its fields depend on each other in other ways.
    pub has_own_rules: bool,
}

/// Each set is of the versions in which it takes such a value.
pub(crate) struct Field {
    pub name: &'static [u8],
    pub known: Versions,
    pub required: Versions,
    pub null: Versions,
    pub node: Versions,
    pub list: Versions,
    pub string: Versions,
    pub empty: Versions,
    pub boolean: Versions,
    signed: Versions,
    unsigned: Versions,
    /// The largest number in each version that has a limit.
    limits: Vec<(u64, Versions)>,
    /// The fact that its words have, such as `value.DW_TAG`.
    pub family: Option<(String, Versions)>,
    /// The kinds that it may be, and those that its list may hold, or 0 if that is not checked.
    pub targets: u64,
    pub elements: u64,
}

/// What is no specialized node has a kind too, as has a name that no version knows.
const FIRST: [&str; 5] =
    ["null", "a string or a value", "a tuple", "an unknown node", "DILocation"];
pub(crate) const NULL: u64 = 1;
pub(crate) const NO_NODE: u64 = 1 << 1;
const TUPLE: u8 = 2;
const UNKNOWN: u8 = 3;
pub(crate) const LOCATION: u64 = 1 << 4;

const TYPES: &str =
    "BasicType DerivedType CompositeType SubroutineType StringType SubrangeType FixedPointType";
const LOCAL_SCOPES: &str = "Subprogram LexicalBlock LexicalBlockFile";
const OTHER_SCOPES: &str = "File CompileUnit Namespace Module CommonBlock";
const BOUNDS: &str = "LocalVariable GlobalVariable Expression DerivedType value";

/// The kinds that a field may lead to in any version, without their `DI`, and whether it is a list of them.
fn targets(node: &str, field: &str) -> Option<(Vec<&'static str>, bool)> {
    let one = |groups: &[&'static str]| Some((groups.to_vec(), false));
    let list = |groups: &[&'static str]| Some((groups.to_vec(), true));
    match (node, field) {
        (
            "DIObjCProperty" | "DIImportedEntity" | "DIModule" | "DISubrangeType"
            | "DIFixedPointType" | "DIBasicType",
            _,
        ) => None,
        (_, "file") => one(&["File"]),
        (
            "DILocation" | "DILocalVariable" | "DILabel" | "DILexicalBlock" | "DILexicalBlockFile",
            "scope",
        ) => one(&[LOCAL_SCOPES]),
        (_, "scope") => one(&[TYPES, LOCAL_SCOPES, OTHER_SCOPES]),
        ("DILocation", "inlinedAt") => one(&["Location"]),
        ("DISubprogram", "type") => one(&["SubroutineType"]),
        (_, "type" | "baseType" | "containingType" | "vtableHolder") => one(&[TYPES]),
        (_, "unit") => one(&["CompileUnit"]),
        ("DISubprogram", "declaration") => one(&["Subprogram"]),
        ("DIGlobalVariable", "declaration") => one(&["DerivedType"]),
        ("DIGlobalVariableExpression", "var") => one(&["GlobalVariable"]),
        ("DIGlobalVariableExpression", "expr") => one(&["Expression"]),
        ("DISubrange" | "DIGenericSubrange", _) => one(&[BOUNDS]),
        (_, "types") => list(&[TYPES, "null"]),
        (_, "thrownTypes") => list(&[TYPES]),
        ("DICompositeType", "elements") => list(&["any"]),
        ("DISubprogram" | "DICompositeType", "templateParams") => {
            list(&["TemplateTypeParameter TemplateValueParameter"])
        }
        (_, "retainedNodes") => {
            list(&["LocalVariable Label ImportedEntity GlobalVariableExpression", TYPES])
        }
        (_, "enums") => list(&["CompositeType"]),
        (_, "retainedTypes") => list(&[TYPES, "Subprogram"]),
        (_, "globals") => list(&["GlobalVariableExpression"]),
        (_, "imports") => list(&["ImportedEntity"]),
        (_, "macros" | "nodes") => list(&["Macro MacroFile"]),
        _ => None,
    }
}

static KINDS: LazyLock<Vec<NodeKind>> = LazyLock::new(|| {
    let text = |name: &'static [u8]| str::from_utf8(name).unwrap_or_default();
    let later = keywords::nodes()
        .map(|(name, _)| text(name))
        .filter(|name| !name.contains('.') && !FIRST.contains(name));
    let names = Vec::from_iter(FIRST.into_iter().chain(later));
    let bit = |word: &str| match word {
        "null" => NULL,
        "value" => NO_NODE,
        "any" => !NULL,
        _ => names
            .iter()
            .position(|name| name.strip_prefix("DI") == Some(word))
            .map_or(0, |index| 1 << index),
    };
    let kind = |(index, &name): (usize, &&'static str)| {
        let own = keywords::nodes().filter_map(|(key, facts)| {
            Some((text(key).strip_prefix(name)?.strip_prefix('.')?, facts))
        });
        let field = |(field, facts)| {
            let leads_to = targets(name, field).map(|(groups, is_list)| {
                (
                    groups
                        .iter()
                        .flat_map(|group| group.split(' '))
                        .fold(1 << UNKNOWN, |all, word| all | bit(word)),
                    is_list,
                )
            });
            Field::new(field, facts, leads_to)
        };
        let fields = Vec::from_iter(own.map(field));
        let places = |is_it: &dyn Fn(&Field) -> bool| {
            (0..)
                .zip(&fields)
                .filter(|(_, field)| is_it(field))
                .fold(0, |all, (place, _)| all | 1 << place)
        };
        let telling = [
            "dwarfAddressSpace",
            "dataLocation",
            "associated",
            "allocated",
            "rank",
            "discriminator",
        ];
        NodeKind {
            name: name.as_bytes(),
            index: index as u8,
            known: match keywords::node(name.as_bytes()).takes("known") {
                // The probe sees it only where it may stand by itself.
                known if name == "DIArgList" => known | Versions::since(14),
                known if name.contains("DI") => known & Versions::since(super::since::DEBUG_NODES),
                known => known,
            },
            required: places(&|field| !field.required.is_empty()),
            telling: places(&|field| name.ends_with("Type") && telling.contains(&text(field.name))),
            has_own_rules: [
                "DICompileUnit",
                "DIAssignID",
                "DISubprogram",
                "DIFile",
                "DISubrange",
                "DIGenericSubrange",
            ]
            .contains(&name),
            fields,
        }
    };
    names.iter().enumerate().map(kind).collect()
});

/// The kind of a specialized node by its name, or of a tuple.
pub(crate) fn kind(name: Option<&[u8]>) -> &'static NodeKind {
    let Some(name) = name else { return kind_at(TUPLE) };
    KINDS[UNKNOWN as usize..].iter().find(|kind| kind.name == name).unwrap_or(kind_at(UNKNOWN))
}

#[inline]
pub(crate) fn kind_at(index: u8) -> &'static NodeKind {
    &KINDS[usize::from(index)]
}

pub(crate) fn names() -> impl Iterator<Item = &'static [u8]> {
    KINDS.iter().filter(|kind| !kind.known.is_empty()).map(|kind| kind.name)
}

/// The first of a set of kinds, for a message.
pub(crate) fn described(kinds: u64) -> String {
    let kind = kind_at(kinds.trailing_zeros() as u8);
    let name = String::from_utf8_lossy(kind.name);
    if kind.index > UNKNOWN { format!("a `{name}`") } else { name.into() }
}

impl Field {
    fn new(name: &'static str, facts: &'static Facts, leads_to: Option<(u64, bool)>) -> Self {
        let is_family = |fact: &str| {
            fact.starts_with(char::is_uppercase)
                || ["emission", "nameTable", "fixedPoint"].contains(&fact)
        };
        let limit = |(limit, versions): (&str, Versions)| Some((limit.parse().ok()?, versions));
        let (targets, elements) = match leads_to {
            Some((kinds, true)) => (1 << TUPLE | 1 << UNKNOWN, kinds),
            Some((kinds, false)) => (kinds, 0),
            None => (u64::MAX, 0),
        };
        let is_optional = Versions::PROBED & !facts.of("required");
        Self {
            name: name.as_bytes(),
            known: facts.takes("known"),
            // LLVM 4 let a variable's expression be left out.
            required: !is_optional.widened() & Versions::since(if name == "expr" { 6 } else { 4 }),
            null: facts.takes("null"),
            node: facts.takes("node"),
            list: facts.takes("list"),
            string: facts.takes("string"),
            empty: facts.takes("empty"),
            boolean: facts.takes("boolean"),
            signed: facts.takes("signed"),
            unsigned: facts.takes("unsigned"),
            limits: facts.in_group("max").filter_map(limit).collect(),
            family: facts
                .names()
                .find(|fact| is_family(fact))
                .map(|fact| (format!("value.{fact}"), facts.takes(fact))),
            targets,
            elements,
        }
    }

    /// The versions in which it takes this integer.
    #[inline]
    pub fn takes_number(&self, digits: &[u8]) -> Versions {
        match digits {
            [b'-', rest @ ..]
                if !self.limits.is_empty() && (rest.len(), rest) > (19, b"9223372036854775808") =>
            {
                self.signed
                    & !self.limits.iter().map(|limit| limit.1).collect::<Versions>().widened()
            }
            [b'-' | b's', ..] => self.signed,
            [b'u', ..] => self.unsigned,
            _ => {
                let add = |sum: u128, digit: &u8| {
                    sum.saturating_mul(10).saturating_add((digit - b'0').into())
                };
                let number = digits.iter().fold(0, add);
                let passed = self.limits.iter().filter(|limit| number > limit.0.into());
                passed.fold(self.unsigned, |left, limit| {
                    left & (Versions::PROBED & left & !limit.1).widened()
                })
            }
        }
    }
}
