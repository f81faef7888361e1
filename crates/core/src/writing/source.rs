//! Adding to a learner's Python. It need not compile, so it is read by its indentation alone.

use std::ops::Range;

fn name_defined(line: &str) -> Option<&str> {
    Some(line.strip_prefix("def ")?.split_once('(')?.0.trim())
}

/// The lines of the function of this name, counted from 0. Of two, Python keeps the last.
fn place_of(lines: &[&str], name: &str) -> Option<Range<usize>> {
    let first = lines.iter().rposition(|it| name_defined(it) == Some(name))?;
    let is_indented = |line: &&str| line.starts_with([' ', '\t', ')']);
    let may_be_inside =
        |line: &&&str| is_indented(line) || line.is_empty() || line.starts_with('#');
    let after: Vec<&str> = lines[first + 1..].iter().take_while(may_be_inside).copied().collect();
    Some(first..first + 1 + after.iter().rposition(is_indented).map_or(0, |it| it + 1))
}

/// The line, counted from 1, on which the code defines the first function that `ours` does.
pub fn line_of(code: &str, ours: &str) -> Option<usize> {
    let name = ours.lines().find_map(name_defined)?;
    Some(place_of(&Vec::from_iter(code.lines()), name)?.start + 1)
}

/// The first `def` line of `ours` whose function the code lacks.
pub fn missing_def<'a>(code: &str, ours: &'a str) -> Option<&'a str> {
    ours.lines().find(|it| name_defined(it).is_some() && line_of(code, it).is_none())
}

/// The code, and then a function that is ready for its body.
pub fn with_def(code: &str, def: &str) -> String {
    format!("{}\n\n\n{def}\n    ", code.trim_end()).trim_start_matches('\n').into()
}

/// The code with the imports and the functions of `ours`, which take the place of its own.
pub fn with_ours(code: &str, ours: &str) -> String {
    merged(code, ours, true)
}

/// The same, but it keeps each function that it has.
pub fn with_missing(code: &str, ours: &str) -> String {
    merged(code, ours, false)
}

fn merged(code: &str, ours: &str, replaces: bool) -> String {
    let mut lines: Vec<&str> = code.trim_end().lines().collect();
    let ours: Vec<&str> = ours.lines().collect();
    for name in ours.iter().filter_map(|it| name_defined(it)) {
        let function = &ours[place_of(&ours, name).unwrap_or_default()];
        match place_of(&lines, name) {
            Some(place) if replaces => drop(lines.splice(place, function.iter().copied())),
            Some(_) => {}
            None if lines.is_empty() => lines.extend(function),
            None => lines.extend(["", ""].iter().chain(function)),
        }
    }
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    for import in ours.into_iter().filter(is_import) {
        if lines.contains(&import) {
            continue;
        }
        let gap: &[&str] = if lines.first().is_some_and(is_import) { &[] } else { &["", ""] };
        lines.splice(..0, [import].into_iter().chain(gap.iter().copied()));
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_function_takes_the_place_of_theirs_and_the_rest_stays() {
        let theirs =
            "def h(b):\n    x = (\n\n# why\n    y\n\n# mine\ndef hh():\n    pass\nprint(1)";
        let ours = "import heapq\n\ndef h(board):\n    return 0\n\n\ndef g():\n    return 1\n";
        let both = "import heapq\n\n\ndef h(board):\n    return 0\n\n# mine\ndef hh():\n    pass\n\
            print(1)\n\n\ndef g():\n    return 1\n";
        assert_eq!(with_ours(theirs, ours), both);
        assert_eq!(with_ours(both, ours), both);
        assert!(with_missing(theirs, ours).contains("# why"));
        assert_eq!(missing_def(theirs, ours), Some("def g():"));
        assert_eq!((missing_def(both, ours), line_of(both, ours)), (None, Some(4)));
        assert_eq!(with_def("", "def g():"), "def g():\n    ");
    }
}
