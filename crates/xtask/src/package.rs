//! The command as packages, and the proof that it installs from them.

use std::fs::{self, File};

use anyhow::Result;
use flate2::read::GzDecoder;

use crate::shell::{SearchPath, root, run};

const LIBRARIES: [&str; 6] = [
    "jiugong-solver",
    "jiugong-input",
    "jiugong-core",
    "jiugong-words",
    "jiugong-files",
    "jiugong-runner",
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn try_installing() -> Result<()> {
    let (path, names) = (SearchPath::inherited(), || LIBRARIES.into_iter().chain(["jiugong"]));
    let mut package = path.command("cargo package --no-verify --allow-dirty");
    run(package.args(names().flat_map(|it| ["--package", it])))?;

    // Outside the workspace, so that nothing but the packages can be found.
    let folder = std::env::temp_dir().join(format!("jiugong-packages-{}", std::process::id()));
    for name in names() {
        let file = File::open(root().join(format!("target/package/{name}-{VERSION}.crate")))?;
        tar::Archive::new(GzDecoder::new(file)).unpack(&folder)?;
    }
    let mut install = path.command("cargo install --debug --root . --path");
    install.arg(format!("jiugong-{VERSION}")).current_dir(&folder);
    for name in LIBRARIES {
        install.args(["--config", &format!("patch.crates-io.{name}.path='{name}-{VERSION}'")]);
    }
    run(&mut install)?;
    run(std::process::Command::new(folder.join("bin/jiugong")).args(["check", "123456708", "R"]))?;
    Ok(fs::remove_dir_all(folder)?)
}
