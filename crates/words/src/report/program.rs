//! What the report says of a student's output: what can be reproduced, and what is at fault.

use jiugong_core::lab::{Evidence, Lab, ProgramRun};
use jiugong_core::number::grouped;
use jiugong_core::reading::{Answer, Form};

use super::path::{least_in_words, solving_run};
use super::{method_name, puzzle_name};
use crate::check::causes;
use crate::labels::Labelled;
use crate::language::{Lang, texts};

/// Whose search the tree and the lists are.
pub fn origin_of_steps(lab: &Lab, lang: Lang) -> Vec<String> {
    let method = method_name(lab.write_up.sheet.request.method(), lang);
    let puzzle = puzzle_name(&lab.request, lang);
    let mut said = vec![lang.say(texts::LabStepsOf { method, puzzle })];
    match lab.reproduction.map(|it| it.evidence) {
        Some(Evidence::Log) => said.push(lang.lab_steps_give_log().into()),
        Some(Evidence::Count(count, _)) => said.push(lang.lab_steps_give_count(count)),
        Some(Evidence::Path) => said.push(lang.lab_steps_give_path().into()),
        None if lab.program.is_empty() => {}
        None => said.push(lang.lab_steps_are_ours().into()),
    }
    let (outcome, printed) = (&lab.write_up.outcome, lab.shown_run().and_then(|it| it.expanded));
    // A program may count the goal too.
    if let (Some(_), Some(theirs), ours) = (outcome.solution(), printed, outcome.counts.expanded)
        && !(ours..=ours + 1).contains(&theirs)
    {
        said.push(lang.say(texts::LabStepsCountOtherwise { ours, theirs }));
    }
    if let (Some(ours), Some(run)) = (lab.write_up.outcome.solution(), solving_run(lab))
        && !run.moves().is_some_and(|theirs| ours.starts_with(theirs))
    {
        said.push(lang.lab_steps_end_elsewhere().into());
    }
    said
}

/// Its cell under "Length".
pub fn length(run: &ProgramRun, lang: Lang) -> Option<String> {
    let answer = run.answer.as_ref()?;
    let length = grouped(answer.length() as u64);
    Some(match answer.form {
        Form::Unsolvable => lang.lab_says_unsolvable().into(),
        Form::Length => length,
        Form::Cost => grouped(answer.stated_length? as u64),
        _ if run.solution().is_some() => length,
        _ => lang.lab_misses_goal(length),
    })
}

/// Its cell under "Path cost". A length alone does not tell that.
pub fn cost(run: &ProgramRun) -> Option<usize> {
    let move_cost = run.request.method().move_cost();
    let tells = |it: &&Answer| {
        it.form == Form::Cost || it.form == Form::Length && !run.request.method().has_costs()
    };
    run.solution().or(run.answer.as_ref().filter(tells)).map(|it| it.cost(move_cost))
}

/// `None` if its row says all.
pub fn remark(lab: &Lab, run: &ProgramRun, lang: Lang) -> Option<String> {
    let said = [of_answer(lab, run, lang), of_log(run, lang), of_count(run, lang)];
    let said: Vec<String> = said.into_iter().flatten().collect();
    let whose = texts::Qualified {
        name: lang.lab_theirs(),
        detail: method_name(run.request.method(), lang),
    };
    (!said.is_empty()).then(|| lang.labelled(lang.say(whose), lang.paragraph(&said)))
}

fn of_answer(lab: &Lab, run: &ProgramRun, lang: Lang) -> Option<String> {
    let answer = run.answer.as_ref()?;
    if answer.form == Form::Unsolvable {
        return Some(lang.lab_wrongly_unsolvable().into());
    }
    if !answer.is_only_a_figure() && run.solution().is_none() {
        return Some(match answer.walk.illegal {
            Some((number, _)) => lang.lab_move_is_illegal(number),
            None => lang.lab_path_misses_goal().into(),
        });
    }
    let other_least = lab
        .least_cost(&run.request)
        .filter(|&least| cost(run).is_some_and(|it| it != least as usize));
    let other_stated = answer.stated_length.filter(|&it| it != answer.length());
    let moves = lang.moves(answer.length());
    let said = [
        other_stated.map(|stated| lang.say(texts::LabStatesOtherLength { stated, moves })),
        other_least.map(|it| least_in_words(it, &run.request, lang)),
    ];
    let said: Vec<String> = said.into_iter().flatten().collect();
    (!said.is_empty()).then(|| lang.paragraph(&said))
}

fn of_log(run: &ProgramRun, lang: Lang) -> Option<String> {
    let log = run.log.as_ref()?;
    let Some(fault) = log.fault else { return Some(lang.lab_log_is_sound(log.entries)) };
    let mut said = vec![lang.lab_log_departs(fault.step)];
    said.extend(log.cause.map(|it| lang.lab_fits_mistake(causes::name(it, &run.request, lang))));
    Some(lang.paragraph(&said))
}

fn of_count(run: &ProgramRun, lang: Lang) -> Option<String> {
    let (diagnosis, count) = (run.counts.as_ref()?, run.count()?);
    Some(match (diagnosis.cause, diagnosis.found) {
        (Some(cause), _) => {
            let mistake = causes::name(cause, &run.request, lang);
            lang.say(texts::LabCountFitsMistake { count, mistake })
        }
        (None, Some(found)) if !diagnosis.fits_only_against_label => {
            let fits = lang.say(texts::LabCountFits { count, tally: found.tally.label(lang) });
            let mut said = vec![fits];
            if !diagnosis.not_ruled_out.is_empty() {
                let mistakes = causes::names(&diagnosis.not_ruled_out, &run.request, lang);
                said.push(lang.count_fits_too(mistakes));
            } else if diagnosis.may_fit_by_chance() {
                said.push(lang.lab_count_proves_little().into());
            }
            lang.paragraph(&said)
        }
        _ => lang.lab_count_not_reproduced().into(),
    })
}
