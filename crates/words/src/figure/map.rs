//! The map of all boards. Each disc is the boards at one pair of distances.

use super::Drawing;
use super::svg::{diamond, path, sideways_text, text};
use crate::language::Lang;
use jiugong_core::number::decimal;
use jiugong_core::trace::map::{SIDE, Shading};

const PITCH: usize = 11;
const LEFT: usize = 44;
const TOP: usize = 12;

fn centre(place: usize) -> (usize, usize) {
    (LEFT + place / SIDE * PITCH, TOP + (SIDE - 1 - place % SIDE) * PITCH)
}

/// By the logarithm, since a disc may hold one board or thousands.
fn radius(boards: u32) -> f64 {
    1.7 + 0.48 * f64::from(boards).log2()
}

/// So many of a disc's boards, as that share of its area.
fn radius_of_part(part: u32, all: u32) -> f64 {
    radius(all) * (f64::from(part) / f64::from(all)).sqrt()
}

/// The colour covers the share of each disc that was reached. `rings` are places to mark, each with a class.
pub fn map(shading: &Shading, rings: &[(usize, &str)], lang: Lang) -> Drawing {
    let (right, bottom) = (centre(SIDE * SIDE - 1).0, centre(0).1);
    let (x, y) = (LEFT - 9, bottom + 9);
    let mut shapes = path("edge", format!("M{x} {}V{y}H{}", TOP - 6, right + 6));
    for distance in (0..SIDE).step_by(5) {
        let (x, y) = centre(distance * SIDE + distance);
        shapes += &text("note", x, bottom + 23, distance);
        shapes += &text("note", LEFT - 19, y + 4, distance);
    }
    shapes += &text("axis", (LEFT + right) / 2, bottom + 40, lang.from_start());
    shapes += &sideways_text(12, (TOP + bottom) / 2, lang.to_goal());

    // The start alone is 0 from the start, and every shortest path keeps to the line from it.
    if let Some(length) = shading.places.iter().take(SIDE).position(|&[boards, ..]| boards > 0) {
        let ((x, y), (to_x, to_y)) = (centre(length), centre(length * SIDE));
        shapes += &path("edge path-edge", format!("M{x} {y}L{to_x} {to_y}"));
    }
    for (place, &[boards, forward, backward]) in shading.places.iter().enumerate() {
        let (x, y) = centre(place);
        for (count, class) in [(boards, "unreached"), (forward, "reached")] {
            if count > 0 {
                shapes += &format!(
                    r#"<circle class="{class}" cx="{x}" cy="{y}" r="{}" data-place="{place}"/>"#,
                    decimal(radius_of_part(count, boards), 1)
                );
            }
        }
        if backward > 0 {
            let d = diamond(x, y, &decimal(radius_of_part(backward, boards), 1));
            shapes += &format!(r#"<path class="reached goal-side" d="{d}" data-place="{place}"/>"#);
        }
    }
    for &(place, class) in rings {
        let (x, y) = centre(place);
        shapes += &format!(r#"<circle class="ring {class}" cx="{x}" cy="{y}" r="9"/>"#);
    }
    Drawing { width: right + 12, height: bottom + 48, shapes }
}
