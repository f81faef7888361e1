//! What a text says of its answer, weighed against its paths.

use super::{Answer, Form, Found, Reader};
use crate::read::printed::Printed;
use crate::read::printed::claims::{Claims, Length};
use crate::reading::{Overrule, Role, summary};
use crate::refusal::Refusal;

impl Reader<'_> {
    pub fn claims(&self, rest: &Printed) -> Claims {
        let mut claims = Claims::read(rest.text());
        let has_costs = self.request.method().has_costs();
        for Overrule { lines, role } in self.found.overrules {
            let bytes = self.lines.bytes(lines);
            match role {
                Role::Count => {
                    claims.lengths.retain(|it| !bytes.contains(&it.at));
                    claims.costs.retain(|it| !bytes.contains(&it.at));
                    claims.depths.retain(|it| !bytes.contains(&it.at));
                }
                Role::Claim => {
                    let length = |value| Length { value, at: bytes.start, is_labelled: true };
                    let number = summary::only_number(rest.text(), lines);
                    claims.lengths = Vec::from_iter(number.map(|it| length(it.value as usize)));
                    claims.costs.clone_from(&claims.lengths);
                }
                _ => {}
            }
        }
        if has_costs {
            let is_cost = |at: usize| claims.costs.binary_search_by_key(&at, |it| it.at).is_ok();
            claims.lengths.retain(|it| !is_cost(it.at));
        } else {
            claims.costs.clear();
        }
        claims
    }

    /// Weighs the paths against what the text claims.
    pub fn with_claims(
        &mut self,
        paths: Result<Vec<Answer>, Refusal>,
        mut claims: Claims,
    ) -> Result<Vec<Answer>, Refusal> {
        claims.lengths.retain(|length| {
            !self.moves.iter().any(|span| span.contains(&length.at) && span.start < length.at)
        });
        let solves = paths.iter().flatten().any(|it| self.solves(&it.walk));
        let has_moves = paths.iter().flatten().any(|it| it.form == Form::Directions);
        let states_length =
            claims.lengths.iter().chain(&claims.costs).any(|it| it.is_labelled && it.value > 0);
        let denial = match claims.denials.last() {
            Some(&at) if claims.denies_outright || !states_length => Some(at),
            _ if has_moves => None,
            _ => claims.minus_one,
        };
        // One algorithm may give up where another succeeds.
        let heading = |line: usize| self.found.headings.above(line);
        let is_denied = |it: &Answer| {
            claims.denials.iter().any(|&at| heading(self.lines.at(at)) == heading(it.line))
        };
        if claims.denies_outright
            && paths.iter().flatten().any(|it| self.solves(&it.walk) && is_denied(it))
        {
            return Err(Refusal::PathAndUnsolvable);
        }
        if !solves && let Some(line) = denial.map(|at| self.lines.at(at)) {
            self.lines.mark(line..=line, Role::Claim);
            return Ok(vec![self.without_path(Form::Unsolvable, line)]);
        }
        if !solves && claims.has_codes {
            return Err(Refusal::NoPath);
        }
        // A log gives each node's depth, and so has many.
        let has_other_answer =
            paths.is_ok() || claims.lengths.iter().chain(&claims.costs).any(|it| it.is_labelled);
        if !has_other_answer && claims.depths.len() == 1 {
            claims.lengths.clone_from(&claims.depths);
        }
        let mut answers = match paths {
            Err(Refusal::NoPath | Refusal::OnlyANumber | Refusal::NotAMove { place: 1, .. })
                if !(claims.lengths.is_empty() && claims.costs.is_empty()) =>
            {
                return self.figures(&claims);
            }
            paths => paths?,
        };
        let (several, has_costs) = (answers.len() > 1, self.request.method().has_costs());
        for answer in &mut answers {
            let length = answer.walk.length;
            let is_own =
                |it: &&Length| !several || heading(self.lines.at(it.at)) == heading(answer.line);
            // A far larger number that stands alone counts something else.
            let is_likely = |it: &&Length| {
                let may_be_cost = has_costs && it.value != length;
                it.is_labelled || it.value <= 2 * length + 10 && !may_be_cost
            };
            let mut lengths = claims.lengths.iter().filter(is_own).filter(is_likely);
            let same = lengths.clone().find(|it| it.value == length);
            let stated = if several { same } else { same.or_else(|| lengths.next_back()) };
            // A program may print the cost of each move, and no total.
            let mut costs = claims.costs.iter().filter(is_own);
            let same = costs.clone().find(|it| it.value == answer.walk.tile_sum);
            let cost = if several || length > 0 && costs.clone().count() >= length {
                same
            } else {
                same.or(costs.next_back())
            };
            (answer.stated_length, answer.stated_cost) =
                (stated.map(|it| it.value), cost.map(|it| it.value));
            for figure in stated.into_iter().chain(cost) {
                let line = self.lines.at(figure.at);
                if self.lines.role(line) == Role::Noise {
                    self.lines.mark(line..=line, Role::Claim);
                }
            }
        }
        Ok(answers)
    }

    /// For a text with no path. Where moves differ in cost, its cost is the answer, and so is a number alone.
    fn figures(&mut self, claims: &Claims) -> Result<Vec<Answer>, Refusal> {
        if claims.costs.is_empty() {
            let is_bare = claims.lengths.iter().all(|it| !it.is_labelled);
            let is_cost = is_bare && self.request.method().has_costs();
            return self
                .answers_of(&claims.lengths, if is_cost { Form::Cost } else { Form::Length });
        }
        let mut answers = self.answers_of(&claims.costs, Form::Cost)?;
        let heading = |line: usize| self.found.headings.above(line);
        for answer in &mut answers {
            let is_own = |it: &&Length| {
                it.is_labelled && heading(self.lines.at(it.at)) == heading(answer.line)
            };
            answer.stated_length = claims.lengths.iter().rfind(is_own).map(|it| it.value);
        }
        Ok(answers)
    }

    /// `form` says what the figures are. Under each heading, they must all agree.
    fn answers_of(&mut self, lengths: &[Length], form: Form) -> Result<Vec<Answer>, Refusal> {
        let has_label = lengths.iter().any(|it| it.is_labelled);
        // A number alone is the answer only where nothing else could be.
        let figures = self.rest.rest().filter(|it| it.contains(char::is_numeric)).count();
        let Found { runs, headings, .. } = self.found;
        if !has_label && (figures > 1 || !runs.is_empty() && runs.iter().all(|it| it.is_path)) {
            return Err(Refusal::NoPath);
        }
        let mut answers: Vec<Answer> = Vec::new();
        for length in lengths.iter().filter(|it| it.is_labelled == has_label) {
            let line = self.lines.at(length.at);
            self.lines.mark(line..=line, Role::Claim);
            let is_empty_path = length.value == 0 && self.puzzle.start() == self.puzzle.goal();
            let figure = Some(length.value);
            let (stated_length, stated_cost) =
                if form == Form::Cost { (None, figure) } else { (figure, None) };
            let form = if is_empty_path { Form::Directions } else { form };
            match answers.last().filter(|it| headings.above(it.line) == headings.above(line)) {
                Some(last) if last.stated_length.or(last.stated_cost) == figure => {}
                Some(last) => return Err(Refusal::SeveralAnswers(last.line, line)),
                None => answers.push(Answer {
                    stated_length,
                    stated_cost,
                    ..self.without_path(form, line)
                }),
            }
        }
        Ok(answers)
    }
}
