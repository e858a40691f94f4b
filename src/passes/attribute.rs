//! `edit attribute`: sets and removes attributes.

use super::{Matched, edited};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::base::pattern::Pattern;
use crate::edit::splice::Rewrite;
use crate::edit::{Editor, quoted};
use crate::llvm::keywords;
use crate::options::Options;
use crate::syntax::{Attributes, Function, Input, Module};

/// Callers and callees must agree on these, or the verifier needs them.
const ABI_ATTRIBUTES: [&str; 15] = [
    "byval",
    "byref",
    "sret",
    "inreg",
    "zeroext",
    "signext",
    "noext",
    "inalloca",
    "preallocated",
    "nest",
    "swiftself",
    "swiftasync",
    "swifterror",
    "elementtype",
    "amdgpu-hidden-argument",
];

/// Keywords that only a parameter, a result or a call can have.
const NOT_FOR_FUNCTIONS: &str = "align allocalign allocptr builtin captures dead_on_return dead_on_unwind \
    dereferenceable dereferenceable_or_null immarg initializes noalias nocapture nofpclass nonnull noundef \
    range returned writable";

/// The verifier refuses a function that has both of a pair.
const EXCLUSIVE: [(&str, &str); 10] = [
    ("noinline", "alwaysinline"),
    ("optnone", "alwaysinline"),
    ("optnone", "optsize"),
    ("optnone", "minsize"),
    ("optnone", "optdebug"),
    ("optdebug", "optsize"),
    ("optdebug", "minsize"),
    ("readnone", "readonly"),
    ("readnone", "writeonly"),
    ("readonly", "writeonly"),
];

/// And one that has the first of a pair without the second.
const DEPENDENT: [(&str, &str); 1] = [("optnone", "noinline")];

/// What [`edit_attributes`] does.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AttributeEdit {
    functions: Vec<Pattern>,
    set: Vec<(String, Option<String>)>,
    remove: Vec<String>,
    only_definitions: bool,
}

impl AttributeEdit {
    /// An edit that does nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the edit to the functions that match this or another such pattern.
    pub fn function(mut self, pattern: impl Into<Pattern>) -> Self {
        self.functions.push(pattern.into());
        self
    }

    /// Whether to leave declarations as they are.
    pub fn only_definitions(self, only_definitions: bool) -> Self {
        Self { only_definitions, ..self }
    }

    /// Gives each function an attribute. A key that is one of LLVM's keywords is written bare, with
    /// any value in parentheses. Any other, or one in quotes, makes a string attribute.
    pub fn set(mut self, key: impl Into<String>, value: Option<&str>) -> Self {
        let key = key.into();
        self.set.retain(|(earlier, _)| *earlier != key);
        self.set.push((key, value.map(Into::into)));
        self
    }

    /// Removes the attributes with this keyword or string. With no [`function`](Self::function),
    /// they also go from parameters, results and calls.
    pub fn remove(mut self, key: impl Into<String>) -> Self {
        self.remove.push(unquoted(&key.into()).into());
        self
    }
}

/// Sets and removes attributes. A function that shares its attribute group with others gets a copy.
/// Intrinsics keep the attributes that LLVM gives them.
///
/// ```
/// let source = b"declare void @a() #0\ndeclare void @b() #0\nattributes #0 = { cold }\n";
/// let edit = llgraft::passes::AttributeEdit::new().function("a").remove("cold");
/// let output = llgraft::edit_attributes(source, &edit, &llgraft::Options::new())?.to_vec();
/// assert!(output.starts_with(b"declare void @a()\ndeclare void @b() #0\n"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is damaged, if an attribute to remove carries the ABI, or if a function would be left
/// with attributes that LLVM refuses together.
pub fn edit_attributes<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    edit: &AttributeEdit,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    if let Some(key) =
        edit.remove.iter().find(|key| ABI_ATTRIBUTES.contains(&key.as_str()) || *key == "immarg")
    {
        return Err(carries_abi(key));
    }
    let texts = edit
        .set
        .iter()
        .map(|(key, value)| spelt(key, value.as_deref()))
        .collect::<Result<Vec<_>>>()?;
    let is_set = |key: &&String| edit.set.iter().any(|(set, _)| unquoted(set) == *key);
    let removed: Vec<_> =
        edit.remove.iter().filter(|key| !is_set(key)).map(String::as_str).collect();
    edited(input.into(), options, |editor, matched| {
        let module = editor.module();
        refuse_if_convergence_is_tracked(module, &removed)?;
        let mut is_unmatched = vec![true; edit.functions.len()];
        let mut chosen = Vec::new();
        for function in module.functions().filter(|it| it.is_definition() || !edit.only_definitions)
        {
            let mut is_chosen = edit.functions.is_empty();
            for (pattern, is_unmatched) in edit.functions.iter().zip(&mut is_unmatched) {
                if pattern.matches(function.name()) {
                    matched.0.extend(
                        std::mem::take(is_unmatched).then(|| Name::from(pattern.to_string())),
                    );
                    is_chosen = true;
                }
            }
            chosen.extend(is_chosen.then_some(function));
        }
        for &function in &chosen {
            let (attributes, is_intrinsic) =
                (function.attributes()?, function.name().starts_with(b"llvm."));
            if !is_intrinsic {
                check_together(function, &attributes, edit, &removed)?;
                texts.iter().try_for_each(|text| editor.set_attribute(&attributes, text))?;
            }
            remove(editor, &attributes, &removed)?;
        }
        if edit.functions.is_empty() && !edit.remove.is_empty() {
            remove_within(
                editor,
                &chosen,
                &Vec::from_iter(edit.remove.iter().map(String::as_str)),
            )?;
        }
        Ok(())
    })
}

