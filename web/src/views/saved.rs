//! A download's content, shown for browsers that drop downloads.

use jiugong_app::page::{self, Saved};

use super::prelude::*;

/// The host draws the picture.
pub fn view(ui: &Ui) -> Html {
    let Some(Saved { name, text: content, is_shown }) = &ui.app.page.saved_file else {
        return nothing();
    };
    let lang = ui.lang;
    if !is_shown {
        let show = ui.button("quiet", lang.show_saved(), page::Msg::ShowSaved(true));
        return div("toast saving", vec![paragraph(&lang.saving(name)), show]);
    }
    let content = content.trim_start_matches('\u{feff}');
    let mut parts = Vec::new();
    if name.ends_with(".png") || name.ends_with(".svg") {
        let picture = html! { <div class="saved-picture" role="img" aria-label={name.clone()} /> };
        parts.extend([paragraph(lang.copy_saved_picture()), picture]);
    }
    if !name.ends_with(".png") {
        let copy = ui.button("", lang.copy(), page::Msg::Copy(content.into()));
        parts.extend([paragraph(lang.copy_saved_text()), copyable(name, content, 8), copy]);
    }
    ui.dialog(name, page::Msg::ShowSaved(false).into(), parts)
}

/// A dialog, since the button that was pressed may be in one.
pub fn failure(ui: &Ui) -> Html {
    if !ui.app.page.has_save_failed {
        return nothing();
    }
    let reason = alert_line("", ui.lang.download_needs_connection());
    ui.dialog(ui.lang.not_saved(), page::Msg::SaveFailed(false).into(), vec![reason])
}
