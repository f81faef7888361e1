//! The autograder, run in the folders that Gradescope documents. No real Gradescope is tried.

use std::process::Command;

use serde_json::json;

use super::*;

#[test]
fn the_autograders_two_scripts_give_results() {
    let folder = Folder::new();
    let zip = folder.path("autograder.zip");
    let lab = "v1.astar.manhattan.line.any.1-2-0-3-4-0-0-0.Ann's $(touch lab)";
    assert_eq!(grade("--gradescope", &zip, &[&"--lab", &lab]).code, 0);
    ::zip::ZipArchive::new(fs::File::open(zip).unwrap())
        .unwrap()
        .extract(folder.path("source"))
        .unwrap();
    let run = |script: &str| {
        let mut command = Command::new(folder.path(script));
        let ran = command
            .current_dir(folder.path(""))
            .env("AUTOGRADER", folder.path(""))
            .output()
            .unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    };
    run("source/setup.sh");
    fs::rename(folder.path("source/run_autograder"), folder.path("run_autograder")).unwrap();
    let results_for = |name: &str, source: String| {
        let file = folder.write(&format!("submission/{name}"), source);
        run("run_autograder");
        fs::remove_file(file).unwrap();
        serde_json::from_slice::<Value>(&fs::read(folder.path("results/results.json")).unwrap())
            .unwrap()
    };

    let results = results_for("a.py", changed(PYTHON, &[("if moves is None", "if not moves")]));
    let first = json!({ "name": "Start equals goal", "score": 0.0, "max_score": 1, "output": "failed", "visibility": "visible" });
    assert_eq!((&results["score"], &results["tests"][0]), (&json!(9.0), &first));
    assert!(results["output"].as_str().unwrap().contains("already the goal"));
    let silent = changed(PYTHON, &[("print(\"Nodes expanded:\", expanded)", "")]);
    assert_eq!(results_for("a.py", silent)["score"], 7.0);
    let results = results_for("report.txt", "My report".into());
    assert!(results["output"].as_str().unwrap().contains("not a mark"));
    assert!(!folder.path("lab").exists());
}
