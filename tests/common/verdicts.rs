//! The modules of `corpus/verdicts` and `corpus/backends`, each with what the backend says of it.

use super::{corpus, root, text};
use llgraft::lint::{Policy, Route};
use llgraft::{Group, Options};

pub struct Verdict {
    pub source: String,
    pub cpu: String,
    /// `None` for AMDGPU.
    pub ptx: Option<u32>,
    pub is_refused: bool,
    /// The rules that must find a refusal, in order. `None` if any will do.
    pub rules: Option<Vec<String>>,
}

impl Verdict {
    pub fn options(&self) -> Options {
        let options = Options::new().gpu(self.cpu.parse().unwrap());
        self.ptx.map(|ptx| ptx.to_string().parse().unwrap()).into_iter().fold(options, Options::ptx)
    }

    /// The rules that find `source` rejected on this target, each once and in order.
    pub fn rejecting(&self, source: &str) -> Vec<String> {
        self.rejecting_on(Route::Llc, source)
    }

    pub fn rejecting_on(&self, route: Route, source: &str) -> Vec<String> {
        let found = llgraft::lint(source, Policy::from(&self.options()).route(route)).unwrap();
        let certain = found.findings().iter().filter(|it| it.group() == Some(Group::Rejected));
        let rules: std::collections::BTreeSet<_> = certain.map(|it| it.code().to_owned()).collect();
        rules.into_iter().collect()
    }
}

/// `corpus/README.md` has the format.
pub fn verdicts(file: &str) -> Vec<Verdict> {
    let all = std::fs::read_to_string(root().join(format!("corpus/verdicts/{file}.txt"))).unwrap();
    let lines: Vec<_> = all.lines().collect();
    let runs: Vec<_> =
        lines.chunk_by(|a, b| a.starts_with(";; ") == b.starts_with(";; ")).collect();
    let cases = runs.chunks(2).flat_map(|case| case[0].iter().map(|head| verdict(head, case[1])));
    cases.collect()
}

pub const VERDICT_FILES: [&str; 5] =
    ["dead-code", "instructions", "intrinsics", "memory", "symbols"];

fn verdict(head: &str, lines: &[&str]) -> Verdict {
    let [_, cpu, ptx, outcome] = head.split(' ').collect::<Vec<_>>()[..] else { panic!("{head}") };
    let (triple, kernel) = match ptx {
        "-" => ("amdgcn-amd-amdhsa", "amdgpu_kernel"),
        _ => ("nvptx64-nvidia-cuda", "ptx_kernel"),
    };
    let mut source = lines.join("\n").replace("KERNEL", kernel) + "\n";
    if !source.contains("target triple") {
        source.insert_str(0, &format!("target triple = \"{triple}\"\n"));
    }
    let rules = outcome.split('+').filter(|rule| !["compiles", "missed"].contains(rule));
    let rules = Some(rules.map(String::from).collect());
    Verdict {
        source,
        cpu: cpu.into(),
        ptx: ptx.parse().ok(),
        is_refused: outcome != "compiles",
        rules,
    }
}

pub fn backend_pairs() -> Vec<Verdict> {
    let pair = |(name, source): (String, Vec<u8>)| {
        let source = text(source);
        let setting =
            |key| source.lines().next()?.split(' ').find_map(|word| word.strip_prefix(key));
        let (cpu, ptx) =
            (setting("cpu=").unwrap().into(), setting("ptx=").map(|it| it.parse().unwrap()));
        let is_refused = !name.ends_with(".ok.ll");
        Verdict { source, cpu, ptx, is_refused, rules: (!is_refused).then(Vec::new) }
    };
    corpus("backends").into_iter().map(pair).collect()
}
