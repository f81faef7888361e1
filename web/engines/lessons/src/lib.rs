//! `jiugong-web`, built with the `lessons` feature of `jiugong-lab`.

pub use jiugong_web::*;
