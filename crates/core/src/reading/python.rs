//! Whether a text is a Python program, and not what some program printed.

/// Code may be pasted above its output, and then it is the output that is meant.
const MOST_OTHER_LINES: usize = 2;

pub fn is_program(text: &str) -> bool {
    let (mut has_sign, mut other_lines) = (false, 0);
    // Every other piece is inside a long string, which may hold anything.
    let outside = text.split("\"\"\"").step_by(2).flat_map(|it| it.split("'''").step_by(2));
    for line in outside.flat_map(str::lines).map(str::trim_end) {
        if line.starts_with("Traceback") || line.starts_with("#include") || line.ends_with(") {") {
            return false;
        }
        let code = line.split('#').next().unwrap_or_default().trim_end();
        has_sign |= is_surely_python(code.trim_start_matches('\u{feff}'));
        if is_statement(code) {
            other_lines = 0;
        } else if !code.is_empty() && !code.starts_with([' ', '\t']) {
            other_lines += 1;
        }
    }
    has_sign && other_lines <= MOST_OTHER_LINES
}

fn is_surely_python(line: &str) -> bool {
    let begins = |word: &str| line.starts_with(word);
    begins("import ") && !line.ends_with(';')
        || begins("from ") && line.contains(" import ")
        || (begins("def ") || begins("class ")) && line.ends_with(':')
        || begins("def ") && line.contains('(')
        || begins("print(")
        || line.contains("input(")
}

/// An assignment or a call. A log's `g=1` has no spaces, and its `(1, 2, 3)` no name.
fn is_statement(line: &str) -> bool {
    let is_call =
        line.split_once('(').is_some_and(|(name, _)| name.ends_with(char::is_alphanumeric));
    line.contains(" = ") || is_call || line.trim_start().starts_with("return")
}
