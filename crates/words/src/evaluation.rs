//! How an algorithm's f is shown and spoken of. No other file of words tells one f from another.

use jiugong_core::number::figure;
use jiugong_core::solver::Options;
use jiugong_core::trace::Node;

use crate::language::Lang;

/// What nodes are ranked by.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    G,
    H,
    Sum,
    /// Any other mixture of g and h.
    Weighted,
}

impl Priority {
    pub fn of(options: &Options) -> Self {
        let evaluation = options.algorithm.descriptor().evaluation;
        match (evaluation.has_g(), evaluation.has_h()) {
            (_, false) => Self::G,
            (false, _) => Self::H,
            _ if options.has_plain_f() => Self::Sum,
            _ => Self::Weighted,
        }
    }

    pub fn has_g_and_h(self) -> bool {
        matches!(self, Self::Sum | Self::Weighted)
    }

    /// The letter of what nodes are ranked by.
    pub fn letter(self) -> &'static str {
        match self {
            Self::G => "g",
            Self::H => "h",
            Self::Sum | Self::Weighted => "f",
        }
    }

    /// "f 5".
    pub fn short_value(self, node: &Node) -> String {
        let value = match self {
            Self::G => node.g,
            Self::H => node.h,
            Self::Sum | Self::Weighted => node.f,
        };
        format!("{} {}", self.letter(), figure(value))
    }

    /// "f = 1 + 3 = 4", where f is that sum.
    pub fn worked(self, node: &Node) -> String {
        let (g, h, f) = (figure(node.g), figure(node.h), figure(node.f));
        match self {
            Self::G => format!("g = {g}"),
            Self::H => format!("h = {h}"),
            _ if figure(node.g + node.h) == f => format!("f = {g} + {h} = {f}"),
            _ => format!("g = {g}, h = {h}, f = {f}"),
        }
    }

    /// What stands under a node of the tree.
    pub fn tree_caption(self, node: &Node) -> String {
        let (g, h, f) = (figure(node.g), figure(node.h), figure(node.f));
        let is_vertex = node.name.vertex.is_some();
        match self {
            Self::G if node.is_stray => "g ?".into(),
            Self::G => format!("g {g}"),
            _ if node.is_stray => format!("g ? h {h}"),
            // There is room for only one number with decimals.
            _ if node.h.fract() != 0.0 && !is_vertex => format!("f {f}"),
            Self::H => format!("g {g} h {h}"),
            // RBFS raises f above g + h.
            Self::Sum if node.f <= node.g + node.h + 0.005 => format!("{g}+{h}={f}"),
            _ => format!("{g}{}{h}→{f}", if is_vertex { ", " } else { "," }),
        }
    }

    /// Says what [`Priority::tree_caption`] is.
    pub fn legend(self, has_costs: bool, lang: Lang) -> &'static str {
        match self {
            Self::G if has_costs => lang.key_cost(),
            Self::G => lang.key_depth(),
            Self::H => lang.key_greedy(),
            Self::Sum => lang.legend_sum(),
            Self::Weighted => lang.legend_weighted(),
        }
    }

    /// The line of pseudocode that takes the best node.
    pub fn pseudocode_line(self, lang: Lang) -> &'static str {
        match self {
            Self::G => lang.code_take_by_g(),
            Self::H => lang.code_take_by_h(),
            Self::Sum => lang.code_take_by_f(),
            Self::Weighted => lang.code_take_by_weighted_f(),
        }
    }
}
