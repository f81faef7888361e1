//! Scales, and the axes that show them.

use super::svg::{path, sideways_text, text};
use crate::language::Lang;
use crate::metric::show;
use jiugong_core::experiment::metric::Metric;
use jiugong_core::number::decimal;

/// Where values fall between two pixels.
pub struct Scale {
    /// Values and their labels, rising. The first and the last are the ends of the scale.
    ticks: Vec<(f64, String)>,
    is_log: bool,
    pixels: (f64, f64),
}

impl Scale {
    /// From 0, in round steps.
    fn linear(highest: f64, pixels: (usize, usize)) -> Self {
        let mut steps = (0..12).flat_map(|power| [0.5, 1.0, 2.0].map(|it| it * 10f64.powi(power)));
        let step = steps.find(|&step| highest <= step * 8.0).unwrap_or(highest);
        Self::in_steps(highest, step, pixels)
    }

    /// The same, for whole numbers.
    pub fn whole(highest: u32, pixels: (usize, usize)) -> Self {
        let step = [1, 2, 4, 5, 10, 20, 50].into_iter().find(|step| highest <= step * 8);
        Self::in_steps(highest.into(), step.unwrap_or(highest).into(), pixels)
    }

    fn in_steps(highest: f64, step: f64, pixels: (usize, usize)) -> Self {
        let last = ((highest / step).ceil() as u32).max(1);
        let ticks = (0..=last).map(|at| f64::from(at) * step).map(|it| (it, decimal(it, 1)));
        Self::new(ticks.collect(), false, pixels)
    }

    /// By powers of ten, but for the branching factor, which spans less than one.
    pub fn of_metric(metric: Metric, values: &[f64], pixels: (usize, usize)) -> Self {
        let highest = values.iter().copied().fold(0.0, f64::max);
        if metric == Metric::Branching {
            return Self::linear(highest, pixels);
        }
        let lowest = values.iter().copied().filter(|&value| value > 0.0).fold(highest, f64::min);
        let floor = if metric == Metric::Time { -4 } else { 0 };
        let first = (lowest.log10().ceil() as i32).saturating_sub(1).max(floor);
        let last = (highest.log10().ceil() as i32).max(first + 1);
        let tick = |power: i32| {
            let value = 10f64.powi(power);
            let label = match metric {
                Metric::Memory | Metric::Time => show(metric, value),
                _ => {
                    let suffix = ["", "k", "M", "G", "T"][(power as usize / 3).min(4)];
                    format!("{}{suffix}", 10u32.pow(power as u32 % 3))
                }
            };
            (value, label)
        };
        Self::new((first..=last).map(tick).collect(), true, pixels)
    }

    fn new(ticks: Vec<(f64, String)>, is_log: bool, (from, to): (usize, usize)) -> Self {
        Self { ticks, is_log, pixels: (from as f64, to as f64) }
    }

    pub fn title(&self, what: &str, lang: Lang) -> String {
        if self.is_log { lang.log_scale(what) } else { what.into() }
    }

    /// The pixel at which a value falls, as SVG writes it.
    pub fn at(&self, value: impl Into<f64>) -> String {
        let level = |value: f64| if self.is_log { value.log10() } else { value };
        let (low, high) = (level(self.ticks[0].0), level(self.ticks[self.ticks.len() - 1].0));
        let part = ((level(value.into()) - low) / (high - low)).clamp(0.0, 1.0);
        decimal(self.pixels.0 + part * (self.pixels.1 - self.pixels.0), 1)
    }

    /// Grid lines from `top` down to the axis at `bottom`, with labels and a title beneath.
    pub fn along_bottom(&self, top: usize, bottom: usize, title: &str) -> String {
        let mut svg = String::new();
        let crowding = self.ticks.iter().map(|(_, label)| label.len() + 1).sum::<usize>() / 50;
        for (index, (value, label)) in self.ticks.iter().enumerate() {
            let x = self.at(*value);
            svg += &path("grid", format!("M{x} {top}V{bottom}"));
            if index % (crowding + 1) == 0 {
                svg += &text("note", x, bottom + 15, label);
            }
        }
        let [left, right] = [self.pixels.0, self.pixels.1].map(|pixel| pixel as usize);
        svg += &path("edge", format!("M{left} {bottom}H{right}"));
        svg + &text("axis", (left + right) / 2, bottom + 34, title)
    }

    /// Grid lines from the axis at `left` across to `right`, with labels and a title beside.
    pub fn along_left(&self, left: usize, right: usize, title: &str) -> String {
        let mut svg = String::new();
        for (value, label) in &self.ticks {
            let (x, y) = (left - 5, self.at(*value));
            svg += &path("grid", format!("M{left} {y}H{right}"));
            svg += &format!(r#"<text class="note before" x="{x}" y="{y}" dy="4">{label}</text>"#);
        }
        let [bottom, top] = [self.pixels.0, self.pixels.1].map(|pixel| pixel as usize);
        svg += &path("edge", format!("M{left} {top}V{bottom}"));
        svg + &sideways_text(14, (top + bottom) / 2, title)
    }
}
