//! Reads the bytes of a variable's initializer.

use super::ast::{Contents, Shape, Symbol, SymbolKind};
use super::module::Module;
use super::text;
use super::token::Kind;

impl Module<'_> {
    /// The contents of a variable that is defined as an array of at most `limit` `i8`s.
    pub(crate) fn byte_array(&self, variable: &Symbol, limit: usize) -> Option<Vec<u8>> {
        let SymbolKind::Variable { ty, value } = variable.kind else { return None };
        let ty = self
            .resolve_type(self.parse_type(ty).ok()?)
            .ok()
            .filter(|ty| ty.shape == Shape::Array)?;
        let Contents::Sequence { count, element, .. } = self.contents(ty.span.inside()).ok()?
        else {
            return None;
        };
        let length = usize::try_from(text::unsigned(self.text(count))?).ok()?;
        if self.text(element.span) != b"i8" || length > limit {
            return None;
        }
        let first = self.tokens(value).next()?;
        let bytes = match first.kind {
            Kind::BytesPrefix => self.string(value).into_owned(),
            Kind::ConstantWord if length == 0 || self.text(value) == b"zeroinitializer" => {
                vec![0; length]
            }
            Kind::Brackets => {
                let elements = self.operands(value.inside()).ok()?;
                elements
                    .iter()
                    .map(|element| Some(self.unsigned_operand(element)? as u8))
                    .collect::<Option<_>>()?
            }
            _ => return None,
        };
        (bytes.len() == length).then_some(bytes)
    }
}
