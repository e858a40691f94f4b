//! What functions, variables and aliases share: the order of their qualifiers, linkage and comdats.

use super::checker::{Checker, Declared};
use crate::base::span::Span;
use crate::llvm::{Linkage, Versions, keywords, since};
use crate::syntax::{Argument, Attribute, Key, Piece, Symbol, Term};

/// The words that stand before a symbol's type, in their order. Each may stand once.
const LINKAGE: u8 = 1;
const PREEMPTION: u8 = 2;
const VISIBILITY: u8 = 3;
const STORAGE: u8 = 4;
pub(super) const THREAD_LOCAL: u8 = 5;

pub(super) fn shared_rank(word: &str) -> Option<u8> {
    Some(match word {
        "dso_local" | "dso_preemptable" => PREEMPTION,
        "default" | "hidden" | "protected" => VISIBILITY,
        "dllimport" | "dllexport" => STORAGE,
        _ if Linkage::is_keyword(word) => LINKAGE,
        _ => return None,
    })
}

impl Checker<'_> {
    pub fn symbol(&mut self, symbol: Symbol<'_>) {
        let name = symbol.name_span();
        if self.text(name).ends_with(b"\"") {
            ensure!(self, !symbol.name().contains(&0) => "syntax", name,
                "a name cannot hold a zero byte");
        }
        match (symbol.as_function(), symbol.as_variable(), symbol.as_alias()) {
            (Some(function), ..) => self.function(function),
            (_, Some(variable), _) => self.variable(variable),
            (.., alias) => alias.and_then(|alias| self.alias(alias)),
        };
    }

    pub fn declaration(&mut self, symbol: Symbol<'_>) -> Option<Declared> {
        if let Some(function) = symbol.as_function() {
            return self.function_declaration(function);
        }
        let (space, ty) = match symbol.as_alias() {
            Some(alias) => self.alias_type(alias)?,
            None => {
                let ty = self.ty(symbol.as_variable()?.ty().ok()?)?;
                (symbol.address_space().ok()?, ty)
            }
        };
        Some(Declared { space, ty, attributes: Vec::new() })
    }

    /// Checks that `word` has a higher rank than the one before, and takes no argument unless it may.
    pub fn in_order(
        &mut self,
        word: Attribute<'_>,
        rank: u8,
        last: &mut u8,
        argument: Argument,
    ) -> Option<()> {
        let (at, text) = (word.span(), self.quoted(word.span()));
        require!(self, rank > std::mem::replace(last, rank) => "misplaced-word", at,
            "{text} is out of order, or repeats a word of its kind");
        require!(self, word.argument() == argument => "syntax", at,
            "{text} is not how `{}` is written", word.word());
        self.keyword(word.word().as_bytes(), "known", at, "a keyword").then_some(())
    }

    /// Checks linkage, visibility and DLL storage against each other. `words` are those before the type.
    pub fn linkage(&mut self, symbol: Symbol<'_>, words: &[Attribute<'_>]) {
        let find = |wanted: &[&str]| words.iter().find(|word| wanted.contains(&word.word()));
        let linkage = symbol.linkage();
        if let Some(visibility) = find(&["hidden", "protected"]) {
            let (word, at) = (visibility.word(), visibility.span());
            ensure!(self, !linkage.is_local() => "linkage", at,
                "what is `{}` cannot be `{word}`", linkage.as_str());
            ensure!(self, find(&["dllimport"]).is_none() => "linkage.imported-visibility", at,
                "what is `dllimport` cannot be `{word}`");
            ensure!(self, word != "hidden" || find(&["dllexport"]).is_none()
                => "linkage.exported-hidden", at, "what is `dllexport` cannot be `hidden`");
        }
        let Some(storage) = find(&["dllimport", "dllexport"]) else { return };
        ensure!(self, !linkage.is_local() => "linkage.local-storage", storage.span(),
            "what is `{}` cannot be `{}`", linkage.as_str(), storage.word());
        if storage.word() == "dllimport" {
            ensure!(self, find(&["dso_local"]).is_none() => "linkage", storage.span(),
                "what is `dllimport` cannot be `dso_local`");
            let is_elsewhere = !symbol.is_definition() || linkage == Linkage::AvailableExternally;
            ensure!(self, is_elsewhere => "linkage.imported-definition", storage.span(),
                "what is `dllimport` cannot be defined here");
        }
    }

    /// The `comdat` or `comdat($name)` of a symbol.
    pub fn comdat_clause(&mut self, symbol: Symbol<'_>, clause: Attribute<'_>) -> Option<()> {
        let at = clause.span();
        let name = match (clause.argument(), &clause.terms()[..]) {
            (Argument::Nothing, _) => symbol.name_span(),
            (_, [Term::Comdat(name)]) => *name,
            (Argument::Comdat, _) => {
                self.faults.only_in(Versions::before(since::PARENTHESIZED_COMDATS), at, || {
                    "a comdat with no parentheses".into()
                });
                clause.written_value()?
            }
            _ => {
                refuse!(self, "syntax" => at, "`comdat` takes one `$name` in parentheses");
                return None;
            }
        };
        require!(self, self.module.comdats.contains_key(&Key::of(self.text(name)))
            => "undefined", at,
            "there is no comdat named as {}", crate::base::name::Quoted(self.module.text(name)));
        let linkage = symbol.linkage();
        ensure!(self, symbol.is_definition() => "linkage.declared-comdat", at,
            "a declaration cannot be in a comdat");
        ensure!(self, linkage != Linkage::AvailableExternally => "linkage.declared-comdat", at,
            "what is `available_externally` cannot be in a comdat");
        ensure!(self, linkage != Linkage::Common => "linkage", at,
            "what is `common` cannot be in a comdat");
        Some(())
    }

    /// The `$name = comdat ...` definitions.
    pub fn comdats(&mut self) {
        for comdat in self.module.comdats() {
            let at = comdat.span();
            ensure!(self, self.module.word_at(at, 1) == "comdat" => "syntax", at,
                "`comdat` must follow the `=`");
            let kind = comdat.selection().as_bytes();
            self.keyword(
                kind,
                "selection",
                Span::new(at.end() - kind.len(), at.end()),
                "a way to pick among comdats",
            );
            if self
                .module
                .symbol(comdat.name())
                .is_some_and(|symbol| symbol.linkage() == Linkage::Private)
            {
                let is_coff = self.module.triple().is_some_and(|triple| {
                    triple.as_str().is_some_and(|all| all.contains("windows-msvc"))
                });
                ensure!(self, !is_coff => "linkage", at,
                    "a comdat's own symbol cannot be `private` on Windows");
            }
        }
    }

    /// The words of `pieces`, which must have no commas between them. Anything else is reported.
    pub fn plain_words<'p>(&mut self, pieces: &[Piece<'p>]) -> Vec<Attribute<'p>> {
        let mut words = Vec::with_capacity(pieces.len());
        for piece in pieces {
            match piece {
                Piece::Word(word) => words.push(*word),
                other => self.unexpected(other.span()),
            }
        }
        words
    }

    /// Reports a word that cannot stand where a qualifier of a symbol does.
    pub fn no_qualifier(&mut self, word: Attribute<'_>, others: &[&str]) {
        let (text, at) = (word.word().as_bytes(), word.span());
        if text.is_empty() || keywords::word(text).ever("known") {
            return self.unexpected(at);
        }
        let error = crate::Diagnostic::error(
            "unknown-word",
            format!("{} is not a qualifier", self.quoted(at)),
        );
        let known = keywords::words().map(|(word, _)| word).filter(|word| {
            str::from_utf8(word)
                .is_ok_and(|word| shared_rank(word).is_some() || others.contains(&word))
        });
        let error = self.faults.suggest(error.at(at, "here"), text, known);
        self.faults.read::<()>(Err(error));
    }
}
