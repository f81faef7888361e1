//! The page. `views` draws the state that `jiugong-lab` keeps, and `platform` connects it to the
//! scripts in `web/scripts`, which alone touch the browser's global state.

pub mod platform;
mod root;
mod views;
