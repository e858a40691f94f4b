//! One SARIF 2.1.0 log for a whole run.

use super::{Finding, Place};
use indexmap::IndexMap;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ENCODED_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

#[derive(Default)]
pub struct Sarif {
    /// Each code that was seen, with its summary.
    rules: IndexMap<String, Option<&'static str>>,
    results: Vec<Value>,
    failures: Vec<Value>,
}

impl Sarif {
    pub fn add(&mut self, finding: &Finding) {
        let mut result = described(finding);
        if let Some(code) = &finding.code {
            result["ruleId"] = json!(code);
            result["ruleIndex"] = json!(self.rules.insert_full(code.clone(), finding.summary).0);
        }
        // The schema wants these distinct, which their numbers make them.
        let related = finding.places.iter().enumerate().skip(1).map(|(id, place)| {
            let mut location = location(place);
            location["id"] = json!(id);
            location
        });
        if finding.places.len() > 1 {
            result["relatedLocations"] = related.collect();
        }
        self.results.push(result);
    }

    /// A file that could not be checked is a failure of the run, and no result.
    pub fn add_failure(&mut self, failure: &Finding) {
        let mut notification = described(failure);
        if let Some(code) = &failure.code {
            notification["descriptor"] = json!({"id": code});
        }
        self.failures.push(notification);
    }

    pub fn into_log(self) -> Value {
        let rules = self.rules.iter().map(|(code, summary)| match summary {
            Some(summary) => json!({"id": code, "shortDescription": {"text": summary}}),
            None => json!({"id": code}),
        });
        json!({
            "$schema": SCHEMA,
            "version": "2.1.0",
            "runs": [{
                "tool": {"driver": {
                    "name": "llgraft",
                    "version": env!("CARGO_PKG_VERSION"),
                    "rules": rules.collect::<Value>(),
                }},
                "invocations": [{
                    "executionSuccessful": self.failures.is_empty(),
                    "toolExecutionNotifications": self.failures,
                }],
                "columnKind": "unicodeCodePoints",
                "results": self.results,
            }],
        })
    }
}

fn described(finding: &Finding) -> Value {
    json!({
        "level": finding.level(),
        "message": message(&finding.explained()),
        "locations": finding.places.iter().take(1).map(location).collect::<Value>(),
    })
}

/// A viewer takes `[text](target)` for a link, and `{0}` for a placeholder.
fn message(text: &str) -> Value {
    let mut text = text.replace('{', "{{").replace('}', "}}");
    if text.contains("](") {
        text = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    }
    json!({"text": text})
}

fn location(place: &Place) -> Value {
    // Code scanning wants a region even for what is about a whole file.
    let mut region = json!({"startLine": place.line.unwrap_or(1).max(1)});
    if let Some(column) = place.character_column {
        region["startColumn"] = json!(column);
    }
    let physical =
        json!({"artifactLocation": {"uri": uri(&place.portable_path())}, "region": region});
    match place.text.as_str() {
        "" => json!({"physicalLocation": physical}),
        text => json!({"physicalLocation": physical, "message": message(text)}),
    }
}

/// A relative path stays relative, as code scanning wants it.
fn uri(path: &[u8]) -> String {
    let encoded = |path| percent_encode(path, ENCODED_IN_PATHS);
    match path {
        [b'/', ..] => format!("file:///{}", encoded(path).to_string().trim_start_matches('/')),
        [drive, b':', b'/', rest @ ..] if cfg!(windows) => {
            format!("file:///{}:/{}", *drive as char, encoded(rest))
        }
        _ => encoded(path).to_string(),
    }
}
