//! See `web/src/engines.rs`.

fn main() {
    jiugong_web::engines::SEARCH.install();
}
