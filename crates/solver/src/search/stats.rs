/// What a search has cost so far.
///
/// IDA* and IDS add up their counts over all iterations. They keep no OPEN, so for them `stored`
/// and `max_open` are the most boards that the stack has held at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Nodes whose successors were produced. A goal found on removal is not expanded.
    pub expanded: u64,
    /// Successors produced, duplicates included, the start not.
    pub generated: u64,
    /// Distinct boards ever put on OPEN, the start included.
    pub stored: u64,
    /// The most live entries on OPEN after any expansion.
    pub max_open: u64,
    /// The depth of the deepest stored node.
    pub max_depth: u32,
    /// The search's own memory. It includes a heuristic's tables, but not the 3×3 move table.
    pub peak_bytes: usize,
}

impl Stats {
    /// The counts at step 0, with this many boards on OPEN.
    pub(super) fn at_start(roots: u64) -> Self {
        Self { stored: roots, max_open: roots, ..Self::default() }
    }

    /// Counts one expansion, which stored `new` boards at `depth` and left `open` on OPEN.
    #[inline]
    pub(super) fn note_expansion(&mut self, generated: u8, new: usize, depth: u32, open: usize) {
        self.expanded += 1;
        self.generated += u64::from(generated);
        self.stored += new as u64;
        self.max_open = self.max_open.max(open as u64);
        self.max_depth = self.max_depth.max(if new > 0 { depth } else { 0 });
    }
}
