//! An audit as a table and as a chart.

use jiugong_core::experiment::audit::{Audited, sum_of_h};
use jiugong_core::experiment::boards::Depths;
use jiugong_core::number::decimal;

use crate::figure::{Drawing, chart};
use crate::labels::Labelled;
use crate::language::Lang;
use crate::table::Table;

pub fn table(audited: &Audited, lang: Lang) -> Table {
    let mut table =
        Table::new(&[lang.exact(), lang.boards(), lang.least_h(), lang.mean_h(), lang.most_h()]);
    for (distance, by_h) in audited.boards.iter().enumerate() {
        let boards: u32 = by_h.iter().sum();
        table.rows.push(vec![
            distance.to_string(),
            boards.to_string(),
            by_h.iter().take_while(|&&count| count == 0).count().to_string(),
            decimal(sum_of_h(by_h) / f64::from(boards), 2),
            (by_h.len() - 1).to_string(),
        ]);
    }
    table
}

pub fn chart(audited: &Audited, lang: Lang) -> Drawing {
    chart::scatter(&audited.boards, Depths::GREATEST, audited.heuristic().label(lang), lang)
}
