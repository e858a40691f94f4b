//! Holds each fast path equal to a plain one.

use super::*;
use crate::base::testing::seeded;
use crate::syntax::Module;
use crate::syntax::parse::top_level::Shortcuts;
use proptest::prelude::*;
use proptest::sample::select;

/// The skipper's rules, a byte at a time.
fn plain_group_end(source: &[u8]) -> Option<usize> {
    let close = b")]}>"[b"([{<".iter().position(|&open| open == source[0])?];
    let (mut at, mut own_depth, mut depth) = (0, 0, 0);
    loop {
        let byte = *source.get(at)?;
        if byte != b'|' && is_conflict_marker(source, at) {
            return None;
        }
        depth += i32::from(b"([{<".contains(&byte)) - i32::from(b")]}>".contains(&byte));
        own_depth += i32::from(byte == source[0]) - i32::from(byte == close);
        at = match byte {
            _ if own_depth == 0 => return (depth == 0).then_some(at + 1),
            b'"' => string_end(source, at).ok()?,
            b';' | b'/' => comment_end(source, at).ok()?,
            _ => at + 1,
        };
    }
}

/// Mostly balanced text with every byte that the skipper cares about, and now and then a fault.
fn group() -> impl Strategy<Value = String> {
    let fault = select(vec![
        "\"",
        "(",
        "}",
        ">",
        "/",
        "\n=======",
        "\n<<<<<<< a",
        "\ndefine",
        "==",
        "\u{e9}",
    ]);
    let leaf = prop_oneof![
        8 => "[a-z =,!%\n\r]{0,40}",
        3 => "([a-z =]{20,60}(\\(x\\)|\\[x\\]|<x>)?){1,5}",
        3 => "\"[a-z;/(){}<>=\n]{0,70}\"",
        2 => ";[a-z\"(){}/*]{0,70}[\r\n]",
        1 => "/\\*[a-z\"(};\n]{0,70}\\*/",
        1 => fault.prop_map(String::from),
    ];
    let bracket = |inner| {
        (select(vec!["()", "[]", "{}", "<>"]), prop::collection::vec(inner, 0..6)).prop_map(
            |(pair, parts): (&str, Vec<String>)| [&pair[..1], &parts.concat(), &pair[1..]].concat(),
        )
    };
    bracket(leaf.prop_recursive(3, 24, 4, bracket).boxed())
}

