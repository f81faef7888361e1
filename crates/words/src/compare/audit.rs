//! An audit as a table and as a chart.

use jiugong_core::experiment::audit::Audited;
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
        let [least, sum, most] = audited.exact[distance];
        table.rows.push(vec![
            distance.to_string(),
            boards.to_string(),
            decimal(least, 2),
            decimal(sum / f64::from(boards), 2),
            decimal(most, 2),
        ]);
    }
    table
}

pub fn chart(audited: &Audited, lang: Lang) -> Drawing {
    chart::scatter(&audited.boards, Depths::GREATEST, audited.heuristic().label(lang), lang)
}
