//! The classics, and the boards that courses set, one click away.

use jiugong_core::link::Pairs;
use jiugong_core::names::Named;
use jiugong_core::problem::AnyRequest;
use jiugong_words::Lang;
use jiugong_words::labels::Labelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Nilsson,
    Hardest,
    Meeting,
    Greedy,
    Overestimate,
    Romania,
    Reopening,
    EarlyGoal,
}

jiugong_core::names::named!(Example {
    Nilsson: "nilsson",
    Hardest: "hardest",
    Meeting: "meeting",
    Greedy: "greedy",
    Overestimate: "overestimate",
    Romania: "romania",
    Reopening: "reopening",
    EarlyGoal: "early-goal"
});
jiugong_words::labelled!(Example: EXAMPLE);

impl Example {
    pub fn request(self) -> Option<AnyRequest> {
        request(&format!("algorithm=astar&{}", self.link()))
    }

    pub fn link(self) -> &'static str {
        match self {
            Self::Nilsson => "start=283164705&preset=nilsson&heuristic=misplaced",
            Self::Hardest => "start=867254301",
            Self::Meeting => "start=283164705&goal=123804765&algorithm=bidirectional",
            Self::Greedy => "start=102754863&algorithm=greedy",
            Self::Overestimate => "start=123650847&goal=123804765&heuristic=nilsson",
            Self::Romania => "graph=romania",
            Self::Reopening => "graph=reopening",
            Self::EarlyGoal => "graph=early-goal&stop=generation",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Aima,
    Riverside,
    Columbia,
    Princeton,
}

jiugong_core::names::named!(Course {
    Aima: "aima",
    Riverside: "riverside",
    Columbia: "columbia",
    Princeton: "princeton"
});
jiugong_words::labelled!(Course: COURSE);

impl Course {
    /// Its starts, each with the length of a shortest solution.
    pub fn boards(self) -> &'static [(&'static str, usize)] {
        match self {
            Self::Aima => &[("724506831", 26)],
            Self::Riverside => &[
                ("123456078", 2),
                ("123506478", 4),
                ("136502478", 8),
                ("136507482", 12),
                ("167503482", 16),
                ("712485630", 20),
                // The course calls this one "Oh boy".
                ("871602543", 22),
                ("072461358", 24),
            ],
            Self::Columbia => &[("125340678", 3), ("618402735", 20), ("864213570", 26)],
            Self::Princeton => &[("013425786", 4)],
        }
    }

    /// With the course's goal, and its conventions where it has a preset.
    pub fn link(self, start: &str) -> String {
        let setting = match self {
            Self::Aima => "preset=aima",
            Self::Columbia => "preset=columbia",
            Self::Riverside | Self::Princeton => "goal=123456780",
        };
        format!("algorithm=astar&start={start}&{setting}")
    }
}

/// A line of the menu of examples.
pub struct MenuItem {
    pub name: &'static str,
    pub label: String,
    pub request: AnyRequest,
}

/// The classics, and then each course's boards.
pub fn menu(lang: Lang) -> Vec<MenuItem> {
    let classics = Example::all().filter_map(|it| {
        Some(MenuItem { name: it.name(), label: it.label(lang).into(), request: it.request()? })
    });
    let of_courses = Course::all().flat_map(|course| {
        course.boards().iter().filter_map(move |&(start, depth)| {
            let label = lang.labelled(course.label(lang), lang.moves(depth));
            Some(MenuItem { name: start, label, request: request(&course.link(start))? })
        })
    });
    classics.chain(of_courses).collect()
}

fn request(link: &str) -> Option<AnyRequest> {
    AnyRequest::from_pairs(&Pairs::of_any_length(link), &[]).ok()
}
