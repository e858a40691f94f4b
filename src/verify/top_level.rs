//! Directives, named metadata and module flags.

use super::checker::Checker;
use super::nodes::Item;
use crate::Map;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::ir::DataLayout;
use crate::llvm::{Versions, since};
use crate::syntax::{FieldValue, Node};

impl Checker<'_> {
    pub fn top_level(&mut self) {
        self.directives();
        self.named_types();
        self.symbol_names();
        self.comdats();
        self.attribute_groups();
        self.named_metadata();
        self.module_flags();
        self.debug_units();
        if let Some(at) = self.module.first_block_comment() {
            self.faults
                .only_in(Versions::since(since::BLOCK_COMMENTS), at, || "a `/* */` comment".into());
        }
        let start = self.module.whole().start();
        ensure!(self, start == 0 => "syntax", Span::new(0, start), "LLVM reads no byte order mark");
    }

    fn directives(&mut self) {
        let module = self.module;
        // Where the directives that must come first have ended.
        let mut end = module.whole().start();
        for directive in module.directives() {
            let (word, at) = (directive.keyword(), directive.span());
            match word {
                "triple" | "datalayout" | "source_filename" => {
                    let is_first = module.code_after(end) == at.start();
                    end = if is_first { at.end() } else { end };
                    ensure!(self, is_first => "syntax.late-target", at,
                        "`{word}` must stand before all definitions");
                }
                "asm" if directive.has_options() => {
                    refuse!(self, "syntax.assembly-options" => at, "`module asm` takes one string");
                }
                "asm" => {}
                "deplibs" => _ = self.keyword(b"deplibs", "known", at, "a directive"),
                _ => {
                    self.keyword(word.as_bytes(), "known", at, "a directive");
                    self.global_use_list(directive);
                }
            }
        }
        let (Some(at), Some(layout)) = (module.datalayout, module.datalayout()) else { return };
        self.faults.read(DataLayout::of(module));
        for entry in layout.split(|&byte| byte == b'-').filter(|_| !layout.is_empty()) {
            let rule = match entry {
                b"ve" => "datalayout.element-alignment",
                [b'G', ..] => "datalayout.global-space",
                [b'F', ..] => "datalayout.function-alignment",
                [b'p', ..] if entry.contains(&b'(') => "datalayout.named-space",
                [b'p', b'a'..=b'z', ..] => "datalayout.pointer-flags",
                [
                    b'e' | b'E' | b'p' | b'i' | b'v' | b'f' | b'a' | b'n' | b'S' | b's' | b'm'
                    | b'P' | b'A',
                    ..,
                ] => continue,
                _ => "datalayout",
            };
            refuse!(self, rule => at, "the datalayout cannot have the entry {}", Quoted(entry));
        }
    }

    fn named_metadata(&mut self) {
        for list in self.module.named_metadata() {
            let name = list.name();
            for entry in self.faults.read(list.operands()).unwrap_or_default() {
                let fits = match entry.shape() {
                    FieldValue::Reference(_) => !entry.has_old_spelling(),
                    _ => entry.text().starts_with(b"!DIExpression"),
                };
                if ensure!(self, fits => "syntax", entry.span(),
                    "a named list holds only numbered nodes")
                {
                    self.metadata(entry, 0);
                }
                if (name == "llvm.ident" || name == "llvm.commandline")
                    && let Ok(Some(node)) = entry.node()
                {
                    let rule =
                        if name == "llvm.ident" { "metadata" } else { "metadata.command-line" };
                    let items = self.items(node);
                    ensure!(self, node.is_tuple()
                        && items.is_none_or(|items| matches!(items[..], [Item::String(_)]))
                        => rule, node.span(), "each entry of `!{name}` is one string");
                }
            }
        }
    }

    fn module_flags(&mut self) {
        let (module, mut seen) = (self.module, Map::default());
        for flag in module.listed_nodes("llvm.module.flags").unwrap_or_default() {
            let Some(key) = self.module_flag(flag) else { continue };
            let Some(first) = seen.insert(key.clone(), flag) else { continue };
            self.faults.broke_with("module-flag", |code| {
                Diagnostic::error(code, format!("the flag {} is set twice", Quoted(&key)))
                    .at(flag.span(), "again here")
                    .at(first.span(), "first here")
            });
        }
    }

    /// Gives its key, unless it only requires another flag.
    fn module_flag(&mut self, flag: Node<'_>) -> Option<Vec<u8>> {
        let (at, items) =
            (flag.span(), if flag.is_tuple() { self.items(flag)? } else { Vec::new() });
        let [Item::Integer(behavior, _), Item::String(key), value] = &items[..] else {
            refuse!(self, "module-flag" => at, "a module flag is a number, a string and a value");
            return None;
        };
        let is_integer = matches!(value, Item::Integer(..));
        let list = if let Item::Node(node) = value { Some(self.items(*node)) } else { None };
        let (fits, what) = match behavior {
            1 | 2 | 4 => (true, ""),
            3 => (
                list.as_ref().is_some_and(|pair| {
                    matches!(pair.as_deref(), None | Some([Item::String(_), _]))
                }),
                "a pair of a key and a value",
            ),
            5 | 6 => (list.is_some(), "a node"),
            7 | 8 => (is_integer, "an integer"),
            _ => {
                return ensure!(self, false => "module-flag", at,
                "{behavior} is no way to merge flags; 1 to 8 are")
                .then(Vec::new);
            }
        };
        if *behavior == 8 {
            self.faults.only_in(Versions::since(since::MINIMUM_FLAGS), at, || {
                "a flag that merges by 8".into()
            });
        }
        ensure!(self, fits => "module-flag", at,
            "the value of a flag that merges by {behavior} must be {what}");
        ensure!(self, *key != "Linker Options"
            || !self.module.listed_nodes("llvm.linker.options").ok()?.is_empty()
            => "module-flag.linker-options", at, "linker options stand in `!llvm.linker.options`");
        if *key == "wchar_size" || *key == "SemanticInterposition" {
            let rule =
                if *key == "wchar_size" { "module-flag" } else { "module-flag.interposition" };
            ensure!(self, is_integer => rule, at, "the flag `{key}` takes an integer");
        }
        if *key == "CG Profile"
            && let Some(Some(edges)) = &list
        {
            for edge in edges {
                let is_edge = |all: Vec<_>| matches!(all[..], [_, _, Item::Integer(..)]);
                let fits =
                    matches!(edge, Item::Node(node) if self.items(*node).is_none_or(is_edge));
                require!(self, fits => "module-flag", at,
                    "each edge of `{key}` is two functions and a count");
            }
        }
        (*behavior != 3).then(|| key.to_vec())
    }
}
