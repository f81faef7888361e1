//! The one menu that saves, copies or prints a result. `web/scripts/engine/menus.js` closes it, and
//! gives it the arrow keys.

use jiugong_app::Msg;
use jiugong_words::figure::ImageFormat;

use super::icons::{CHEVRON, icon};
use super::prelude::*;

/// A label, and what choosing it does.
pub type Item = (String, Msg);

/// `subject` tells it from the other menus of its screen.
pub fn menu(ui: &Ui, subject: Option<&str>, items: Vec<Item>) -> Html {
    let title = ui.lang.export();
    let label = subject.map(|subject| ui.lang.labelled(title, subject));
    let buttons = items.into_iter().map(|(label, msg)| ui.button("quiet", &label, msg));
    html! {
        <details class="export on-screen">
            <summary aria-label={label}>{ title }{ icon(CHEVRON) }</summary>
            { div("export-items", buttons.collect()) }
        </details>
    }
}

/// "Table as CSV".
pub fn item(ui: &Ui, what: &str, format: &str, msg: impl Into<Msg>) -> Item {
    (ui.lang.say(texts::SaveAs { what, format }), msg.into())
}

pub fn images<M: Into<Msg>>(ui: &Ui, what: &str, msg: fn(ImageFormat) -> M) -> [Item; 2] {
    ImageFormat::ALL.map(|format| item(ui, what, format.label(), msg(format)))
}
