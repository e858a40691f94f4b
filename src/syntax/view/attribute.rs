//! Attributes, and the other words around a symbol's or a call's type.

use super::metadata::Attachment;
use super::text::Text;
use super::types::Type;
use crate::base::diagnostic::Result;
use crate::base::escape;
use crate::base::span::Span;
use crate::syntax::Module;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast;
use crate::syntax::parse::part::{Part, Role};
use crate::syntax::text::{self, Key};

/// A keyword or a string, with its value if it has one: `nounwind`, `align 4`, `byval(%S)` or
/// `"key"="value"`. Flags and qualifiers have the same shape, and are `Attribute`s too.
#[derive(Clone, Copy)]
pub struct Attribute<'m> {
    module: &'m Module<'m>,
    pub(super) key: Span,
    /// Empty if there is none.
    value: Span,
    group: Option<u32>,
}

view!(Attribute, |this| this.module, this.key.to(this.written_value().unwrap_or(this.key)));

impl<'m> Attribute<'m> {
    #[inline]
    pub(in crate::syntax) fn of_part(module: &'m Module<'m>, part: &Part) -> Self {
        Self { module, key: part.key, value: part.value.span, group: None }
    }

    pub(super) fn of_word(module: &'m Module<'m>, key: Span) -> Self {
        Self { module, key, value: Span::default(), group: None }
    }

    /// The keyword, or the first string unescaped.
    pub fn key(&self) -> Text<'m> {
        match self.is_string() {
            true => self.module.string(self.key).into(),
            false => self.module.text(self.key).into(),
        }
    }

    /// Whether its key is in quotes.
    #[inline]
    pub fn is_string(&self) -> bool {
        self.module.source[self.key.start()] == b'"'
    }

    /// A string unescaped, a number, or what stands within its parentheses.
    pub fn value(&self) -> Option<Text<'m>> {
        let value = self.written_value()?;
        Some(match self.module.text(value) {
            [b'"', ..] => self.module.string(value).into(),
            [b'(', inside @ .., b')'] => inside.trim_ascii().into(),
            other => other.into(),
        })
    }

    /// The `N` of `key N`, `key=N` or `key(N, ...)`.
    pub fn number(&self) -> Option<u64> {
        let first = self.module.tokens(self.parenthesized().unwrap_or(self.value)).next()?;
        crate::syntax::text::unsigned(self.module.text(first.span))
    }

    /// The `T` of `byval(T)` and the like; `None` if it has no parentheses.
    ///
    /// # Errors
    /// If the parentheses hold anything but a type.
    pub fn ty(&self) -> Result<Option<Type<'m>>> {
        let ty = self.parenthesized().map(|inside| self.module.parse_type(inside)).transpose()?;
        Ok(ty.map(|ty| Type::written(self.module, ty)))
    }

    /// The words within its parentheses: `argmem` and `read` for `memory(argmem: read)`.
    pub fn words(&self) -> impl Iterator<Item = &'m str> + use<'m> {
        let module = self.module;
        let tokens = module.tokens(self.parenthesized().unwrap_or_default());
        tokens
            .map(move |token| module.word(token.span))
            .filter(|word| word.starts_with(char::is_alphabetic))
    }

    /// The `N` of the group `#N` that it is written in.
    pub fn group(&self) -> Option<u32> {
        self.group
    }

    pub(crate) fn written_value(&self) -> Option<Span> {
        Some(self.value).filter(|value| !value.is_empty())
    }

    fn parenthesized(&self) -> Option<Span> {
        self.module.text(self.value).starts_with(b"(").then(|| self.value.inside())
    }

    /// An escape only ever makes the spelling longer.
    #[inline]
    fn is_spelt(&self, name: &str) -> bool {
        let written = self.module.text(self.key.inside());
        written.len() >= name.len()
            && (written.first() == name.as_bytes().first() || written.starts_with(b"\\"))
            && *escape::unescape(written) == *name.as_bytes()
    }

    /// The string in `key("string")`, unescaped.
    pub(crate) fn string_argument(&self) -> Option<Text<'m>> {
        let first = self.module().tokens(self.written_value()?.inside()).next()?;
        (first.kind == Kind::String).then(|| self.module().string(first.span).into())
    }

    /// Its number, if it is a calling convention that llgraft knows.
    pub(crate) fn convention_number(&self) -> Option<u64> {
        super::function::convention_number(self.module(), self.span())
    }
}

/// The attributes of a function, a parameter, a result or a call, with each `#N` spelt out.
///
/// Where a key is repeated, the last one counts, as in LLVM.
#[derive(Clone)]
pub struct Attributes<'m> {
    pub(crate) module: &'m Module<'m>,
    parts: Vec<Part>,
    groups: Vec<GroupUse<'m>>,
    /// Where a new attribute can be written, after a space.
    pub(crate) end: usize,
    /// Whether they are a function's or a call's own, which may be in groups.
    pub(crate) may_have_groups: bool,
}

