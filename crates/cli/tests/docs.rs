//! Every `console` example in the docs is run, and must print the lines that stand beneath it.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

#[test]
fn the_examples_print_what_the_docs_say() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let programs = Path::new(env!("CARGO_BIN_EXE_jiugong")).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let folders = ["", "docs", "docs/reference", "docs/zh"];
    let pages = folders.map(|folder| root.join(folder).read_dir().unwrap()).into_iter().flatten();
    let pages = pages
        .map(|entry| entry.unwrap().path())
        .filter(|it| it.extension().is_some_and(|end| end == "md"));

    let mut examples = 0;
    for page in pages.map(|file| std::fs::read_to_string(file).unwrap()) {
        let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let mut lines = example.lines();
            let command = lines.next().unwrap();
            let mut shell = Command::new("sh");
            let ran =
                shell.args(["-c", command]).env("PATH", &path).env("LC_ALL", "C").output().unwrap();
            let printed = String::from_utf8(ran.stdout).unwrap();
            let mut rest = printed.lines();
            for line in lines.filter(|&line| line != "…") {
                assert!(
                    rest.any(|it| it == line),
                    "{command}\nshould print\n{line}\nin\n{printed}"
                );
            }
            examples += 1;
        }
    }
    assert!(examples >= 8, "only {examples} examples were found");
}
