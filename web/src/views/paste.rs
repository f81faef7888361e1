//! Where text is pasted, or a file is chosen. `web/scripts/engine/files.js` reads the file.

use jiugong_app::Msg;
use jiugong_core::limits::MAX_TEXT_BYTES;
use jiugong_words::units;

use super::prelude::*;

/// What a button lets the user choose.
#[derive(Clone, Copy, PartialEq)]
pub enum Files {
    One,
    Picture,
    Many,
    Folder,
}

#[inline(never)]
pub fn file_button(class: &'static str, label: &str, files: Files) -> Html {
    let accept = (files == Files::Picture).then_some("image/*");
    let (multiple, webkitdirectory) = (files == Files::Many, files == Files::Folder);
    html! { <label {class}>{ label }<input type="file" {accept} {multiple} {webkitdirectory} /></label> }
}

pub fn field(
    ui: &Ui,
    label: &'static str,
    placeholder: &'static str,
    value: &str,
    msg: fn(String) -> Msg,
    editor: Html,
) -> Html {
    let lang = ui.lang;
    // Browsers are slow to lay out a field with megabytes in it.
    let is_large = value.len() > MAX_TEXT_BYTES;
    let (shown, placeholder) = if is_large {
        ("", lang.large_text(units::bytes(value.len() as u64)))
    } else {
        (value, placeholder.into())
    };
    // The text is there to be recognised, and its results must fit on a phone's screen.
    let most_rows = if ui.check().is_from_file { 2 } else { 3 };
    let field = html! {
        <textarea
            aria-label={label} {placeholder} spellcheck="false" autocapitalize="off" autocomplete="off"
            rows={shown.split('\n').count().clamp(2, most_rows).to_string()} readonly={is_large}
            oninput={ui.input(msg)} value={shown.to_owned()}
        />
    };
    let file = file_button("file chip", lang.choose_file(), Files::One);
    let clear = match &ui.lessons().cleared {
        Some(text) => ui.chip(lang.undo(), msg(text.to_string())),
        None if value.is_empty() => ui.optional_button("chip", lang.clear(), None::<Msg>),
        None => ui.chip(lang.clear(), msg(String::new())),
    };
    let note = when(ui.app.link_lacks_text(), || detail(lang.link_lacks_text()));
    let buttons = div("row", vec![file, clear]);
    div("field sheet", vec![text("span", "label", label), field, editor, buttons, note])
}
