//! The link, the QR code and the snippets that put what is on screen somewhere else.

use jiugong_core::link::{LONGEST_VALUE, Pairs};
use qrcodegen::{QrCode, QrCodeEcc};

use super::App;
use crate::page::{View, write_panels, write_views};
use crate::setup::Field;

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
        let mut pairs = app.link();
        pairs.remove("views");
        pairs.remove("embed");
        pairs.remove("panels");
        if let Some(lessons) = app.lessons().filter(|_| !app.page.shares_own_work) {
            lessons.leave_out_own_work(app.page.view(), &mut pairs);
        }
        if !views.contains(&app.page.view()) {
            pairs.remove("view");
            pairs.remove("step");
        }
        write_views(views, &mut pairs);
        write_panels(&app.page.shared_panels, &mut pairs);
        let (link, fragment) = (home.link(&pairs), pairs.to_string());

        pairs.push("embed", "1");
        let iframe = format!(
            r#"<iframe src="{}" title="{}" width="100%" height="620" style="border:0" allow="clipboard-write; fullscreen; screen-wake-lock"></iframe>"#,
            escaped(&home.link(&pairs)),
            app.lang().title(),
        );
        let attribute = |(key, value)| format!(r#" {key}="{}""#, escaped(value));
        let script = (!home.script.is_empty()).then(|| {
            let (source, attributes) =
                (escaped(&home.script), pairs.iter().map(attribute).collect::<String>());
            format!(
                "<script src=\"{source}\"></script>\n<jiugong-puzzle{attributes}></jiugong-puzzle>"
            )
        });
        Self { link, fragment, iframe, script, attributes: pairs }
    }
}

impl App {
    /// Whether Practice has an answer or moves of the user's, which a link for a class should lack.
    pub fn has_own_work(&self) -> bool {
        let link = self.link();
        self.page.view() == View::Practice && link.get("answer").or(link.get("played")).is_some()
    }

    /// Whether the view on screen has a text that is too long for its link.
    pub fn link_lacks_text(&self) -> bool {
        let pasted = self.lessons().map(|it| it.pasted_bytes(self.page.view()));
        let unread = Field::KEYS.map(|(_, field)| {
            self.setup.refusal(field).map_or(0, |_| self.setup.text(field).len())
        });
        unread.into_iter().chain(pasted).any(|bytes| bytes > LONGEST_VALUE)
    }
}

/// Safe between the quotes of an attribute, and as text in HTML or SVG.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            _ => safe.push(symbol),
        }
    }
    safe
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