fn node() -> impl Strategy<Value = String> {
    let id = prop_oneof![8 => "[0-9]{1,8}", 1 => " ?[0-9]{0,11}"];
    let head = prop_oneof![
        30 => "( = | = distinct )!(DI[A-Za-z]{1,40})?",
        1 => " ?=? ?(distinct|metadata)? ?!? ?[A-Z0-9_.]{0,3} ?",
    ];
    let operands =
        "([a-z]{1,9}: (![0-9]{1,3}|\"[a-z;({]{0,50}\"|!DIExpression\\(\\)|!\\{\\}), ){0,4}";
    let inside = prop_oneof![12 => operands, 1 => group()];
    (id, head, inside, select(vec!["\n", "\n", "\n", "\r\n", "", " ; (\n", "\n\n"])).prop_map(
        |(id, head, inside, end)| {
            let (open, close) = if head.ends_with('!') { ('{', '}') } else { ('(', ')') };
            format!("!{id}{head}{open}{inside}{close}{end}")
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_vector_width_skips_as_the_plain_loop_does(text in group(), tail in "[ a)\"]{0,70}") {
        let source = [text, tail].concat().into_bytes();
        let expected = plain_group_end(&source);
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            prop_assert_eq!(Scanner { level, saw_pragma: false }.group_end(&source, 0).ok(), expected);
        }
        if let Ok(end) = unbalanced::strict_end(&source, 0, &mut None) {
            prop_assert_eq!(expected, Some(end));
        }
    }

    #[test]
    fn node_runs_read_as_the_grammar_reads_them(nodes in prop::collection::vec(node(), 1..8)) {
        let source = [nodes.concat(), " ".repeat(200)].concat().into_bytes();
        prop_assert_eq!(outline(&source, true, 1), outline(&source, false, 1));
    }

    #[test]
    fn function_runs_read_as_the_grammar_reads_them(source in like_functions(), parts in 1..4_usize) {
        prop_assert_eq!(outline(source.as_bytes(), true, parts), outline(source.as_bytes(), false, 1));
    }

    #[test]
    fn a_file_in_parts_reads_as_it_does_whole(lines in prop::collection::vec(prop_oneof![node(), entity()], 1..12), parts in 2..9_usize) {
        let source = lines.concat().into_bytes();
        prop_assert_eq!(outline(&source, true, parts), outline(&source, false, 1));
    }

    #[test]
    fn offsets_are_those_of_a_plain_search(text in "[a=]{1,200}") {
        let expected: Vec<_> = text.match_indices('=').map(|(at, _)| at).filter(|&at| at > 0).collect();
        prop_assert_eq!(offsets_of(b'=', text.as_bytes(), Span::new(1, text.len())).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn locals_are_the_names_that_the_lexer_finds(text in "(%[a-z0-9.]{0,3}|%\"[a%;]{0,3}\"|\"[a%;]{0,3}\"|;[a%\"]{0,3}\n|/\\*[%\"]\\*/| ){0,12}") {
        let (source, span) = (text.as_bytes(), Span::new(0, text.len()));
        let lexed: Vec<_> = mentions(source, span, b'%').map(|token| token.span).collect();
        prop_assert_eq!(locals(source, span).collect::<Vec<_>>(), lexed);
    }
}

/// Definitions that mostly share one head and one tail, among other entities and faults.
fn like_functions() -> impl Strategy<Value = String> {
    // Some differ in their bytes but not in their length.
    let head = || {
        select(vec!["define weak i8*", "define cc10 i8*", "define{i8} ; @\n", "declare    void"])
    };
    let tail = || {
        select(vec![
            "",
            " #0 ",
            " #1 ",
            " ,0 ",
            " #0 !dbg !1 ",
            " prefix {i8} {i8 1} ",
            " prefix {i8} ",
        ])
    };
    let name = prop_oneof![30 => "@f#", 1 => "@(#|#a|\"f#\"|f# |f#=|f|)"];
    let parameters = prop_oneof![30 => "\\((i8 %a)?\\)", 1 => group()];
    let body = prop_oneof![30 => "\\{( ret void|; llgraft: off\n)?\\}", 1 => group()];
    let after = prop_oneof![12 => "(\n; note)?\n?\n", 2 => entity(), 1 => "(| \\{\\}| align|@v# = global i8 )"];
    let other = (prop::option::weighted(0.1, head()), prop::option::weighted(0.3, tail()));
    let functions = prop::collection::vec((other, name, parameters, body, after), 1..8);
    (head(), tail(), functions).prop_map(|(head, tail, functions)| {
        let text = functions.into_iter().enumerate().map(|(index, function)| {
            let (other, name, parameters, body, after) = function;
            let (head, tail, number) =
                (other.0.unwrap_or(head), other.1.unwrap_or(tail), index.to_string());
            let [name, after] = [name, after].map(|text| text.replace('#', &number));
            [head, &name, &parameters, tail, &body, &after].concat()
        });
        text.collect()
    })
}

/// With lines inside strings, comments and bodies that look like the start of an entity.
fn entity() -> impl Strategy<Value = String> {
    let forms = vec![
        "define void @f#() {\n  call void\n@g() ; llgraft: off\n}\n",
        "@s# = constant [9 x i8] c\"\n@t = global i8 0\n;\"\n",
        "/*\ndefine void @hidden#() { }\n;*/\n",
        "@p# = global ptr\n@q\n",
        "@v# = global i32 #\n",
        "!list = !{!#}\n",
        "target triple = \"t#\"\n",
        "%t# = type { i8 }\n",
        "declare void @d#()\n",
    ];
    (select(forms), 0..50_u8).prop_map(|(form, number)| form.replace('#', &number.to_string()))
}

fn outline(source: &[u8], runs: bool, parts: usize) -> Result<String, String> {
    let module = Module::parse_with(source, Shortcuts { runs, parts, threads: parts.min(2) });
    let module = module.map_err(|error| format!("{error} {:?}", error.labels()))?;
    let Module { triple, directives, symbols, types, named_metadata, nodes, saw_pragma, .. } =
        module;
    let nodes = nodes.entries();
    Ok(format!(
        "{triple:?} {directives:?} {symbols:?} {types:?} {named_metadata:?} {nodes:?} {saw_pragma}"
    ))
}
