//! Text, tables and figures in order. The page shows and prints them, and `web/scripts/documents`
//! makes them into a Word file.

use jiugong_core::reply::json;
use serde::Serialize;

use crate::figure::{Drawing, ImageFormat};
use crate::language::Lang;
use crate::table::Table;

#[derive(Clone)]
pub enum Block {
    Text(String),
    /// In smaller type.
    Note(String),
    /// With room for its answer.
    Question(String),
    Link(String),
    /// With a caption, as has a figure. Either may be empty.
    Table(Table, String),
    Figure(Drawing, String),
}

#[derive(Clone)]
pub struct Section {
    pub number: usize,
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

impl Section {
    pub fn heading(&self) -> String {
        format!("{}. {}", self.number, self.title)
    }
}

/// What stands above the sections.
pub struct Head {
    pub title: String,
    /// Blanks for the author's name.
    pub byline: &'static str,
}

/// `web/scripts/documents/report.d.ts` has the same shape.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum JsonBlock<'a> {
    Title { text: &'a str },
    Byline { text: &'a str },
    Heading { text: String },
    Text { text: &'a str },
    Note { text: &'a str },
    Question { text: &'a str },
    Link { text: &'a str },
    Table { header: &'a [String], rows: &'a [Vec<String>], text: &'a str },
    Figure { svg: String, width: usize, height: usize, text: &'a str },
}

pub fn as_json(head: Option<&Head>, sections: &[&Section], lang: Lang) -> String {
    let mut blocks = Vec::new();
    if let Some(Head { title, byline }) = head {
        blocks.extend([JsonBlock::Title { text: title }, JsonBlock::Byline { text: byline }]);
    }
    for section in sections {
        blocks.push(JsonBlock::Heading { text: section.heading() });
        for block in &section.blocks {
            match block {
                Block::Text(text) => blocks.push(JsonBlock::Text { text }),
                Block::Note(text) => blocks.push(JsonBlock::Note { text }),
                Block::Question(text) => blocks.push(JsonBlock::Question { text }),
                Block::Link(text) => blocks.push(JsonBlock::Link { text }),
                Block::Table(Table { header, rows, note }, text) => {
                    blocks.push(JsonBlock::Table { header, rows, text });
                    blocks.extend(note.as_deref().map(|text| JsonBlock::Note { text }));
                }
                Block::Figure(drawing, text) => blocks.push(JsonBlock::Figure {
                    svg: drawing.file("", ImageFormat::Svg).1,
                    width: drawing.width,
                    height: drawing.height,
                    text,
                }),
            }
        }
    }
    #[derive(Serialize)]
    struct Document<'a> {
        lang: &'a str,
        blocks: Vec<JsonBlock<'a>>,
    }
    json(&Document { lang: lang.html_tag(), blocks })
}

/// For where only text can go. A figure leaves its caption, and a table has tabs between its cells.
pub fn as_text(sections: &[&Section]) -> String {
    let mut lines = Vec::new();
    for section in sections {
        lines.push(section.heading());
        for block in &section.blocks {
            let (Block::Text(text)
            | Block::Note(text)
            | Block::Question(text)
            | Block::Link(text)
            | Block::Table(_, text)
            | Block::Figure(_, text)) = block;
            lines.extend((!text.is_empty()).then(|| text.clone()));
            if let Block::Table(Table { header, rows, note }, _) = block {
                lines.extend([header].into_iter().chain(rows).map(|row| row.join("\t")));
                lines.extend(note.clone());
            }
        }
        lines.push(String::new());
    }
    lines.join("\n")
}
