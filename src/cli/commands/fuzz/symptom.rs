//! What tells one failure from another: how the command ended, and its message without the particulars.

use super::shell::Run;
use llgraft::syntax::Module;
use std::collections::HashSet;

/// What the line that gives the cause has, from the most telling on.
const SIGNS: [&str; 6] =
    ["assertion", "unreachable executed", "panicked", "llvm error", "error", "fault"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symptom {
    ending: String,
    words: Vec<String>,
}

impl Symptom {
    /// `None` if the run on `module` passed.
    pub fn of(run: &Run, module: &[u8]) -> Option<Self> {
        if run.has_passed() {
            return None;
        }
        // How far a command got before its time ran out is chance.
        let printed = if run.status.is_some() { &run.printed[..] } else { "" };
        Some(Self { ending: run.ending(), words: gist(printed, module) })
    }
}

/// The line of `printed` that says most.
pub fn headline(printed: &str) -> &str {
    let having = |sign| printed.lines().find(|line| line.to_lowercase().contains(sign));
    let cause = SIGNS[..5].iter().find_map(having).or_else(|| last_pass(printed));
    let first = || printed.lines().find(|line| !line.trim().is_empty());
    cause.or_else(|| having(&SIGNS[5])).or_else(first).unwrap_or_default().trim()
}

/// After a crash, LLVM lists the passes that were running. It may say nothing else that differs.
fn last_pass(printed: &str) -> Option<&str> {
    printed.lines().rfind(|line| line.contains("Running pass"))
}

fn gist(printed: &str, module: &[u8]) -> Vec<String> {
    let module = Module::parse(module).ok();
    let names = HashSet::<_>::from_iter(
        module.iter().flat_map(Module::symbols).map(|it| it.name().to_string()),
    );
    let is_particular = |word: &str| {
        word.starts_with(['%', '@', '!', '#']) && !word.starts_with("%llvm.") && !word.starts_with("@llvm.")
            // A number, an address, or a node of LLVM's instruction selector.
            || word.trim_start_matches(['-', 't']).starts_with(|first: char| first.is_ascii_digit())
            || names.contains(word) && !word.starts_with("llvm.")
    };
    let lines = [headline(printed), last_pass(printed).unwrap_or_default()].map(without_lists);
    let words = lines
        .iter()
        .flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && !"%@!#$._-".contains(it)));
    let words = words.map(|word| word.trim_end_matches('.'));
    words.filter(|word| !word.is_empty() && !is_particular(word)).map(String::from).collect()
}

/// Without what parentheses hold, such as a function's parameters, and without the selector's operands.
fn without_lists(line: &str) -> String {
    let selected = line.find("Cannot select").and_then(|at| Some(at + line[at..].find(" = ")? + 3));
    let end = selected.and_then(|at| Some(at + line[at..].find([' ', '<'])?)).unwrap_or(line.len());
    let mut depth = 0_usize;
    let outside = line[..end].chars().filter(|&character| {
        depth += usize::from(character == '(');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(character == ')'));
        is_outside
    });
    outside.collect()
}

#[cfg(test)]
mod tests {
    use super::gist;

    #[test]
    fn particulars_do_not_part_failures_and_causes_do() {
        let crash = |pass: &str, name: &str| {
            format!(
                "PLEASE submit a bug report\nStack dump:\n1.\tRunning pass 'Manager' on module '$1'.\n\
                 2.\tRunning pass '{pass}' on function '@{name}'\n #0 0x7f12 main\nSegmentation fault"
            )
        };
        let groups = [
            [
                "warning: odd\nLLVM ERROR: Cannot select: 0x55d0: f32 = fsin nnan 0x55e8, k.cu:3:4",
                "LLVM ERROR: Cannot select: t7: f32 = fsin t2\n  t2: f32 = undef",
            ],
            [
                "LLVM ERROR: Cannot select: t7: f64 = fsin t2",
                "LLVM ERROR: Cannot select: t9: f64 = fsin t1",
            ],
            ["LLVM ERROR: Cannot select: intrinsic %llvm.a"; 2],
            ["LLVM ERROR: Cannot select: intrinsic %llvm.b"; 2],
            [
                "error: $1:3:9: in function scale void (ptr, i32): stack size (70000) exceeds limit",
                "error: $1:1:1: in function k void (): stack size (65537) exceeds limit",
            ],
            [&crash("Sink", "k"), &crash("Sink", "other")],
            [&crash("Hoist", "k"), &crash("Hoist", "k")],
            ["", "\n"],
        ];
        let gists = groups
            .map(|texts| texts.map(|it| gist(it, b"declare void @k() declare void @scale()")));
        for (index, [first, second]) in gists.iter().enumerate() {
            assert_eq!(first, second);
            assert!(gists[..index].iter().all(|other| other[0] != *first), "{first:?}");
        }
    }
}
