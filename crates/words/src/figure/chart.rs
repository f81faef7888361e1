//! The Compare view's charts. They are narrow enough to be read on a phone. No label comes from a
//! user.

use super::axes::Scale;
use super::{Drawing, svg};
use crate::labels::Labelled;
use crate::language::Lang;
use crate::width::columns;
use jiugong_core::experiment::audit::Audited;
use jiugong_core::experiment::boards::Depths;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::number::decimal;

const WIDTH: usize = 360;
/// The plot's edges.
const LEFT: usize = 62;
const RIGHT: usize = WIDTH - 14;
const TOP: usize = 10;
const BOTTOM: usize = 240;
/// Where the legend begins, and the height of each line of it.
const LEGEND: usize = BOTTOM + 54;
const LEGEND_LINE: usize = 17;

pub struct Bar {
    pub label: String,
    pub value: f64,
    pub text: String,
    /// The search was stopped, so its true cost is greater.
    pub is_at_least: bool,
}

/// Each bar lies beneath its label and its value, and is as long as that value: twice the cost is
/// twice the length. That of a stopped search is hollow and pointed, so that it is not taken for a result.
pub fn bars(bars: &[Bar], metric: Metric, lang: Lang) -> Drawing {
    const MARGIN: usize = 4;
    const PITCH: usize = 44;
    /// So that a small cost is not taken for none.
    const SHORTEST: f64 = 1.0;
    const EMS_PER_COLUMN: f64 = 0.56;
    let highest = bars.iter().map(|bar| bar.value).fold(0.0, f64::max);
    let (right, full) = (WIDTH - MARGIN, (WIDTH - 2 * MARGIN) as f64);
    let mut shapes = String::new();
    for (at, Bar { label, value, text, is_at_least }) in bars.iter().enumerate() {
        let y = TOP + at * PITCH + 10;
        let length = if *value > 0.0 { (full * value / highest).max(SHORTEST) } else { 0.0 };
        // A long label is set smaller, to stay clear of its value.
        let ems = EMS_PER_COLUMN * (columns(label) + columns(text) + 2) as f64;
        let size = decimal((full / ems).min(13.0), 1);
        let words = svg::text("before value", right, y, text);
        shapes += &format!(
            r#"<g font-size="{size}"><text x="{MARGIN}" y="{y}">{label}</text>{words}</g>"#
        );
        let (class, outline) = if *is_at_least {
            ("bar unfinished", format!("h{}l7 7-7 7", decimal((length - 7.0).max(0.0), 1)))
        } else {
            ("bar", format!("h{}v14", decimal(length, 1)))
        };
        shapes += &svg::path(class, format!("M{MARGIN} {}{outline}H{MARGIN}z", y + 6));
    }
    let bottom = TOP + bars.len() * PITCH;
    shapes += &svg::path("grid", format!("M{MARGIN} {bottom}H{right}"));
    shapes += &svg::text("axis", WIDTH / 2, bottom + 18, metric.label(lang));
    Drawing { width: WIDTH, height: bottom + 26, shapes }
}

pub struct Line {
    pub label: String,
    /// Lines with one style have one colour and one shape of mark.
    pub style: usize,
    pub is_dashed: bool,
    /// Depths and values.
    pub points: Vec<(u32, f64)>,
}

/// Five shapes and six colours make thirty styles. Each shape is drawn from its centre.
const MARKS: [&str; 5] = [
    "m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0",
    "m-3-3h6v6h-6z",
    "m0-4l4 7h-8z",
    "m0-4.2l4.2 4.2-4.2 4.2-4.2-4.2z",
    "m0 4l4-7h-8z",
];
const COLOURS: usize = 6;

