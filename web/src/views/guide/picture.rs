//! Choosing a picture, and finding the start in a photo.

use jiugong_app::guide::Msg;
use jiugong_app::guide::crop::Crop;
use jiugong_app::guide::pictures::{Draft, Picture, Source, Step, cell_of};
use jiugong_app::guide::swapping::Swapping;

use super::grid::{Square, Taps, canvas, grid, pictured_squares, squares, swappable};
use super::{fault, navigation, prompt, screen, size_menus};
use crate::views::paste::{Files, file_button};
use crate::views::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let pictures = &ui.lessons().guide.pictures;
    let screen = match (pictures.step, &pictures.draft) {
        (Step::Crop, Some(draft)) => crop(ui, draft.crop),
        (Step::FindGap, Some(draft)) => find_gap(ui, draft.crop),
        (Step::Assemble, Some(Draft { crop, pieces: Some(pieces), .. })) => {
            assemble(ui, *crop, pieces)
        }
        _ => choose(ui),
    };
    // The host keeps a new photo under this name.
    let spare = html! { <div hidden=true data-spare-slot={pictures.spare_slot().name()} /> };
    list(vec![screen, spare])
}

/// The host reads a file that is chosen or dropped in it as this source.
fn section(source: Source, content: Vec<Html>) -> Html {
    html! { <div class="card" data-source={source.name()}>{ list(content) }</div> }
}

fn choose(ui: &Ui) -> Html {
    let (pictures, lang) = (&ui.lessons().guide.pictures, ui.lang);
    let goal = ui.app.setup.goal();
    let in_use = pictures.faces(&goal).and(pictures.source);
    let offer = |label, source| ui.alternative(label, in_use == source, Msg::UsePicture(source));
    let sources = vec![
        offer(lang.no_picture(), None),
        offer(lang.built_in_picture(), Some(Source::BuiltIn)),
        when(pictures.photo_for(&goal).is_some(), || offer(lang.the_photo(), Some(Source::Photo))),
        file_button("file chip", lang.own_picture(), Files::Picture),
    ];
    let mut play = vec![text("h3", "", lang.play_with_picture()), div("row", sources)];
    if in_use.is_some() {
        let numbers = ui.toggle(lang.show_numbers(), pictures.has_numbers, Msg::ToggleNumbers);
        let size = when(in_use != Some(Source::Photo), || new_puzzle(ui));
        play.extend([div("row", vec![numbers]), size]);
    }
    let solve = vec![
        text("h3", "", lang.scrambled_picture()),
        detail(lang.scrambled_picture_advice()),
        div("row", vec![file_button("file chip", lang.choose_photo(), Files::Picture)]),
    ];
    let panel = vec![
        fault(ui),
        section(Source::Own, play),
        section(Source::Photo, solve),
        detail(lang.pictures_stay_here()),
    ];
    screen("picturing", grid(ui, goal.size(), pictured_squares(ui, &goal), Taps::Ignored), panel)
}

/// The menus alone change nothing: only the button replaces the user's puzzle.
fn new_puzzle(ui: &Ui) -> Html {
    let size = ui.lessons().guide.size(&ui.app.setup);
    let deal = ui.button("primary", ui.lang.shuffle(), Msg::Deal);
    div("other-size", vec![size_menus(ui, size), deal])
}

/// The host draws the photo and its grid, and places the corners.
fn crop(ui: &Ui, crop: Crop) -> Html {
    let size = ui.lessons().guide.photo_size(&ui.app.setup);
    let corner =
        |number: usize| html! { <button type="button" aria-label={ui.lang.corner(number)} /> };
    let cropper = html! {
        <div class="cropper" data-crop={crop.to_string()} data-cut={format!("{} {}", size.rows(), size.cols())}>
            <canvas />{ list((1..=4).map(corner).collect()) }
        </div>
    };
    let panel = vec![
        fault(ui),
        prompt(ui.lang.crop_it()),
        size_menus(ui, size),
        navigation(ui, Some(ui.lang.next_screen()), true),
    ];
    screen("cropping", div("stage", vec![cropper]), panel)
}

fn find_gap(ui: &Ui, crop: Crop) -> Html {
    let size = ui.lessons().guide.photo_size(&ui.app.setup);
    let piece = |cell: usize| {
        let face = canvas(Picture::Photo(crop), size, &[Some(cell)]);
        Square { cell, class: "", label: ui.lang.piece(cell + 1), face }
    };
    let figure = grid(ui, size, (0..size.cells()).map(piece).collect(), Taps::Taken(None));
    let panel = vec![fault(ui), prompt(ui.lang.tap_the_gap()), navigation(ui, None, false)];
    screen("pieces gap", figure, panel)
}

fn assemble(ui: &Ui, crop: Crop, pieces: &Swapping) -> Html {
    let (lang, is_refused) = (ui.lang, ui.lessons().guide.pictures.is_refused);
    let mut squares = squares(ui, &pieces.board);
    for (piece, square) in squares.iter_mut().enumerate().skip(1) {
        let cell = cell_of(&pieces.other, piece as u8);
        square.face = canvas(Picture::Photo(crop), pieces.board.size(), &[Some(cell)]);
        square.label = lang.piece(cell + 1);
    }
    let panel = vec![
        fault(ui),
        prompt(lang.assemble_it()),
        detail(lang.gap_goes_too()),
        navigation(ui, Some(lang.it_is_whole()), true),
        alert_line("problem", if is_refused { lang.pieces_alike() } else { "" }),
    ];
    screen("pieces", swappable(ui, pieces, squares), panel)
}
