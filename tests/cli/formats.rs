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
        folder.llgraft(&format!("{flags} --output-format sarif k.ll")).fails_with("error");
    }
}
