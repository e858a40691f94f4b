//! Each file of `corpus/tree` beside a dump of all that the public tree says of it.

use crate::common::root;
use llgraft::Diagnostic;
use llgraft::syntax::*;
use std::collections::HashSet;

type Outcome<T = String> = Result<T, Diagnostic>;

fn joined<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> Outcome) -> Outcome {
    Ok(items.into_iter().map(show).collect::<Outcome<Vec<_>>>()?.join(", "))
}

/// ` name[items]`, or nothing if there are none.
fn listed<T>(
    name: &str,
    items: impl IntoIterator<Item = T>,
    show: impl Fn(T) -> Outcome,
) -> Outcome {
    let items = joined(items, show)?;
    Ok(if items.is_empty() { items } else { format!(" {name}[{items}]") })
}

fn plain(item: impl ToString) -> Outcome {
    Ok(item.to_string())
}

fn word(attribute: Attribute<'_>) -> Outcome {
    let value = attribute.value().map(|value| format!("={value}")).unwrap_or_default();
    let group = attribute.group().map(|id| format!(" in #{id}")).unwrap_or_default();
    Ok(format!("{}{value}{group}", attribute.key()))
}

fn ty(of: Type<'_>) -> Outcome {
    Ok(match of.form()? {
        TypeForm::Pointer { address_space, pointee } => {
            format!("Pointer({address_space}{})", listed("to", pointee, plain)?)
        }
        TypeForm::Vector { length, is_scalable, element } => {
            format!(
                "Vector({}{length} of {})",
                if is_scalable { "scalable " } else { "" },
                ty(element)?
            )
        }
        TypeForm::Array { length, element } => format!("Array({length} of {})", ty(element)?),
        TypeForm::Struct { fields, is_packed } => {
            format!("{}({})", if is_packed { "Packed" } else { "Struct" }, joined(fields, ty)?)
        }
        TypeForm::Target { name, types, numbers } => {
            format!("Target({name}, {}, {numbers:?})", joined(types, ty)?)
        }
        TypeForm::Function { result, parameters, is_variadic } => {
            format!(
                "Function({}{} -> {})",
                joined(parameters, ty)?,
                if is_variadic { ", more" } else { "" },
                ty(result)?
            )
        }
        other => format!("{other:?}"),
    })
}

fn value(of: Value<'_>) -> Outcome {
    Ok(match of.form()? {
        ValueForm::Local => format!("Local({of})"),
        ValueForm::Symbol(symbol) => format!("Symbol({})", symbol.reference()),
        ValueForm::Float => {
            of.float().map_or("Float".into(), |x| format!("Float({x} = {:#x})", x.to_bits()))
        }
        ValueForm::Aggregate(elements) => format!("Aggregate({})", joined(elements, value)?),
        ValueForm::Splat(element) => format!("Splat({})", value(element)?),
        ValueForm::Expression(expression) => {
            let flags = listed("flags", expression.flags(), plain)?
                + &listed("type", expression.written_type(), plain)?;
            format!("{:?}({}{flags})", expression.opcode(), joined(expression.operands(), value)?)
        }
        ValueForm::BlockAddress { function, block } => {
            format!("BlockAddress({}, {block})", function.name())
        }
        other => format!("{other:?}"),
    })
}

fn metadata(of: Metadata<'_>) -> Outcome {
    Ok(match of.form()? {
        MetadataForm::Node(inner) => {
            inner.id().map_or_else(|| node(inner), |id| Ok(format!("!{id}")))?
        }
        MetadataForm::Value(inner) => value(inner)?,
        other => format!("{other:?}"),
    })
}

fn node(of: Node<'_>) -> Outcome {
    let items = match of.kind() {
        Some(_) => joined(of.fields()?, |field| {
            Ok(format!("{}: {}", field.name(), metadata(field.value())?))
        })?,
        None => joined(of.operands()?, metadata)?,
    };
    Ok(format!(
        "{}{}({items})",
        if of.is_distinct() { "distinct " } else { "" },
        of.kind().unwrap_or("Tuple")
    ))
}

fn attachments(all: Vec<Attachment<'_>>) -> Outcome {
    listed("attached", all, |each| Ok(format!("{}={:?}", each.name(), each.node()?.id())))
}

fn instruction(of: Instruction<'_>) -> Outcome {
    let result = of.result().map(|result| format!("{result} = ")).unwrap_or_default();
    let mut text = format!("    {result}{:?}", of.opcode());
    if let Err(error) = of.operands() {
        return Ok(format!("{text}: {error}"));
    }
    let attributes = |name, all: Option<Attributes<'_>>| {
        listed(name, all.iter().flat_map(Attributes::iter), word)
    };
    text += &[
        format!(": {}", ty(of.ty()?)?),
        listed("flags", of.flags()?, word)?,
        listed("type", of.written_type()?, plain)?,
        listed("align", of.align()?, plain)?,
        listed("indices", of.indices()?, plain)?,
        listed("convention", of.calling_convention()?, word)?,
        attributes("returns", of.return_attributes()?)?,
        attributes("attributes", of.attributes()?)?,
        listed("bundles", of.bundles()?, |bundle| {
            Ok(format!("{} of {}", bundle.tag(), bundle.inputs().count()))
        })?,
        listed("successors", of.successors()?, |block| plain(block.local()))?,
        attachments(of.attachments()?)?,
    ]
    .concat();
    for operand in of.operands()? {
        let typed = operand.ty().map(|ty| format!(": {ty}")).unwrap_or_default();
        let shown = operand.local().map_or_else(|| value(operand.value()), plain)?;
        text += &format!(
            "\n      {:?} {shown}{typed}{}",
            operand.role(),
            attributes("attributes", Some(operand.attributes()?))?
        );
    }
    Ok(text)
}

