//! Line icons on a 24×24 grid.

use yew::prelude::*;

pub const PLAY: &str = "M8 5l11 7-11 7z";
pub const PAUSE: &str = "M8 5v14M16 5v14";
pub const NEXT: &str = "M6 6l8 6-8 6zM18 6v12";
pub const PREVIOUS: &str = "M18 6l-8 6 8 6zM6 6v12";
pub const FIRST: &str = "M12 6l-6 6 6 6M19 6l-6 6 6 6";
pub const LAST: &str = "M12 6l6 6-6 6M5 6l6 6-6 6";
pub const MINUS: &str = "M6 12h12";
pub const PLUS: &str = "M6 12h12M12 6v12";
pub const ARROW: &str = "M12 20V4M5 11l7-7 7 7";
pub const UNDO: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3";
pub const RESTART: &str = "M4 4v5h5M4.5 9A8 8 0 114.6 15";
pub const EDIT: &str = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const EXTERNAL: &str = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";
pub const MOON: &str = "M20 14A8 8 0 1110 4a7 7 0 0010 10z";
pub const SUN: &str = "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5";

pub fn icon(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
}
