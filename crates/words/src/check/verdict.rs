//! What is said about an answer.

use jiugong_core::check::verdict::{AnswerReply, CheckReply, CostReply, Mark, Verdict};
use jiugong_core::letters::Letters;
use jiugong_core::moves;
use jiugong_core::reading::{Form, Written};
use jiugong_core::solver::Board;

use super::other_puzzles;
use crate::language::{Lang, texts};
use crate::slides::{self, direction_word};

/// The boards that show what went wrong, each with a tile to mark and a caption.
pub fn pictures(verdict: &Verdict, lang: Lang) -> Vec<(Board, Option<u8>, String)> {
    if verdict.other_puzzle.is_some() {
        return Vec::new();
    }
    let (mut pictures, walk) = (Vec::new(), verdict.walk());
    if verdict.mark() == Mark::Correct {
        // The way in three stages.
        let stages = [1, 2, 3].map(|part| (part * walk.length).div_ceil(3));
        let slides = (1..).zip(moves::slides(verdict.request.puzzle().start(), &walk.opening.0));
        let shown = slides.filter(|(number, _)| stages.contains(number));
        return shown
            .map(|(number, it)| (it.board, Some(it.tile), lang.after_move(number)))
            .collect();
    }
    if let Some((board, number, slide)) = verdict.wasted() {
        pictures.push((board, Some(slide.tile), lang.before_move(number)));
        pictures.push((slide.board, Some(slide.tile), lang.after_move(number)));
    }
    match walk.illegal {
        Some((number, Written::Tile(tile) | Written::Both(tile, _))) => {
            pictures.push((walk.end, Some(tile), lang.before_move(number)));
        }
        Some((number, _)) => pictures.push((walk.end, None, lang.before_move(number))),
        None if verdict.reaches_goal()
            || walk.length == 0
            || verdict.first_wasted == Some(walk.length) => {}
        None => pictures.push((walk.end, None, lang.after_move(walk.length))),
    }
    pictures
}

pub fn headline(verdict: &Verdict, lang: Lang) -> String {
    if let Some(other) = verdict.other_puzzle {
        return other_puzzles::headline(&[other], lang);
    }
    if !verdict.all.is_empty() {
        let shortest = verdict.all.iter().filter(|it| it.mark() == Mark::Correct).count();
        let answers = verdict.all.len();
        return if verdict.request.method().has_costs() {
            lang.say(texts::SoManyCheapest { cheapest: shortest, answers })
        } else {
            lang.say(texts::SoManyShortest { shortest, answers })
        };
    }
    if verdict.request.method().has_costs()
        && (verdict.reaches_goal() || verdict.answer.form == Form::Cost)
    {
        return headline_of_cost(verdict, lang);
    }
    let moves = lang.moves(verdict.answer.length());
    let is_correct = verdict.mark() == Mark::Correct;
    match (verdict.answer.form, verdict.first_illegal(), verdict.least_cost) {
        (Form::Unsolvable, ..) if is_correct => lang.rightly_unsolvable().into(),
        (Form::Unsolvable, ..) => lang.wrongly_unsolvable().into(),
        (Form::Length, ..) if is_correct => lang.length_is_correct(moves),
        (Form::Length, _, Some(shortest)) => {
            lang.say(texts::LengthIsWrong { moves, shortest: lang.moves(shortest) })
        }
        (Form::Length, ..) if !verdict.request.puzzle().is_solvable() => {
            lang.length_of_unsolvable(moves)
        }
        (Form::Length, ..) if verdict.mark() == Mark::Wrong => lang.length_is_not_shortest(moves),
        (Form::Length, ..) => lang.length_is_not_judged(moves),
        _ if is_correct => lang.is_correct(moves),
        (Form::Nothing, ..) => lang.no_moves_given().into(),
        (_, Some(number), _) => lang.move_is_illegal(number),
        _ if !verdict.reaches_goal() => {
            lang.say(texts::MissesTheGoal { moves, goal: verdict.request.puzzle().goal() })
        }
        (.., Some(shortest)) => {
            lang.say(texts::IsTooLong { moves, shortest: lang.moves(shortest) })
        }
        _ => match verdict.lower_cost {
            Some(shorter) => lang.say(texts::IsBeaten { moves, shorter: lang.moves(shorter) }),
            None => lang.is_not_judged(moves),
        },
    }
}

