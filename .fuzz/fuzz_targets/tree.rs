//! Every accessor of the syntax tree, and the laws that tie the views together.
#![no_main]

use llgraft::syntax::*;

/// How far into nested types, values and nodes the walk goes. They may be cyclic.
const DEPTH: usize = 4;

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let Ok(module) = Module::parse(source) else { return };
    module.directives().for_each(|directive| drop((directive.keyword(), directive.string())));
    module.comdats().for_each(|comdat| drop((comdat.name(), comdat.selection())));
    module.named_types().flat_map(|named| named.ty()).for_each(|of| ty(of, DEPTH));
    module.attribute_groups().flat_map(|group| group.attributes()).flatten().for_each(attribute);
    for list in module.named_metadata() {
        list.operands().into_iter().flatten().for_each(|of| metadata(of, DEPTH));
        let _ = module.listed_nodes(list.name());
    }
    module.nodes().for_each(|of| node(of, 2));
    module.symbols().for_each(symbol);
    for mention in module.mentions(Sigil::Symbol) {
        let _ = (mention.name(), mention.symbol(), mention.is_callee(), mention.is_definition());
        if let Some(outer) = mention.enclosing_symbol() {
            assert_within(mention, outer);
        }
    }
});

#[track_caller]
fn assert_within(inner: impl View, outer: impl View) {
    let (inner, outer) = (inner.range(), outer.range());
    assert!(outer.start <= inner.start && inner.end <= outer.end, "{inner:?} is not in {outer:?}");
}

fn ty(of: Type<'_>, depth: usize) {
    let _ = (of.to_string(), of.name(), of.is_void(), of.address_space());
    assert_ne!(of.is_same_as(of).ok(), Some(false), "a type differs from itself");
    if let (Ok(form), Some(depth)) = (of.form(), depth.checked_sub(1)) {
        form.inner_types().into_iter().for_each(|inner| ty(inner, depth));
    }
}

fn value(of: Value<'_>, depth: usize) {
    let _ = (of.symbol_name(), of.without_pointer_casts(), of.unsigned(), of.signed(), of.float());
    of.ty().into_iter().for_each(|of| ty(of, 1));
    let (Ok(form), Some(depth)) = (of.form(), depth.checked_sub(1)) else { return };
    let parts = match form {
        ValueForm::Aggregate(elements) => elements,
        ValueForm::Splat(element) => vec![element],
        ValueForm::Expression(expression) => {
            let _ = (expression.word(), expression.flags().count(), expression.indices().count());
            expression.written_type().into_iter().for_each(|of| ty(of, 1));
            expression.operands().collect()
        }
        _ => Vec::new(),
    };
    for part in parts {
        assert_within(part, of);
        value(part, depth);
    }
}

fn metadata(of: Metadata<'_>, depth: usize) {
    let _ = (of.string(), of.integer());
    of.value().into_iter().for_each(|of| value(of, depth));
    if let (Ok(Some(inner)), Some(depth)) = (of.node(), depth.checked_sub(1)) {
        // A numbered node has its own turn.
        if inner.id().is_none() {
            node(inner, depth);
        }
    }
}

fn node(of: Node<'_>, depth: usize) {
    let _ = (of.kind(), of.is_distinct(), of.field("name"));
    let fields = of.fields().into_iter().flatten().map(|field| field.value());
    for operand in of.operands().into_iter().flatten().chain(fields) {
        assert_within(operand, of);
        metadata(operand, depth);
    }
}

fn attribute(of: Attribute<'_>) {
    let _ = (of.key(), of.value(), of.number(), of.words().count(), of.group());
    of.ty().into_iter().flatten().for_each(|of| ty(of, 1));
}

fn attributes(of: Attributes<'_>) {
    of.iter().for_each(attribute);
    of.groups().for_each(drop);
}

fn attachment(of: Attachment<'_>) {
    let _ = (of.name(), of.node());
}

fn symbol(of: Symbol<'_>) {
    let _ = (of.name(), of.number(), of.linkage(), of.address_space(), of.comdat());
    assert_eq!(of.module().symbol_at(of.range().start), Some(of));
    of.qualifiers().into_iter().flatten().for_each(attribute);
    of.attachments().into_iter().flatten().for_each(attachment);
    if let Some(variable) = of.as_variable() {
        variable.ty().into_iter().for_each(|of| ty(of, DEPTH));
        variable.initializer().into_iter().flatten().for_each(|of| value(of, DEPTH));
    }
    if let Some(alias) = of.as_alias() {
        alias.ty().into_iter().flatten().for_each(|of| ty(of, DEPTH));
        alias.target().into_iter().for_each(|of| value(of, DEPTH));
    }
    of.as_function().into_iter().for_each(function);
}

fn function(of: Function<'_>) {
    let _ = (of.calling_convention(), of.spelt_type(), of.is_variadic(), of.operand("prefix"));
    of.return_attributes().into_iter().chain(of.attributes()).for_each(attributes);
    for parameter in of.parameters().into_iter().flatten() {
        assert_within(parameter, of);
        ty(parameter.ty(), DEPTH);
        parameter.attributes().into_iter().for_each(attributes);
    }
    let Ok(body) = of.body() else { return };
    let is_sound = body.verify().is_ok();
    let mut end = of.range().start;
    for block in body.blocks() {
        let _ = (block.terminator(), block.predecessors());
        for each in block.instructions() {
            assert!(end <= each.range().start, "instructions overlap");
            end = each.range().end;
            assert_within(each, of);
            assert_eq!(each.block(), block);
            assert_eq!(body.instruction_at(each.range().start), Some(each));
            instruction(each);
        }
    }
    for record in body.debug_records() {
        record.operands().into_iter().flatten().for_each(|of| metadata(of, DEPTH));
    }
    for local in body.locals() {
        let _ = (local.to_string(), local.ty(), local.users());
        for operand in local.uses().into_iter().flatten().filter(|_| is_sound) {
            assert_eq!(operand.local(), Some(local), "a use is of another value");
        }
    }
}

fn instruction(of: Instruction<'_>) {
    let _ = (of.address(), of.incoming(), of.successors(), of.align(), of.indices());
    let _ = (of.called_function(), of.arguments_range(), of.calling_convention());
    of.ty().into_iter().chain(of.written_type().ok().flatten()).for_each(|of| ty(of, 2));
    of.flags().into_iter().flatten().for_each(attribute);
    of.attachments().into_iter().flatten().for_each(attachment);
    of.attributes().into_iter().chain(of.return_attributes()).flatten().for_each(attributes);
    for bundle in of.bundles().into_iter().flatten() {
        let _ = (bundle.tag(), bundle.inputs().count());
    }
    for operand in of.operands().into_iter().flatten() {
        assert_within(operand, of);
        let _ = (operand.role(), operand.local());
        value(operand.value(), DEPTH);
        operand.attributes().into_iter().for_each(attributes);
    }
}
