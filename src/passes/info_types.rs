//! Reads the types of kernels' parameters, each spelling once: the kernels of one module have most
//! of their parameters in common, word for word.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::format::InfoType;
use crate::kernel::{check_head_and_tail, check_parameter, checked_parameters};
use crate::syntax::Module;
use crate::syntax::ast::{Symbol, SymbolKind};

pub(super) struct InfoTypes<'m, 's> {
    module: &'m Module<'s>,
    by_spelling: Map<&'s [u8], InfoType>,
    /// The parameter list that `types` is of.
    list: Option<&'s [u8]>,
    types: Vec<InfoType>,
}

impl<'m, 's> InfoTypes<'m, 's> {
    pub fn new(module: &'m Module<'s>) -> Self {
        Self { module, by_spelling: Map::default(), list: None, types: Vec::new() }
    }

    /// It fails where [`checked_parameters`] does.
    pub fn of(&mut self, kernel: &Symbol) -> Result<&[InfoType]> {
        let SymbolKind::Function { parameters, .. } = kernel.kind else { return Ok(&[]) };
        let list = Some(self.module.text(parameters));
        if self.list.take() == list || self.read_pieces(parameters.inside()).is_some() {
            check_head_and_tail(self.module, kernel)?;
        } else {
            self.types = read_whole(self.module, kernel)?;
        }
        self.list = list;
        Ok(&self.types)
    }

    /// Cuts the list at each `, `. A comma within a group, a string or a comment leaves a piece
    /// that is no whole parameter, and then this gives up.
    fn read_pieces(&mut self, list: Span) -> Option<()> {
        let (text, mut start) = (self.module.text(list), list.start());
        self.types.clear();
        let commas = memchr::memchr_iter(b',', text).filter(|&at| text.get(at + 1) == Some(&b' '));
        for end in commas.chain([text.len()]).map(|end| list.start() + end) {
            let piece = Span::new(start, end);
            let ty = match self.by_spelling.get(self.module.text(piece)) {
                Some(&known) => known,
                None => self.read_piece(piece)?,
            };
            self.types.push(ty);
            start = end + ", ".len();
        }
        Some(())
    }

    fn read_piece(&mut self, piece: Span) -> Option<InfoType> {
        let module = self.module;
        let parameters = module.parse_parameters(piece).ok()?;
        let parameter = parameters.first().filter(|first| first.span() == piece)?;
        check_parameter(module, parameter).ok()?;
        let ty = InfoType::of(module, parameter.ty).ok()?;
        self.by_spelling.insert(module.text(piece), ty);
        Some(ty)
    }
}

fn read_whole(module: &Module<'_>, kernel: &Symbol) -> Result<Vec<InfoType>> {
    let parameters = checked_parameters(module, kernel)?;
    parameters.into_iter().map(|parameter| InfoType::of(module, parameter.ty)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use proptest::prelude::*;
    use proptest::sample::select;

    fn list() -> impl Strategy<Value = String> {
        let plain = select(vec!["i8", "i32 %n", "float", "ptr byval(%T) align 4 %0", "%T", "i8*"]);
        let odd = select(vec![
            "{ i8, float, i8 }",
            "<2 x i8> %\"a, float, b\"",
            "i8 ; a, float, i8\n",
            "i8 /*, float, */",
            "ptr \"a\"=\", float, \"",
            "ptr byval(%missing)",
            "i0",
            "...",
            "",
        ]);
        let item =
            (prop_oneof![5 => plain, 1 => odd], select(vec![", ", ", ", ", ", ",", " , ", ",\n"]));
        prop::collection::vec(item, 0..5).prop_map(|items| {
            items.into_iter().flat_map(|(item, comma)| [comma, item]).skip(1).collect()
        })
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn pieces_read_as_the_whole_list_does(lists in prop::collection::vec((list(), "( !dbg !9)?"), 1..8)) {
            let each_twice = lists.iter().flat_map(|list| [list, list]).enumerate();
            let kernels = each_twice.map(|(index, (list, tail))| format!("define void @k{index}({list}){tail} {{}}\n"));
            let source: String = kernels.chain(["%T = type i16\n".into()]).collect();
            let module = Module::parse(source.as_bytes()).unwrap();
            let mut types = InfoTypes::new(&module);
            let shown = |outcome: Result<Vec<_>>| outcome.map_err(|error| format!("{error} {:?}", error.labels()));
            for kernel in &module.symbols {
                prop_assert_eq!(shown(types.of(kernel).map(Vec::from)), shown(read_whole(&module, kernel)));
            }
        }
    }
}
