/// The end of the problem that a node grew from. Only a bidirectional search grows from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// It grew from the start.
    #[default]
    Start,
    /// It grew from the goal.
    Goal,
}
