//! The link, the QR code and the snippets that put what is on screen somewhere else.

use qrcodegen::{QrCode, QrCodeEcc};

use super::page::{View, write_views};
use super::{App, lessons};
use crate::link::Pairs;

/// Where this copy of Jiugong lives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Home {
    /// Empty in a bundler's output, which has no page of its own.
    pub page: String,
    /// Empty in the single file, which has no script to point at.
    pub script: String,
}

impl Home {
    /// Whether its addresses mean nothing on another device.
    pub fn is_local(&self) -> bool {
        let host = self.page.split_once("://").map_or("", |(_, rest)| rest);
        ["localhost", "127.", "[::1]", "/"].iter().any(|local| host.starts_with(local))
            || host.is_empty()
    }

    pub fn link(&self, pairs: &Pairs) -> String {
        format!("{}#{pairs}", self.page)
    }
}

pub struct Shared {
    pub link: String,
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
        if lessons::INCLUDED && !app.page.shares_own_work {
            app.leave_out_own_work(&mut pairs);
        }
        if !views.contains(&app.page.view()) {
            pairs.remove("view");
            pairs.remove("step");
        }
        write_views(views, &mut pairs);
        let link = home.link(&pairs);

        pairs.push("embed", "1");
        let iframe = format!(
            r#"<iframe src="{}" title="{}" width="100%" height="620" style="border:0" allow="clipboard-write"></iframe>"#,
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
        Self { link, iframe, script, attributes: pairs }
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
