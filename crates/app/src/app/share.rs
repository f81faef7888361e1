//! The link, the QR code and the snippets that put what is on screen somewhere else.

use jiugong_core::link::{LONGEST_VALUE, Pairs};
use jiugong_words::figure::escaped;
use qrcodegen::{QrCode, QrCodeEcc};

use super::App;
use crate::compare::Experiment;
use crate::page::{View, write_panels, write_views};
use crate::setup::Field;
use crate::teach::class_link;

pub struct Shared {
    pub link: String,
    /// The link's options.
    pub fragment: String,
    pub iframe: String,
    pub script: Option<String>,
    /// The attributes in `script`.
    pub attributes: Pairs,
}

impl Shared {
    pub fn new(app: &App, views: &[View]) -> Self {
        let home = &app.page.home;
        let mut pairs = app.assignment_to_share().unwrap_or_else(|| app.screen_to_share(views));
        let (link, fragment) = (home.link(&pairs), pairs.to_string());

        pairs.push("embed", "1");
        let iframe = format!(
            r#"<iframe src="{}" title="{}" width="100%" height="620" style="border:0" allow="clipboard-write; fullscreen; screen-wake-lock"></iframe>"#,
            escaped(&home.link(&pairs)),
            app.lang().title(),
        );
        let attribute = |(key, value)| format!(r#" {key}="{}""#, escaped(value));
        let script = (!home.script.is_empty()).then(|| {
            let source = escaped(&home.script);
            let attributes: String = pairs.iter().map(attribute).collect();
            format!(
                "<script src=\"{source}\"></script>\n<jiugong-puzzle{attributes}></jiugong-puzzle>"
            )
        });
        Self { link, fragment, iframe, script, attributes: pairs }
    }
}

impl App {
    /// What is shared from Teach is for the students, and the editor is not.
    pub fn assignment_to_share(&self) -> Option<Pairs> {
        let teach = &self.lessons()?.teach;
        let link = if teach.part.is_of_lab() {
            teach.lab.class_link()
        } else {
            class_link(&teach.assignment)
        };
        (self.page.view() == View::Teach).then_some(link)
    }

    fn screen_to_share(&self, views: &[View]) -> Pairs {
        let mut pairs = self.link();
        ["views", "embed", "panels"].into_iter().for_each(|key| pairs.remove(key));
        if !self.page.shares_own_work {
            pairs.remove("answer");
            if self.page.is_playing_with_hints() && pairs.get("played").is_some() {
                pairs.remove("played");
                pairs.set("start", self.solve.position.origin().to_string());
            }
        }
        if !views.contains(&self.page.view()) {
            pairs.remove("view");
            pairs.remove("step");
        }
        write_views(views, &mut pairs);
        write_panels(&self.page.shared_panels, &mut pairs);
        pairs
    }

    /// Whether an exercise has an answer or moves of the user's, which a link for a class should lack.
    pub fn has_own_work(&self) -> bool {
        let link = self.link();
        let is_exercise = self.page.view() == View::Practice || self.page.is_playing_with_hints();
        is_exercise && link.get("answer").or(link.get("played")).is_some()
    }

    /// Whether the tiles on screen have a picture of the user's own.
    pub fn link_lacks_picture(&self) -> bool {
        let faces = self.lessons().and_then(|it| it.guide.pictures.faces(&self.setup.goal()));
        self.page.view() == View::Solve && faces.is_some() && self.link().get("picture").is_none()
    }

    /// Whether the view on screen has a text that is too long for its link.
    pub fn link_lacks_text(&self) -> bool {
        let pasted = match (self.page.view(), self.lessons()) {
            (View::Compare, Some(it)) if it.compare.experiment == Experiment::Many => {
                &it.compare.boards
            }
            (View::Practice, Some(it)) if it.practice.exercise.is_check() => {
                it.practice.check.text_for_link()
            }
            _ => "",
        };
        let is_lacking = |field| {
            self.setup.refusal(field).is_some() && self.setup.text(field).len() > LONGEST_VALUE
        };
        pasted.len() > LONGEST_VALUE || is_lacking(Field::Start) || is_lacking(Field::Goal)
    }
}

/// Black on white in any theme, as cameras expect. `None` if the link is too long for a code.
pub fn qr_code(link: &str, label: &str) -> Option<String> {
    const MARGIN: i32 = 4;
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut squares = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            squares += &format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    Some(format!(
        r##"<svg class="qr" viewBox="0 0 {side} {side}" role="img" aria-label="{label}" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/><path fill="#000" d="{squares}"/></svg>"##
    ))
}