pub fn lines(lines: &[Line], metric: Metric, lang: Lang) -> Drawing {
    let points = || lines.iter().flat_map(|line| &line.points);
    let values: Vec<f64> = points().map(|point| point.1).collect();
    let x = Scale::whole(points().map(|point| point.0).max().unwrap_or(1), (LEFT, RIGHT));
    let y = Scale::of_metric(metric, &values, (BOTTOM, TOP));
    let mut shapes = x.along_bottom(TOP, BOTTOM, lang.depth_axis())
        + &y.along_left(LEFT, RIGHT, &y.title(&lang.mean(metric.label(lang)), lang));
    for (at, line) in lines.iter().enumerate() {
        let place = |&(depth, value): &(u32, f64)| format!("{} {}", x.at(depth), y.at(value));
        let mut places: Vec<String> = line.points.iter().map(place).collect();
        let key = LEGEND + at * LEGEND_LINE;
        let mut curve = format!("M8 {key}h32");
        if !places.is_empty() {
            curve += &format!("M{}", places.join("L"));
        }
        places.push(format!("24 {key}"));
        let mark = |place: &String| format!("M{place}{}", MARKS[line.style % MARKS.len()]);
        shapes += &format!(
            r#"<g class="series colour-{}{}"><path class="curve" d="{curve}"/><path class="marks" d="{}"/></g>"#,
            line.style % COLOURS,
            if line.is_dashed { " dashed" } else { "" },
            places.iter().map(mark).collect::<String>(),
        );
        shapes += &legend_text(at, &line.label);
    }
    Drawing { width: WIDTH, height: LEGEND + lines.len() * LEGEND_LINE, shapes }
}

fn legend_text(line: usize, text: &str) -> String {
    svg::text("note beside", 46, LEGEND + line * LEGEND_LINE + 4, text)
}

/// h against the true distance.
pub fn scatter(audited: &Audited, heuristic: &str, lang: Lang) -> Drawing {
    let Audited { layers, pitch, request, .. } = audited;
    let greatest = Depths::GREATEST.max(layers.len() as u32 - 1);
    let (truth, diagonal) = if request.method().has_costs() {
        (lang.least_cost(), lang.legend_least_cost())
    } else {
        (lang.exact(), lang.legend_exact())
    };
    let highest = layers
        .iter()
        .map(|it| (it.by_h.len() as u32).saturating_sub(1) * pitch)
        .fold(greatest, u32::max);
    let (x, y) = (Scale::whole(greatest, (LEFT, RIGHT)), Scale::whole(highest, (BOTTOM, TOP)));
    let mut shapes =
        x.along_bottom(TOP, BOTTOM, truth) + &y.along_left(LEFT, RIGHT, &format!("h: {heuristic}"));
    let corner = format!("{} {}", x.at(greatest), y.at(greatest));
    shapes += &svg::path("edge broken", format!("M{LEFT} {BOTTOM}L{corner}M8 {LEGEND}h32"));
    let dot = |x: &str, y: &str, count: u32, is_over: bool| {
        let r = decimal(1.0 + 0.22 * f64::from(count).log2(), 1);
        if is_over {
            svg::path("over", svg::diamond(x, y, &r))
        } else {
            format!(r#"<circle class="bar" cx="{x}" cy="{y}" r="{r}"/>"#)
        }
    };
    let mut has_over = false;
    for (distance, layer) in (0..).zip(layers) {
        let counts = (0u32..).step_by(*pitch as usize).zip(&layer.by_h);
        for (h, &count) in counts.filter(|(_, count)| **count > 0) {
            shapes += &dot(&x.at(distance), &y.at(h), count, h > distance);
            has_over |= h > distance;
        }
    }
    let mut legend = vec![diagonal, lang.legend_dots()];
    legend.extend(has_over.then(|| lang.legend_over()));
    for (at, text) in legend.iter().enumerate() {
        shapes += &legend_text(at, text);
        if at > 0 {
            shapes += &dot("24", &(LEGEND + at * LEGEND_LINE).to_string(), 4000, at == 2);
        }
    }
    Drawing { width: WIDTH, height: LEGEND + legend.len() * LEGEND_LINE, shapes }
}
