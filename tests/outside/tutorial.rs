//! The commands of `docs/tutorial.md`, up to those that need a GPU.

use crate::command::Folder;
use crate::common::*;

#[test]
fn the_tutorial_works_as_it_is_written() {
    let page = std::fs::read_to_string(root().join("docs/tutorial.md")).unwrap();
    let (page, _on_a_gpu) = page.split_once("## 5. Run it").unwrap();
    let blocks = |language: &str| -> Vec<&str> {
        let starts = page.split(&format!("```{language}\n")).skip(1).collect::<Vec<_>>();
        starts.into_iter().map(|rest| rest.split("```").next().unwrap()).collect()
    };
    let folder = Folder::new();
    let copy = format!("cp '{}'/{{examples/tutorial/*.c*,include/llgraft.h}} .", root().display());
    let output = folder.shell(&format!("{copy}\n{}", blocks("sh").concat())).ok();
    assert!(output.out.contains(blocks("text")[0]), "{output:?}");
    // `.ci/install-tools` puts NVIDIA's headers beside `ptxas`.
    let headers = "\"$(dirname \"$(command -v ptxas)\")/cuda-include\"";
    let compile = format!("cc -c -std=c11 -Wall -Wextra -Werror -isystem {headers} host.c");
    folder.shell(&format!("ptxas -arch sm_80 scale.ptx; {compile}")).ok();
}
