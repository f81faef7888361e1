//! The flags that say what programs are meant to be, and how they are run.

use jiugong_core::grade::{Lab, ProgrammingLab};
use jiugong_core::link::Pairs;
use jiugong_core::refusal::Refusal;

#[derive(clap::Args)]
#[command(next_help_heading = "What programs are meant to be")]
pub struct Settings {
    /// The link of a programming lab from Teach, in quotes. It sets the method, the goal and the points
    #[arg(long, value_name = "LINK", conflicts_with_all = ["algorithm", "heuristic", "move_cost", "goal"])]
    pub lab: Option<String>,
    /// astar, idastar, bfs, bidirectional, ucs, ids, greedy, … [default: astar]
    #[arg(long)]
    algorithm: Option<String>,
    /// manhattan, misplaced, … [default: manhattan]
    #[arg(long)]
    heuristic: Option<String>,
    /// unit, or tile if a move costs its tile's number [default: unit]
    #[arg(long)]
    move_cost: Option<String>,
    /// The one goal that they are written for [default: goals vary]
    #[arg(long, value_name = "BOARD")]
    pub goal: Option<String>,
    /// What they read, with {start}, {goal} and \n [default: a board on each line, or another usual form]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// Write each test's boards into a source that has its own
    #[arg(long)]
    pub feed_source: bool,
    /// The name of the file in which they begin, where there are several
    #[arg(long, value_name = "FILE")]
    pub entry: Option<String>,
    /// The command that runs one, in a copy of its folder; {file} is its file [default: by the file's ending]
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<String>,
    /// The command that builds one for --run
    #[arg(long, value_name = "COMMAND", requires = "run")]
    pub build: Option<String>,
    /// Picks the fresh boards [default: made from the files, so the same files get the same boards]
    #[arg(long)]
    pub seed: Option<String>,
}

impl Settings {
    fn given(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let all = [
            ("lab", &self.lab),
            ("algorithm", &self.algorithm),
            ("heuristic", &self.heuristic),
            ("move-cost", &self.move_cost),
            ("goal", &self.goal),
            ("input", &self.input),
            ("entry", &self.entry),
            ("run", &self.run),
            ("build", &self.build),
            ("seed", &self.seed),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value.as_ref()?)))
    }

    /// With its name, if it has one.
    pub fn lab(&self) -> Result<(Lab, String), Refusal> {
        let mut pairs = Pairs::default();
        self.given().for_each(|(key, value)| pairs.push(key, value));
        let (mut lab, mut name) = (Lab::from_pairs(&pairs)?, String::new());
        if let Some(link) = &self.lab {
            let set = ProgrammingLab::read(link)?;
            let input = lab.input;
            (lab, name) = (set.lab(lab.seed), set.name);
            lab.input = input;
        }
        lab.feeds_source = self.feed_source;
        Ok((lab, name))
    }

    /// As they were given.
    pub fn flags(&self) -> Vec<String> {
        let flags = self.given().map(|(key, value)| format!("--{key}={value}"));
        flags.chain(self.feed_source.then(|| "--feed-source".into())).collect()
    }
}
