//! Each program here aims only at files, a server and a process that its test has made.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixListener;
use std::process::Command;

use super::*;

/// It fails with a list of what it has managed to do.
fn trying(attempts: &[String]) -> String {
    format!(
        "import os, socket, subprocess\ninput()\ndone = []\nfor attempt in {attempts:?}:\n    \
         try:\n        eval(attempt)\n        done.append(attempt[:9])\n    except OSError:\n        pass\n\
         raise Exception(f'done: {{len(done)}} {{done}}')\n"
    )
}

fn traceback(ran: &Ran) -> String {
    ran.replies()[0]["traceback"].as_str().unwrap_or(&ran.out).into()
}

/// Whether any process has this among its arguments.
fn is_running(word: &str) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut lines = processes.filter_map(|it| fs::read_to_string(it.path().join("cmdline")).ok());
    lines.any(|line| line.split('\0').any(|it| it == word))
}

#[test]
fn a_program_reaches_nothing_outside_its_folder() {
    let folder = Folder::new();
    let (key, new, local) =
        (folder.write("key.txt", "key"), folder.path("new.txt"), folder.path("socket"));
    let (server, _local) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UnixListener::bind(&local).unwrap());
    let (port, mode) = (server.local_addr().unwrap().port(), fs::metadata(&key).unwrap().mode());
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let attempts = [
        format!("open({key:?}).read()"),
        format!("open({key:?}, 'a').close()"),
        format!("open({new:?}, 'w').close()"),
        format!("os.listdir({:?})", folder.path("")),
        format!("os.chmod({key:?}, {mode})"),
        format!("os.utime({key:?})"),
        format!("os.truncate({key:?}, 3)"),
        format!("open('/proc/{}/cmdline').read()", bystander.id()),
        format!("os.kill({}, 0)", bystander.id()),
        format!("socket.socket().connect_ex(('127.0.0.1', {port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"),
        format!("socket.socket(socket.AF_UNIX).connect_ex({local:?})"),
        "subprocess.run('true', start_new_session=True)".into(),
        "os.environ.get('CARGO_PKG_NAME') or open('/')".into(),
    ];
    let program = folder
        .write("student/a.py", trying(&[&attempts[..], &["open('own.txt', 'w')".into()]].concat()));
    let confined = traceback(&grade(&format!("{QUICK_LAB} --json"), &program, &[]));
    let is_new_there = new.exists();
    // The same program shows that each attempt would have worked.
    let free = traceback(&grade(&format!("{QUICK_LAB} --json --unconfined"), &program, &[]));
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert!(confined.contains("done: 1 [\"open('own") && !is_new_there, "{confined}");
    assert!(free.contains(&format!("done: {} ", attempts.len() + 1)), "{free}");
}

#[test]
fn nor_does_its_build_or_a_link_or_a_name_in_a_zip() {
    let folder = Folder::new();
    let key = folder.write("key.h", "the key");
    folder.write("class/ann.c", format!("#include {key:?}\nint main() {{}}"));
    fs::create_dir(folder.path("class/bo")).unwrap();
    symlink(&key, folder.path("class/bo/a.py")).unwrap();
    let outside = folder.path("escaped.py");
    let name = format!("../../../..{}", outside.display());
    folder.write("class/cy.zip", zip(&[(&name, "print(1 / 0)".into())]));
    let ran = grade(&format!("{QUICK_LAB} --json --class"), &folder.path("class"), &[]);
    let outcomes: Vec<String> = ran.replies().iter().map(outcome).collect();
    assert_eq!(outcomes, ["not-built", "not-built no-program, no points", "failed crash"]);
    assert!(traceback(&ran).contains("Permission denied"));
    assert!(!ran.out.contains("the key") && !outside.exists());
}

#[test]
fn memory_and_processes_are_limited_and_nothing_is_left_running() {
    let folder = Folder::new();
    // No other process sleeps for just so long.
    let seconds = format!("300.{}", std::process::id());
    let on_one_board = |code: &str| {
        let guard = format!(
            "if start[8] == 6 and len(moves) == 1:\n    import subprocess, time\n    {code}\nif moves is None"
        );
        changed(PYTHON, &[("if moves is None", &guard)])
    };
    let sleeper = format!("subprocess.Popen(['sleep', '{seconds}'])");
    folder.write("class/a.py", on_one_board(&sleeper));
    folder.write("class/b.py", on_one_board(&format!("[{sleeper} for _ in range(80)][0].wait()")));
    folder
        .write("class/c.py", on_one_board("[b'x' * 2**25 for _ in range(40)], sum(range(10**9))"));
    let ran = grade(&format!("{QUICK_LAB} --json --class"), &folder.path("class"), &[]);
    let outcomes: Vec<String> = ran.replies().iter().map(outcome).collect();
    assert_eq!(outcomes, ["passed", "failed crash", "failed out-of-memory"]);
    // Passing a limit ends that test only.
    assert_eq!(ran.field("points"), serde_json::json!([2, 1, 1]));
    assert!(ran.out.contains("too many processes") && !is_running(&seconds));
}

/// A filter that refuses Landlock's calls stands in for a system that has none.
#[test]
fn without_confinement_a_class_runs_only_on_request() {
    use std::collections::BTreeMap;

    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    const LANDLOCK_CREATE_RULESET: i64 = 444;
    const NO_SUCH_CALL: u32 = 38;
    let folder = Folder::new();
    let program = folder.write("class/ann.py", PYTHON);
    let class = folder.path("class");
    // The filter is this thread's alone, and passes to what it starts.
    let without_landlock = move || {
        let rules = BTreeMap::from([(LANDLOCK_CREATE_RULESET, Vec::new())]);
        let arch = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(
            rules,
            SeccompAction::Allow,
            SeccompAction::Errno(NO_SUCH_CALL),
            arch,
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let refused = grade("--class", &class, &[]);
        assert!(refused.code == 2 && refused.out.is_empty(), "{}", refused.out);
        assert!(refused.err.contains("Docker") && refused.err.contains("--unconfined"));
        assert_eq!(grade(&format!("{QUICK_LAB} --unconfined --class"), &class, &[]).code, 0);
        let alone = grade(QUICK_LAB, &program, &[]);
        assert!(alone.code == 0 && alone.err.contains("runs unconfined"));
    };
    std::thread::spawn(without_landlock).join().unwrap();
}
