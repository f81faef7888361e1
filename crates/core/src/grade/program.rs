//! A program's source, and its language.

use serde::{Deserialize, Serialize};

use crate::names::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Language {
        Python = "python",
        C = "c",
        Cpp = "cpp",
        Java = "java",
        JavaScript = "javascript",
        /// Only a command that the teacher gives can run it.
        Other = "other",
    }
}

impl Language {
    pub const KNOWN: [Self; 5] = [Self::Python, Self::C, Self::Cpp, Self::Java, Self::JavaScript];

    /// `ending` is in small letters.
    pub fn of_ending(ending: &str) -> Self {
        match ending {
            "py" | "pyw" | "ipynb" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => Self::Other,
        }
    }

    /// Whether the source has any of the usual ways to read standard input.
    pub fn reads_input(self, source: &str) -> bool {
        let words: &[&str] = match self {
            Self::Python => &["input(", "stdin", "open(0"],
            Self::C | Self::Cpp => &["scanf", "stdin", "getchar", "gets(", "cin"],
            Self::Java => &["System.in"],
            Self::JavaScript => &["stdin", "readFileSync(0"],
            Self::Other => &[],
        };
        words.iter().any(|it| source.contains(it))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceFile {
    /// A relative path, with `/` between its parts, none of which is `..`.
    pub name: String,
    pub text: String,
}

impl SourceFile {
    pub fn ending(&self) -> String {
        stem_and_ending(&self.name).1
    }

    pub fn stem(&self) -> &str {
        stem_and_ending(&self.name).0
    }

    pub fn language(&self) -> Language {
        Language::of_ending(&self.ending())
    }
}

/// Of a path's last part. The ending is in small letters, and has no dot.
pub fn stem_and_ending(path: &str) -> (&str, String) {
    let name = path.rsplit('/').next().unwrap_or(path);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, ending.to_lowercase())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    /// The file in which it begins.
    pub entry: SourceFile,
    /// What it may import, include or open.
    pub others: Vec<SourceFile>,
}

impl Program {
    pub fn python(source: &str) -> Self {
        let entry = SourceFile { name: "program.py".into(), text: source.into() };
        Self { entry, others: Vec::new() }
    }

    pub fn language(&self) -> Language {
        self.entry.language()
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        [&self.entry].into_iter().chain(&self.others)
    }

    pub fn reads_input(&self) -> bool {
        self.files().any(|it| it.language().reads_input(&it.text))
    }
}