fn function(of: Function<'_>, lines: &mut Vec<String>) -> Outcome<()> {
    let attributes = listed("convention", of.calling_convention()?, word)?
        + &listed("returns", of.return_attributes()?.iter(), word)?
        + &listed("attributes", of.attributes()?.iter(), word)?
        + &listed("personality", of.operand("personality")?, value)?;
    lines.push(format!("  function {}{attributes}", of.spelt_type()?));
    let body = of.body()?;
    let users = |local: Local<'_>| listed("users", local.users(), |user| plain(user.index()));
    for (parameter, local) in of.parameters()?.iter().zip(body.parameters()) {
        lines.push(format!(
            "  parameter {local}{}{}",
            listed("attributes", parameter.attributes()?.iter(), word)?,
            users(local)?
        ));
    }
    for block in body.blocks() {
        lines.push(format!("  block {}{}", block.local(), users(block.local())?));
        for each in block.instructions() {
            for record in each.debug_records() {
                lines.push(format!(
                    "    {}({})",
                    record.kind(),
                    joined(record.operands()?, metadata)?
                ));
            }
            lines.push(instruction(each)?);
        }
    }
    Ok(())
}

fn dump(module: &Module<'_>) -> Outcome {
    let mut lines = Vec::new();
    lines.extend(module.directives().map(|each| format!("{} {:?}", each.keyword(), each.string())));
    lines.extend(
        module.comdats().map(|each| format!("comdat {} {}", each.name(), each.selection())),
    );
    for named in module.named_types() {
        lines.push(format!("type {} {}", named.name(), ty(named.ty()?)?));
    }
    for symbol in module.symbols() {
        let facts = listed("qualifiers", symbol.qualifiers()?, word)?
            + &listed("comdat", symbol.comdat()?, |comdat| plain(comdat.name()))?
            + &attachments(symbol.attachments()?)?;
        lines.push(format!(
            "{} {:?} in space {}{facts}",
            symbol.reference(),
            symbol.linkage(),
            symbol.address_space()?
        ));
        if let Some(variable) = symbol.as_variable() {
            let kind = if variable.is_constant() { "constant" } else { "variable" };
            lines.push(format!(
                "  {kind} {}{}",
                ty(variable.ty()?)?,
                listed("value", variable.initializer()?, value)?
            ));
        }
        if let Some(alias) = symbol.as_alias() {
            let kind = if alias.is_ifunc() { "ifunc" } else { "alias" };
            lines.push(format!(
                "  {kind} of {}{}",
                value(alias.target()?)?,
                listed("type", alias.ty()?, ty)?
            ));
        }
        symbol.as_function().map_or(Ok(()), |each| function(each, &mut lines))?;
    }
    for list in module.named_metadata() {
        lines.push(format!("!{} {}", list.name(), joined(list.operands()?, metadata)?));
    }
    for each in module.nodes() {
        lines.push(format!("!{} {}", each.id().unwrap(), node(each)?));
    }
    Ok(lines.join("\n"))
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(root().join("corpus/tree").join(format!("{name}.ll"))).unwrap()
}

#[test]
fn each_fixture_has_its_dump() {
    for name in ["opcodes", "entities", "llvm-3.5", "llvm-23", "future"] {
        let source = fixture(name);
        let text = dump(&Module::parse(&source).unwrap()).unwrap();
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(root().join("corpus/tree"));
        settings.set_prepend_module_to_snapshot(false);
        settings.bind(|| insta::assert_snapshot!(name, text));
    }
}

#[test]
fn the_fixture_has_every_opcode() {
    let source = fixture("opcodes");
    let module = Module::parse(&source).unwrap();
    let mut seen = HashSet::new();
    for function in module.functions() {
        seen.extend(function.body().unwrap().instructions().map(|each| each.opcode()));
    }
    assert_eq!(seen, Opcode::ALL.iter().copied().collect());
}

#[test]
fn line_breaks_and_comments_mean_nothing() {
    let source = fixture("opcodes");
    let code: Vec<_> = source.lines().filter(|line| !line.starts_with(';')).collect();
    let words = |text: &str| {
        dump(&Module::parse(text).unwrap()).unwrap().split_whitespace().collect::<String>()
    };
    let one_line = code.join(" ");
    let word_by_word =
        one_line.replace("no way", "no_way").replace(' ', "\n").replace("no_way", "no way");
    for respelt in [one_line, word_by_word, code.join(" ; add %x = \"\r\n")] {
        assert_eq!(words(&respelt), words(&source));
    }
}
