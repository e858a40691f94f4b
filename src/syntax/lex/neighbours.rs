//! What an editor must know of the text around a view.

use super::scan::CodeFilter;
use super::token::Kind;
use super::words;
use crate::base::span::Span;
use crate::syntax::Node;
use crate::syntax::module::Module;
use crate::syntax::parse::part::Role;
use crate::syntax::text::skip_trivia;
use crate::syntax::view::attribute::Attribute;
use memchr::{memchr_iter, memmem, memrchr2};

impl Module<'_> {
    /// The first byte from `offset` on that is neither blank nor in a comment.
    pub(crate) fn code_after(&self, offset: usize) -> usize {
        skip_trivia(self.source, offset)
    }

    /// The last byte before `offset` that is neither blank nor in a comment.
    pub(crate) fn code_before(&self, mut offset: usize) -> Option<usize> {
        loop {
            let last = self.code_or_block_comment_before(offset)?;
            // No token ends in a slash.
            match self.source[..=last].strip_suffix(b"*/") {
                Some(opened) => offset = memmem::rfind(opened, b"/*")?,
                None => return Some(last),
            }
        }
    }

    fn code_or_block_comment_before(&self, mut end: usize) -> Option<usize> {
        let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == 0;
        loop {
            let last = self.source[..end].iter().rposition(|byte| !is_blank(byte))?;
            if memrchr2(b'\n', b'\r', &self.source[last..end]).is_none() {
                return Some(last);
            }
            let line = memrchr2(b'\n', b'\r', &self.source[..last]).map_or(0, |ending| ending + 1);
            let text = &self.source[line..=last];
            let mut filter = CodeFilter::new(self.source, Span::new(line, last + 1));
            let mut semicolons = memchr_iter(b';', text).map(|at| line + at);
            match semicolons.find(|&at| filter.code_at_or_after(at) == at) {
                // The code before a comment may end that line, or an earlier one.
                Some(comment) => end = comment,
                None => return Some(last),
            }
        }
    }

    pub(crate) fn has_node(&self, id: u32) -> bool {
        self.nodes.start(id).is_some()
    }

    pub(crate) fn node_ids(&self) -> impl Iterator<Item = u32> {
        self.nodes.ids()
    }

    pub(crate) fn last_node_id(&self) -> Option<u32> {
        self.nodes.last_id()
    }

    pub(crate) fn last_node_in_file(&self) -> Option<Node<'_>> {
        self.node(self.nodes.ids().max_by_key(|&id| self.nodes.start(id))?)
    }

    /// The first `uselistorder i32 0` that starts after `offset`.
    pub(crate) fn use_list_order_of_zero_after(&self, offset: usize) -> Option<Span> {
        let is_of_zero = |order: &Span| {
            let words = self.tokens(*order).skip(1).take(2).map(|token| self.text(token.span));
            order.start() >= offset && words.eq([&b"i32"[..], b"0"])
        };
        self.all_use_list_orders().into_iter().find(is_of_zero)
    }

    /// Those of the top level and of every body that can be read.
    pub(crate) fn all_use_list_orders(&self) -> Vec<Span> {
        let words = memmem::find_iter(self.source, b"uselistorder");
        let mut holders: Vec<_> =
            words.filter_map(|at| self.symbol_at(at)?.as_function()).collect();
        holders.dedup();
        let mut orders = self.use_list_orders.clone();
        for body in holders.into_iter().filter_map(|function| function.body().ok()) {
            orders.extend(body.use_list_orders().map(|order| order.span()));
        }
        orders.sort();
        orders
    }
}

/// The key of the one attribute that `text` is, and whether that is a string.
pub(crate) fn attribute_key(text: &str) -> Option<(Vec<u8>, bool)> {
    let module = Module::empty(text.as_bytes());
    let parts = module.qualifiers(module.whole()).ok()?;
    let [only] = &parts[..] else { return None };
    let is_word =
        matches!(module.tokens(only.key).next()?.kind, Kind::Word | Kind::Align | Kind::String);
    let attribute = Attribute::of_part(&module, only);
    let is_all = only.role == Role::Attribute && only.span == module.whole();
    (is_word && is_all).then(|| (attribute.key().to_vec(), attribute.is_string()))
}

pub(crate) fn is_calling_convention(text: &str) -> bool {
    attribute_key(text)
        .is_some_and(|(key, is_string)| !is_string && words::is_calling_convention(&key))
}
