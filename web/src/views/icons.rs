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
pub const TICK: &str = "M5 13l4 4L19 7";
pub const CROSS: &str = "M6 6l12 12M18 6L6 18";
pub const CHEVRON: &str = "M7 10l5 5 5-5";
pub const FLAG: &str = "M6 21V4M6 4h12l-3 4 3 4H6";
pub const PAGE: &str = "M6 3h8l4 4v14H6zM9 12h6M9 16h6";
pub const SCREEN: &str = "M3 4h18v12H3zM12 16v4M8 20h8";
pub const QUESTION: &str = "M8.5 8.5a3.5 3.5 0 115 3.2c-1 .5-1.5 1.2-1.5 2.8M12 19v.1";
pub const CORNERS: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const TARGET: &str = "M12 7a5 5 0 100 10 5 5 0 000-10zM12 3v4M12 17v4M3 12h4M17 12h4";
pub const MOON: &str = "M20 14A8 8 0 1110 4a7 7 0 0010 10z";
pub const SUN: &str = "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5";

pub fn icon(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
}
