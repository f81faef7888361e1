//! The plain elements of SVG. `words` go in as they are, so what a user wrote must be escaped first.

use std::fmt::Display;

pub fn text(class: &str, x: impl Display, y: impl Display, words: impl Display) -> String {
    format!(r#"<text class="{class}" x="{x}" y="{y}">{words}</text>"#)
}

/// The title of an upright axis.
pub fn sideways_text(x: usize, y: usize, words: &str) -> String {
    format!(r#"<text class="axis" transform="translate({x} {y}) rotate(-90)">{words}</text>"#)
}

pub fn path(class: &str, outline: impl Display) -> String {
    format!(r#"<path class="{class}" d="{outline}"/>"#)
}

pub fn rect<T: Display>(class: &str, [x, y, width, height, radius]: [T; 5]) -> String {
    format!(
        r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#
    )
}

/// The outline of a diamond with this centre and radius.
pub fn diamond(x: impl Display, y: impl Display, r: &str) -> String {
    format!("M{x} {y}m0-{r}l{r} {r}-{r} {r}-{r}-{r}z")
}
