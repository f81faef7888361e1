//! The hand trace in Practice: of the user's own puzzle if that is short, and otherwise of a dealt one.

use jiugong_core::homework::assignment::{Rules, SIZES};
use jiugong_core::homework::code::{self, HandIn};
use jiugong_core::homework::graphs;
use jiugong_core::homework::paper::hand_trace;
use jiugong_core::homework::puzzles::{Shapes, work_of};
use jiugong_core::homework::slip::slips;
use jiugong_core::link::Pairs;
use jiugong_core::problem::AnyRequest;
use jiugong_core::random::Random;
use jiugong_core::request::Request;
use jiugong_core::solver::Size;

use super::worksheet::{Msg, Worksheet};
use crate::setup::Setup;
use crate::{Effects, events};

const DEALT_EXPANSIONS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuitable {
    Unsolvable,
    Solved,
    OtherSize,
    TooLong,
    OtherGraph,
}

jiugong_core::names::named!(Unsuitable {
    Unsolvable: "unsolvable",
    Solved: "solved",
    OtherSize: "other-size",
    TooLong: "too-long",
    OtherGraph: "other-graph"
});
jiugong_words::labelled!(Unsuitable: TRACE_IS_DEALT);

impl Unsuitable {
    fn of(request: &AnyRequest) -> Option<Self> {
        let request = match request {
            AnyRequest::Puzzle(request) => request,
            AnyRequest::Graph(it) => {
                return (!graphs::can_be_traced(it)).then_some(Self::OtherGraph);
            }
        };
        let puzzle = request.puzzle();
        if !puzzle.is_solvable() {
            Some(Self::Unsolvable)
        } else if puzzle.start() == puzzle.goal() {
            Some(Self::Solved)
        } else if puzzle.size() != Size::THREE {
            Some(Self::OtherSize)
        } else {
            work_of(request, *SIZES.end()).is_none().then_some(Self::TooLong)
        }
    }
}

pub struct Tracing {
    /// The user's rules and problem, when the trace was made.
    setting: (Rules, Option<AnyRequest>),
    /// 0 for the user's own problem, and then one more for each that is asked for.
    pub round: usize,
    pub request: AnyRequest,
    /// Why the user's own puzzle was not taken, if that was wanted.
    pub instead: Option<Unsuitable>,
    pub worksheet: Worksheet,
}

fn setting(setup: &Setup) -> (Rules, Option<AnyRequest>) {
    let rules = Rules::nearest(&setup.any_method());
    let own = if rules.is_on_graphs {
        setup.graph.request(rules.method()).map(AnyRequest::Graph)
    } else {
        Request::new(*setup.start(), Some(setup.goal()), rules.method()).map(AnyRequest::Puzzle)
    };
    (rules, own.ok())
}

impl Tracing {
    pub(crate) fn new(setup: &Setup, round: usize) -> Option<Self> {
        let setting = setting(setup);
        let rules = setting.0;
        let (own, random) =
            (if round == 0 { setting.1.clone() } else { None }, &mut Random::new(round as u64));
        let instead = own.as_ref().and_then(Unsuitable::of);
        let request = match own {
            Some(own) if instead.is_none() => own,
            _ if rules.is_on_graphs => {
                graphs::deal(&rules.method(), DEALT_EXPANSIONS, random).into()
            }
            _ => Shapes::new(&rules.method(), DEALT_EXPANSIONS, None).ok()?.any(random)?.into(),
        };
        let worksheet = Worksheet::new(hand_trace(&request), Vec::new(), true);
        Some(Self { setting, round, request, instead, worksheet })
    }

    pub(crate) fn is_of(&self, setup: &Setup) -> bool {
        self.setting == setting(setup)
    }

    /// The marks earned, and all that there are.
    pub fn marks(&self) -> (usize, usize) {
        let Worksheet { paper, answers, .. } = &self.worksheet;
        let marks: Vec<_> =
            paper.iter().enumerate().flat_map(|(at, it)| slips(it, answers.get(at))).collect();
        (marks.iter().filter(|it| it.is_none()).count(), marks.len())
    }

    pub(crate) fn update(&mut self, msg: Msg, effects: &mut Effects) {
        if self.worksheet.update(msg, effects)
            && self.worksheet.answers.len() == self.worksheet.paper.len()
        {
            let (earned, marks) = self.marks();
            effects.push(events::score("trace", earned, marks, &self.request));
        }
    }

    pub(crate) fn memo(&self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.push("round", self.round.to_string());
        let hand_in = HandIn { answers: self.worksheet.answers.clone(), ..HandIn::default() };
        pairs.push("code", hand_in.code());
        self.worksheet.write_memo(&mut pairs);
        pairs
    }

    pub(crate) fn from_memo(pairs: &Pairs, setup: &Setup) -> Option<Self> {
        let mut tracing = Self::new(setup, pairs.number("round")?)?;
        let answers = code::all_in(pairs.get("code")?).next()?.answers;
        tracing.worksheet = Worksheet::new(tracing.worksheet.paper, answers, true);
        tracing.worksheet.read_memo(pairs);
        Some(tracing)
    }
}
