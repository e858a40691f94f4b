//! The public views. Each is a reference to the module and a few spans.

/// Gives a view `range`, `text`, `Display` and `Debug`, from its module and its span.
macro_rules! view {
    ($name:ident, |$this:ident| $module:expr, $span:expr) => {
        impl<'m> $name<'m> {
            /// Its bytes in the source.
            #[inline]
            pub fn range(&self) -> std::ops::Range<usize> {
                self.span().range()
            }

            /// Its text, as it is written.
            #[inline]
            pub fn text(&self) -> $crate::syntax::Text<'m> {
                self.module().text(self.span()).into()
            }

            /// The module that it is part of.
            #[inline]
            pub fn module(&self) -> &'m $crate::syntax::Module<'m> {
                let $this = self;
                $module
            }

            #[inline]
            pub(crate) fn span(&self) -> $crate::base::span::Span {
                let $this = self;
                $span
            }
        }

        impl $crate::syntax::view::sealed::Sealed for $name<'_> {}

        impl $crate::syntax::View for $name<'_> {
            fn range(&self) -> std::ops::Range<usize> {
                self.range()
            }

            fn module(&self) -> &$crate::syntax::Module<'_> {
                self.module()
            }
        }

        impl std::fmt::Display for $name<'_> {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.text(), formatter)
            }
        }

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let text = self.text();
                write!(formatter, "{}({})", stringify!($name), $crate::base::name::Quoted(&text))
            }
        }
    };
}

pub(super) mod attribute;
pub(super) mod block;
pub(super) mod body;
mod call;
pub(super) mod entity;
pub(super) mod function;
pub(super) mod instruction;
pub(super) mod local;
pub(super) mod local_mentions;
pub(super) mod mention;
pub(super) mod metadata;
mod names;
pub(super) mod operand;
pub(super) mod piece;
mod result_type;
mod spelling;
pub(super) mod symbol;
pub(super) mod term;
pub(super) mod text;
pub(super) mod types;
pub(super) mod value;
pub(super) mod variable;
mod verify;

use super::Module;
use std::ops::Range;

/// A piece of a module's text, which an [`Editor`](crate::edit::Editor) can change and a
/// [`Diagnostic`](crate::Diagnostic) can point at.
///
/// Each view has these methods of its own too, so the trait need not be imported. A view is
/// displayed as its [`Text`](super::Text).
pub trait View: sealed::Sealed {
    /// Its bytes in the source.
    fn range(&self) -> Range<usize>;

    /// The module that it is part of.
    fn module(&self) -> &Module<'_>;
}

impl<V: View> View for &V {
    fn range(&self) -> Range<usize> {
        V::range(self)
    }

    fn module(&self) -> &Module<'_> {
        V::module(self)
    }
}

mod sealed {
    pub trait Sealed {}

    impl<V: Sealed> Sealed for &V {}
}
