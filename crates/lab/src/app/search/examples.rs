//! The classics, one click away.

use crate::names::{Entry, Named};
use crate::request::Request;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Nilsson,
    Hardest,
    Meeting,
    Greedy,
    Overestimate,
}

impl Named for Example {
    const ALL: &[Entry<Self>] = &[
        (Self::Nilsson, "nilsson", Lang::nilsson_example),
        (Self::Hardest, "hardest", Lang::hardest_example),
        (Self::Meeting, "meeting", Lang::meeting_example),
        (Self::Greedy, "greedy", Lang::greedy_example),
        (Self::Overestimate, "overestimate", Lang::overestimate_example),
    ];
}

impl Example {
    pub fn request(self) -> Option<Request> {
        Request::try_from(format!("algorithm=astar&{}", self.link())).ok()
    }

    pub fn link(self) -> &'static str {
        match self {
            Self::Nilsson => "start=283164705&preset=nilsson&heuristic=misplaced",
            Self::Hardest => "start=867254301",
            Self::Meeting => "start=283164705&goal=123804765&algorithm=bidirectional",
            Self::Greedy => "start=102754863&algorithm=greedy",
            Self::Overestimate => "start=123650847&goal=123804765&heuristic=nilsson",
        }
    }
}
