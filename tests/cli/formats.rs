//! `--output-format`.

use crate::command::Folder;
use crate::{BROKEN, KERNEL};
use serde_json::json;

const BAD_NAME: &str = "\ndefine ptx_kernel void @\"a.%0A[x](y){0}\"() {\n  ret void\n}\n";

#[test]
fn concise_gives_one_line_for_each_finding_and_error() {
    let folder = Folder::new();
    folder.write("k.ll", BAD_NAME).write("broken.ll", BROKEN);
    let output = folder.llgraft("lint --cpu sm_80 --output-format concise k.ll broken.ll").exits(2);
    assert!(output.out.starts_with("k.ll:2:24: error[ptx-name]: "), "{output:?}");
    assert!(output.err.starts_with("broken.ll:1:29: error[unbalanced]: "), "{output:?}");
    assert_eq!([output.out.lines().count(), output.err.lines().count()], [1, 2]);
    let warned = folder.llgraft("lint --output-format concise -W all k.ll").ok();
    assert!(warned.out.starts_with("k.ll:2:24: warning[ptx-name]: "), "{warned:?}");
}

#[test]
fn github_keeps_names_and_paths_from_ending_the_command() {
    let folder = Folder::new();
    let output = folder.write("a,b::c.ll", BAD_NAME).llgraft("lint --output-format github .");
    let out = output.exits(1).out;
    let head = "::error title=llgraft (ptx-name),file=a%2Cb%3A%3Ac.ll,line=2,col=24::";
    assert!(out.starts_with(head) && out.contains("a.%250A"), "{out}");
    assert_eq!(out.lines().count(), 1);
}

#[test]
fn sarif_has_findings_as_results_and_errors_as_notifications() {
    let folder = Folder::new();
    folder.write("a b#.ll", BAD_NAME).write("broken.ll", BROKEN);
    let run = folder.llgraft("lint --output-format sarif .").exits(2).json()["runs"][0].take();
    let result = &run["results"][0];
    assert_eq!([&result["ruleId"], &run["tool"]["driver"]["rules"][0]["id"]], ["ptx-name"; 2]);
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "a%20b%23.ll"}, "region": {"startLine": 2, "startColumn": 24}})
    );
    assert!(result["message"]["text"].as_str().unwrap().contains(r"\[x\](y){{0}}"), "{result}");
    let invocation = &run["invocations"][0];
    assert_eq!(invocation["executionSuccessful"], false);
    assert_eq!(invocation["toolExecutionNotifications"][0]["descriptor"]["id"], "unbalanced");

    folder.write("k.ll", KERNEL);
    let clean = folder.llgraft("lint --output-format sarif k.ll").ok().json();
    assert_eq!(clean["runs"][0]["results"], json!([]));
}

#[test]
fn inject_check_points_at_the_first_line_that_would_change() {
    let folder = Folder::new();
    let check = || folder.llgraft("inject --check --output-format concise k.ll");
    folder.write("k.ll", KERNEL);
    assert!(check().exits(1).out.starts_with("k.ll:3: error[out-of-date]: "));
    folder.llgraft("inject --write k.ll").ok();
    assert_eq!(check().ok().out, "");
    folder.shell("sed -i 's/i32 %n/float %n/' k.ll").ok();
    assert!(check().exits(1).out.starts_with("k.ll:4: "));
}

#[test]
fn a_format_is_refused_where_it_would_do_nothing() {
    let folder = Folder::new();
    folder.write("k.ll", KERNEL);
    for flags in ["inject", "inject --write", "inject --diff", "lint --json"] {
        folder
            .llgraft(&format!("{flags} --output-format sarif k.ll"))
            .fails_with("--output-format");
    }
}

fn sarif_places(folder: &Folder, command: &str) -> Vec<serde_json::Value> {
    let log = folder.shell(&format!("llgraft {command} --output-format sarif")).exits(1).json();
    let results = log["runs"][0]["results"].as_array().unwrap().iter();
    let places =
        results.flat_map(|result| [&result["locations"][0], &result["relatedLocations"][0]]);
    let places = places.filter_map(|place| place.get("physicalLocation"));
    places.map(|place| json!([place["artifactLocation"]["uri"], place["region"]])).collect()
}

#[test]
fn columns_count_code_points_in_sarif_and_for_github() {
    let folder = Folder::new();
    let line =
        "define ptx_kernel void @k(i32 %\"größe日本語\", i24 %p, i24 %\"é\", i24 %q) { ret void }";
    folder.write("k.ll", format!("target triple = \"nvptx64-nvidia-cuda\" ; é\n{line}"));
    let columns = |places: Vec<serde_json::Value>| -> Vec<_> {
        places.iter().map(|place| place[1]["startColumn"].as_u64().unwrap()).collect()
    };
    assert_eq!(columns(sarif_places(&folder, "lint k.ll")), [44, 52, 62]);
    assert!(folder.llgraft("lint --output-format github k.ll").out.contains(",col=44::"));
    assert!(folder.llgraft("lint --output-format concise k.ll").out.starts_with("k.ll:2:52:"));
}

#[test]
fn paths_are_escaped_from_their_bytes_and_each_result_has_a_region() {
    let folder = Folder::new();
    folder.write("k.ll", BAD_NAME).write("empty.ll", "");
    for (name, uri) in
        [(r"$'a\tb.ll'", "a%09b.ll"), (r"$'\xFF.ll'", "%FF.ll"), (r"'\09.ll'", "%5C09.ll")]
    {
        folder.shell(&format!("cp k.ll {name}")).ok();
        for command in ["lint", "inject --check"] {
            assert_eq!(sarif_places(&folder, &format!("{command} {name}"))[0][0], uri);
        }
        let removed = sarif_places(&folder, &format!("diff {name} empty.ll"));
        assert_eq!(removed, [json!([uri, {"startLine": 1}])]);
    }
    assert!(folder.llgraft("lint --output-format github a\tb.ll").out.contains("file=a\tb.ll,"));
}

#[test]
fn a_source_path_is_in_its_directory() {
    let folder = Folder::new();
    let inside = folder.root().canonicalize().unwrap().join("src").display().to_string();
    for (directory, file, uri) in [
        ("gpu", "k.cu", "gpu/k.cu"),
        (".", "k.cu", "k.cu"),
        ("/else where/", "./k.cu", "file:///else%20where/k.cu"),
        ("gpu", "/usr/k.cu", "file:///usr/k.cu"),
        (&inside, "k.cu", "src/k.cu"),
    ] {
        let module = crate::debug_info::module("i24 %n", &[], "", "")
            .replace(r#""k.cu", directory: """#, &format!("{file:?}, directory: {directory:?}"));
        folder.write("k.ll", module).write("empty.ll", "");
        folder.shell("llgraft list --json k.ll > k.json").ok();
        for command in ["lint k.ll", "diff k.ll empty.ll", "diff k.json empty.ll"] {
            assert_eq!(
                sarif_places(&folder, command)[1],
                json!([uri, {"startLine": 7}]),
                "{command}"
            );
        }
    }
}