/// For a solution, or a cost with no path.
fn headline_of_cost(verdict: &Verdict, lang: Lang) -> String {
    let (cost, moves) = (verdict.cost(), lang.moves(verdict.answer.length()));
    let has_path = verdict.reaches_goal();
    match (verdict.least_cost, verdict.lower_cost) {
        _ if !verdict.request.puzzle().is_solvable() => lang.cost_of_unsolvable(cost),
        (Some(least), _) if least == cost && has_path => {
            lang.say(texts::PathIsCheapest { cost, moves })
        }
        (Some(least), _) if least == cost => lang.cost_is_correct(cost),
        (Some(least), _) if has_path => lang.say(texts::PathIsTooDear { cost, least }),
        (Some(least), _) => lang.say(texts::CostIsWrong { cost, least }),
        (None, Some(lower)) => lang.say(texts::CostIsBeaten { cost, lower }),
        (None, None) => lang.cost_is_not_judged(cost),
    }
}

/// The sentences that follow the headline.
pub fn reasons(verdict: &Verdict, lang: Lang) -> Vec<String> {
    if verdict.other_puzzle.is_some() {
        return Vec::new();
    }
    if !verdict.all.is_empty() {
        return verdict.all.iter().map(|it| one_of_several(it, lang)).collect();
    }
    let whose = verdict.request.method().letters();
    let (puzzle, walk) = (verdict.request.puzzle(), verdict.walk());
    let word = |way, whose: Letters| direction_word(whose.turn(way), lang);
    let mut reasons = Vec::new();
    reasons.extend(walk.illegal.map(|illegal| match illegal {
        (_, Written::Tile(tile)) => lang.tile_not_beside(tile),
        (_, Written::Both(tile, way)) => {
            lang.say(texts::TileCannotGo { tile, direction: word(way, Letters::Tile) })
        }
        (_, Written::Direction(way)) if whose == Letters::Blank => {
            lang.blank_cannot_go(word(way, whose))
        }
        (_, Written::Direction(way)) => lang.no_tile_can_go(word(way, whose)),
        (1, Written::Jump(line)) => lang.board_jumps_from_start(line),
        (_, Written::Jump(line)) => lang.board_jumps(line),
    }));
    if verdict.answer.works_exchanged {
        reasons.push(match whose {
            Letters::Blank => lang.works_as_tile().into(),
            Letters::Tile => lang.works_as_blank().into(),
        });
    }
    if !puzzle.is_solvable() && verdict.answer.form != Form::Unsolvable {
        reasons.push(lang.say(texts::NoMovesLead { start: puzzle.start(), goal: puzzle.goal() }));
    }
    let has_costs = verdict.request.method().has_costs();
    if has_costs
        && verdict.reaches_goal()
        && verdict.mark() == Mark::Wrong
        && verdict.shortest_length() == Some(walk.length)
    {
        reasons.push(lang.shortest_is_not_cheapest().into());
    }
    if let Some((_, number, slide)) = verdict.wasted() {
        let slide = slides::in_words(&slide, lang);
        reasons.push(if has_costs {
            lang.say(texts::FirstTooDear { number, slide })
        } else {
            lang.say(texts::FirstWasted { number, slide })
        });
    } else if let Some(least) = verdict.least_cost
        && walk.illegal.is_none()
        && !verdict.reaches_goal()
        && verdict.wastes_none
        && walk.length > 0
    {
        let left = least - verdict.cost();
        reasons.push(if has_costs {
            lang.stops_short_by_cost(left)
        } else {
            lang.stops_short(lang.moves(left))
        });
    }
    if verdict.answer.form == Form::Length
        && verdict.least_cost.map(|it| it + 1) == verdict.answer.stated_length
    {
        reasons.push(lang.length_counts_boards().into());
    }
    if let Some(stated) =
        verdict.answer.stated_length.filter(|&stated| stated != verdict.answer.length())
    {
        reasons.push(lang.say(texts::OtherLengthStated { stated, moves: lang.moves(walk.length) }));
    }
    let cost = verdict.cost();
    if let Some(stated) =
        verdict.answer.stated_cost.filter(|&it| it != cost && verdict.reaches_goal())
    {
        reasons.push(lang.say(texts::OtherCostStated { stated, cost }));
    }
    reasons
}

