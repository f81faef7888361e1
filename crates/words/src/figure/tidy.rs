//! A tidy tree, after Reingold and Tilford: subtrees are pushed together until they touch at some
//! level, and a parent stands over the middle of its children.

/// A subtree's leftmost and rightmost place on each level, measured from its root.
type Outline = Vec<(isize, isize)>;

/// Each node's distance from the leftmost one, and its level. Parents come before their children.
pub fn places(parents: &[Option<usize>], slot: usize) -> Vec<(usize, usize)> {
    // The roots are the children of a node after the last.
    let top = parents.len();
    let mut children = vec![Vec::new(); top + 1];
    for (at, parent) in parents.iter().enumerate() {
        children[parent.unwrap_or(top)].push(at);
    }
    let (mut outlines, mut shifts) = (vec![Outline::new(); top + 1], vec![0; top]);
    for at in (0..top).rev().chain([top]) {
        let gap = if at == top { slot * 3 / 2 } else { slot } as isize;
        let mut joined = Outline::new();
        for &child in &children[at] {
            let outline = std::mem::take(&mut outlines[child]);
            let overlaps = joined.iter().zip(&outline).map(|(left, right)| left.1 - right.0 + gap);
            shifts[child] = overlaps.max().unwrap_or(0);
            for (level, (left, right)) in outline.into_iter().enumerate() {
                match joined.get_mut(level) {
                    Some(sides) => sides.1 = right + shifts[child],
                    None => joined.push((left + shifts[child], right + shifts[child])),
                }
            }
        }
        let middle = children[at].last().map_or(0, |&last| shifts[last] / 2);
        children[at].iter().for_each(|&child| shifts[child] -= middle);
        let below = joined.into_iter().map(|(left, right)| (left - middle, right - middle));
        outlines[at] = [(0, 0)].into_iter().chain(below).collect();
    }
    let leftmost = outlines[top].iter().skip(1).map(|sides| sides.0).min().unwrap_or(0);
    let mut places: Vec<(usize, usize)> = Vec::new();
    for (parent, shift) in parents.iter().zip(shifts) {
        let above = parent.map(|it| (places[it].0 as isize, places[it].1 + 1));
        let (x, level) = above.unwrap_or((-leftmost, 0));
        places.push(((x + shift) as usize, level));
    }
    places
}

#[cfg(test)]
mod tests {
    use jiugong_core::random::Random;

    #[test]
    fn no_two_nodes_of_a_level_come_closer_than_a_slot() {
        let mut random = Random::new(1);
        for count in 1..120 {
            let parent = |at: usize| (at > 1).then(|| random.below(at));
            let parents: Vec<_> = (0..count).map(parent).collect();
            let mut places = super::places(&parents, 70);
            assert_eq!(places.iter().map(|it| it.0).min(), Some(0));
            places.sort_by_key(|&(x, level)| (level, x));
            assert!(places.windows(2).all(|it| it[0].1 != it[1].1 || it[0].0 + 70 <= it[1].0));
        }
    }
}