#[derive(Clone)]
struct GroupUse<'m> {
    id: u32,
    span: Span,
    parts: &'m [Part],
}

impl<'m> Attributes<'m> {
    /// `parts` may hold attachments too. An undefined group is valid, and empty.
    pub(super) fn new(module: &'m Module<'m>, mut parts: Vec<Part>, end: usize) -> Result<Self> {
        let mut groups = Vec::new();
        let is_group = |part: &mut Part| module.source[part.span.start()] == b'#';
        for Part { span, .. } in parts.extract_if(.., is_group) {
            let id = text::id(module.source, span).map_err(|error| module.locate(error))?;
            groups.push(GroupUse { id, span, parts: module.group_parts(id)? });
        }
        Ok(Self { module, parts, groups, end, may_have_groups: false })
    }

    /// Those that are written in `span`, which is empty or follows the type.
    pub(super) fn written_in(module: &'m Module<'m>, span: Span, ty: Span) -> Result<Self> {
        Self::new(module, module.qualifiers(span)?, span.end().max(ty.end()))
    }

    /// Those that are written in place, and then those of each group.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Attribute<'m>> {
        let module = self.module;
        let own =
            self.parts.iter().filter(|part| matches!(part.role, Role::Attribute | Role::Flag));
        let grouped = self.groups.iter().flat_map(move |group| {
            let in_group =
                move |part| Attribute { group: Some(group.id), ..Attribute::of_part(module, part) };
            group.parts.iter().map(in_group)
        });
        own.map(move |part| Attribute::of_part(module, part)).chain(grouped)
    }

    /// The attribute with this keyword.
    pub fn keyword(&self, key: &str) -> Option<Attribute<'m>> {
        self.iter().rfind(|attribute| self.module.text(attribute.key) == key.as_bytes())
    }

    /// Whether one has this keyword.
    pub fn has(&self, key: &str) -> bool {
        self.keyword(key).is_some()
    }

    /// The attribute `"key"` or `"key"="value"`.
    pub fn quoted(&self, key: &str) -> Option<Attribute<'m>> {
        self.iter().rfind(|attribute| attribute.is_string() && attribute.is_spelt(key))
    }

    /// The value of the attribute `"key"`, which is empty if none is written.
    pub fn string(&self, key: &str) -> Option<Text<'m>> {
        Some(self.quoted(key)?.value().unwrap_or_default())
    }

    /// The `N` of `key N`, `key=N` or `key(N)`.
    pub fn number(&self, key: &str) -> Option<u64> {
        self.keyword(key)?.number()
    }

    /// The id and the range of each `#N` that is written here.
    pub fn groups(&self) -> impl Iterator<Item = (u32, std::ops::Range<usize>)> {
        self.groups.iter().map(|group| (group.id, group.span.range()))
    }

    /// Those that stand among a function's attributes.
    pub(crate) fn attachments(&self) -> Vec<Attachment<'m>> {
        Attachment::among(self.module, &self.parts)
    }
}

impl std::fmt::Debug for Attributes<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

/// `attributes #0 = { ... }`. An id may be defined several times; the lists then add up.
#[derive(Clone, Copy)]
pub struct AttributeGroup<'m> {
    pub(super) module: &'m Module<'m>,
    pub(super) id: u32,
    pub(super) definition: ast::Definition,
}

view!(AttributeGroup, |this| this.module, this.definition.span);

impl<'m> AttributeGroup<'m> {
    /// The `0` of `#0`.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The attributes between its braces.
    ///
    /// # Errors
    /// If they are malformed.
    pub fn attributes(&self) -> Result<Vec<Attribute<'m>>> {
        let parts = self.module.qualifiers(self.definition.value.inside())?;
        let in_group =
            |part| Attribute { group: Some(self.id), ..Attribute::of_part(self.module, part) };
        Ok(parts.iter().map(in_group).collect())
    }
}

impl Module<'_> {
    /// The attributes, qualifiers and attachments in `span`.
    pub(in crate::syntax) fn qualifiers(&self, span: Span) -> Result<Vec<Part>> {
        if text::skip_trivia(self.source, span.start()) >= span.end() {
            return Ok(Vec::new());
        }
        self.parts(Kind::ReadQualifiers, span)
    }

    /// Most functions of a module share a few groups, so each is parsed once.
    pub(super) fn group_parts(&self, id: u32) -> Result<&[Part]> {
        let group = self.attribute_groups.get_full(&Key::Numbered(id.into()));
        let Some((index, _, definitions)) = group else { return Ok(&[]) };
        let parsed = self.parsed_groups[index].get_or_init(|| {
            let lists = definitions.iter().map(|group| self.qualifiers(group.value.inside()));
            Ok(lists.collect::<Result<Vec<_>>>()?.concat())
        });
        parsed.as_deref().map_err(Clone::clone)
    }
}
