//! `jiugong-web`, built without the `lessons` feature of `jiugong-lab`.

pub use jiugong_web::*;