fn one_of_several(verdict: &Verdict, lang: Lang) -> String {
    let name = verdict.answer.name.clone();
    let label = name.unwrap_or_else(|| format!("{} {}", lang.line(), verdict.answer.line));
    let mut sentences = vec![headline(verdict, lang)];
    if verdict.mark() != Mark::Correct && verdict.is_excused() {
        let has_costs = verdict.request.method().has_costs();
        let excuse =
            if has_costs { lang.promises_no_cheapest() } else { lang.promises_no_shortest() };
        sentences.push(excuse.into());
    }
    lang.labelled(label, lang.paragraph(&sentences))
}

/// The legal moves, in the letters of the request.
fn letters(verdict: &Verdict) -> String {
    moves::letters(&verdict.walk().opening.0, verdict.request.method().letters())
}

/// What was read as the path, and what was passed over.
pub fn reading(verdict: &Verdict, lang: Lang) -> Vec<String> {
    const MOST_SHOWN: usize = 120;
    let (walk, mut path) = (verdict.walk(), letters(verdict));
    path.truncate(MOST_SHOWN);
    if walk.legal_moves() <= MOST_SHOWN
        && let Some((_, Written::Direction(way) | Written::Both(_, way))) = walk.illegal
    {
        path += &moves::letters(&[way], verdict.request.method().letters());
    }
    if path.len() < walk.length {
        path.push('…');
    }
    let path = lang.say(texts::PathOfLength { path, moves: lang.moves(walk.length) });
    let read = match verdict.answer.form {
        _ if verdict.other_puzzle.is_some() || !verdict.all.is_empty() => return Vec::new(),
        Form::Nothing | Form::Unsolvable | Form::Length | Form::Cost => return Vec::new(),
        Form::Directions => lang.read_from_directions(path),
        Form::Tiles => lang.read_from_tiles(path),
        Form::Boards => lang.read_from_boards(path),
        Form::BoardsReversed => lang.read_from_boards_reversed(path),
    };
    let pieces: Vec<String> =
        verdict.answer.passed_over.iter().map(|it| format!("“{it}”")).collect();
    let passed_over = (!pieces.is_empty()).then(|| lang.passed_over(pieces.join(lang.comma())));
    [read].into_iter().chain(passed_over).collect()
}

pub fn message(verdict: &Verdict, lang: Lang) -> String {
    lang.paragraph(&[vec![headline(verdict, lang)], reasons(verdict, lang)].concat())
}

/// For a command that judges only the answer: what it leaves open about the search.
pub fn what_is_not_shown(verdict: &Verdict, lang: Lang) -> Option<String> {
    let names_algorithm = verdict.request.method().algorithm.or(verdict.answer.algorithm).is_some();
    if verdict.has_log {
        Some(lang.log_not_judged().into())
    } else {
        (names_algorithm && verdict.mark() == Mark::Correct)
            .then(|| lang.check_shows_no_algorithm().into())
    }
}

pub fn reply(verdict: &Verdict, lang: Lang) -> CheckReply {
    let mut sentences = vec![message(verdict, lang)];
    sentences.extend(what_is_not_shown(verdict, lang));
    let answer_reply = |it: &Verdict| AnswerReply {
        line: it.answer.line,
        name: it.answer.name.clone(),
        verdict: reply(it, lang),
    };
    CheckReply {
        status: verdict.mark(),
        legal: verdict.walk().illegal.is_none(),
        reaches_goal: verdict.reaches_goal(),
        length: verdict.answer.length(),
        shortest_length: verdict.shortest_length(),
        first_illegal_move: verdict.first_illegal(),
        first_wasted_move: verdict.first_wasted,
        works_exchanged: verdict.answer.works_exchanged,
        shortest_paths: verdict.shortest_paths,
        message: lang.paragraph(&sentences),
        read_as: verdict.answer.form,
        moves: letters(verdict),
        stated_length: verdict.answer.stated_length,
        passed_over: verdict.answer.passed_over.clone(),
        costs: verdict.request.method().has_costs().then(|| CostReply {
            cost: verdict.cost(),
            least_cost: verdict.least_cost,
            stated_cost: verdict.answer.stated_cost,
        }),
        answers: verdict.all.iter().map(answer_reply).collect(),
    }
}

/// "The shortest has 5 moves, and there is 1 such path."
pub fn paths_in_words(verdict: &Verdict, lang: Lang) -> Option<String> {
    if verdict.other_puzzle.is_some() {
        return None;
    }
    let moves = lang.moves(verdict.least_cost?);
    Some(lang.say(texts::ShortestPaths { count: verdict.shortest_paths?, moves }))
}
