//! The classics, one click away.

use jiugong_core::request::Request;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Nilsson,
    Hardest,
    Meeting,
    Greedy,
    Overestimate,
}

jiugong_core::names::named!(Example {
    Nilsson: "nilsson",
    Hardest: "hardest",
    Meeting: "meeting",
    Greedy: "greedy",
    Overestimate: "overestimate"
});
jiugong_words::labelled!(Example: EXAMPLE);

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