fn unquoted(key: &str) -> &str {
    key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key)
}

fn spelt(key: &str, value: Option<&str>) -> Result<String> {
    let word = key.split('(').next().unwrap_or(key);
    if ABI_ATTRIBUTES.contains(&word) || NOT_FOR_FUNCTIONS.split(' ').any(|other| other == word) {
        return Err(Diagnostic::error(
            "cannot-edit",
            format!("{} is not an attribute of functions", Quoted(word.as_bytes())),
        ));
    }
    Ok(match (keywords::word(word.as_bytes()).ever("function"), value) {
        (true, None) => key.into(),
        (true, Some(value)) => format!("{key}({value})"),
        (false, None) => quoted(unquoted(key).as_bytes()),
        (false, Some(value)) => {
            format!("{}={}", quoted(unquoted(key).as_bytes()), quoted(unquoted(value).as_bytes()))
        }
    })
}

fn remove(editor: &mut Editor<'_, '_>, attributes: &Attributes<'_>, keys: &[&str]) -> Result<()> {
    keys.iter().try_for_each(|key| editor.remove_attribute(attributes, key).map(drop))
}

/// From the parameters, results and calls of each function.
fn remove_within(
    editor: &mut Editor<'_, '_>,
    functions: &[Function<'_>],
    keys: &[&str],
) -> Result<()> {
    let mut is_in_group = false;
    for group in editor.module().attribute_groups() {
        is_in_group |=
            group.attributes()?.iter().any(|old| keys.iter().any(|key| old.key() == *key));
    }
    // Most text cannot hold any of them, and need not be parsed.
    let finders: Vec<_> = keys
        .iter()
        .copied()
        .chain(["\\"])
        .chain(is_in_group.then_some("#"))
        .map(memchr::memmem::Finder::new)
        .collect();
    let may_hold = |text: &[u8]| finders.iter().any(|finder| finder.find(text).is_some());
    let remove_from_passed = |editor: &mut Editor<'_, '_>, attributes: &Attributes<'_>| {
        refuse_if_it_places_an_argument(attributes, keys)?;
        remove(editor, attributes, keys)
    };
    for function in functions {
        remove_from_passed(editor, &function.return_attributes()?)?;
        for parameter in function.parameters()? {
            remove_from_passed(editor, &parameter.attributes()?)?;
        }
        if !function.body_range().is_some_and(|range| may_hold(&editor.module().source()[range])) {
            continue;
        }
        let body = function.body()?;
        for call in
            body.instructions().filter(|each| each.opcode().is_call() && may_hold(&each.text()))
        {
            call.attributes()?.map_or(Ok(()), |own| remove(editor, &own, keys))?;
            call.return_attributes()?
                .map_or(Ok(()), |result| remove_from_passed(editor, &result))?;
            for argument in call.arguments()? {
                remove_from_passed(editor, &argument.attributes()?)?;
            }
        }
    }
    Ok(())
}

fn refuse_if_it_places_an_argument(attributes: &Attributes<'_>, keys: &[&str]) -> Result<()> {
    let is_in_memory = attributes.has("byval") || attributes.has("byref");
    let placing = keys.iter().filter(|&&key| key == "alignstack" || key == "align" && is_in_memory);
    match placing.filter_map(|key| Some((key, attributes.keyword(key)?))).next() {
        Some((key, found)) => {
            Err(carries_abi(key).with_label(found.range(), "this places the argument"))
        }
        None => Ok(()),
    }
}

fn refuse_if_convergence_is_tracked(module: &Module<'_>, removed: &[&str]) -> Result<()> {
    let mut tokens = module
        .functions()
        .filter(|function| function.name().starts_with(b"llvm.experimental.convergence."));
    match removed.contains(&"convergent").then(|| tokens.next()).flatten() {
        Some(intrinsic) => Err(Diagnostic::error(
            "cannot-edit",
            "`convergent` cannot go from a module with convergence tokens",
        )
        .with_label(intrinsic.range(), "this needs it")),
        None => Ok(()),
    }
}

fn carries_abi(key: &str) -> Diagnostic {
    Diagnostic::error(
        "cannot-edit",
        format!(
            "{} is part of how arguments are passed, and cannot be removed",
            Quoted(key.as_bytes())
        ),
    )
}

fn check_together(
    function: Function<'_>,
    old: &Attributes<'_>,
    edit: &AttributeEdit,
    removed: &[&str],
) -> Result<()> {
    let is_set = |key: &str| edit.set.iter().any(|(set, _)| set == key);
    let has = |key: &str| is_set(key) || old.has(key) && !removed.contains(&key);
    let is_new = |(first, second): &(&str, &str)| {
        is_set(first) || is_set(second) || removed.contains(second)
    };
    let clash =
        EXCLUSIVE.into_iter().filter(is_new).find(|(first, second)| has(first) && has(second));
    let lack =
        DEPENDENT.into_iter().filter(is_new).find(|(first, second)| has(first) && !has(second));
    let (fault, cure) = match (clash, lack) {
        (Some((first, second)), _) => {
            (format!("both `{first}` and `{second}`"), "remove one of them too")
        }
        (_, Some((first, second))) => {
            (format!("`{first}` without `{second}`"), "set or remove the two together")
        }
        _ => return Ok(()),
    };
    let message =
        format!("{} would have {fault}, which LLVM refuses", Quoted(&function.reference()));
    Err(Diagnostic::error("cannot-edit", message)
        .with_label(function.parameters_range(), "this function")
        .with_help(cure))
}
