//! The autograder's zip. It holds this very program, so setting it up needs no Rust.

use std::io::{self, Write};
use std::{env, fs};

use jiugong_core::names::Named;
use jiugong_core::refusal::Refusal;
use jiugong_words::Lang;
use jiugong_words::grade::gradescope::{COMMAND, scripts};

use super::settings::Settings;
use crate::context::{Exit, Failure};
use crate::saving::named;

pub fn write(file: &str, settings: &Settings, lang: Lang) -> Result<Exit, Failure> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Err(Refusal::File(lang.gradescope_needs_linux().into()).into());
    }
    let scripts = scripts(&[settings.flags(), vec![format!("--lang={}", lang.name())]].concat());
    let command = fs::read(env::current_exe()?)?;
    let mut files = vec![(COMMAND, &command[..])];
    files.extend(scripts.iter().map(|(name, text)| (*name, text.as_bytes())));
    fs::write(file, jiugong_files::zip(&files)?).map_err(named(file))?;
    writeln!(io::stdout(), "{}", lang.saved_as(file))?;
    Ok(Exit::Yes)
}
