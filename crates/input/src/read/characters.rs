//! The many ways to type one character, and the text that is not meant to be read at all.

/// Stands for any arrow between a start and a goal.
pub const ARROW: char = '→';

/// The plain form of a full-width, Chinese or typographic character.
pub fn plain(symbol: char) -> char {
    match symbol {
        '。' | '·' | '•' | '｡' => '.',
        '①'..='⑨' => char::from(b'1' + (symbol as u32 - '①' as u32) as u8),
        '、' => ',',
        '【' | '「' | '〔' => '[',
        '】' | '」' | '〕' => ']',
        '‘' | '’' | '“' | '”' | '`' | '"' => '\'',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '■'..='◿' | '☐' | '⬛' | '⬜' | '␣' | '∅' | '〇' => '_',
        '\t' => '\t',
        _ if symbol.is_whitespace() => ' ',
        _ => narrow(symbol),
    }
}

/// The ASCII form of a full-width letter, digit or mark, which is what a Chinese keyboard types.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        _ => symbol,
    }
}

pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\0' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}'
    )
}

pub fn is_blank_mark(symbol: char) -> bool {
    matches!(symbol, '.' | 'x' | 'X' | '_' | '*' | '-' | 'b' | 'B' | '?' | '#' | '空' | '口')
}

pub fn is_blank_word(word: &str) -> bool {
    let words = ["none", "null", "nil", "nan", "blank", "empty", "空", "空格", "空白"];
    words.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

pub fn is_chinese(symbol: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&symbol)
}

/// Chinese, but not one of the characters that stand for the blank.
pub fn is_chinese_letter(symbol: char) -> bool {
    is_chinese(symbol) && !is_blank_mark(symbol)
}

/// The first line, and its length with its line end. `None` for an empty text.
pub fn first_line(text: &str) -> Option<(&str, usize)> {
    let end = text.find(['\n', '\r']).unwrap_or(text.len());
    let line_end = if text[end..].starts_with("\r\n") { 2 } else { 1 };
    (!text.is_empty()).then(|| (&text[..end], text.len().min(end + line_end)))
}

/// Lines, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split('\n').map(|line| line.strip_suffix('\r').unwrap_or(line));
    lines.flat_map(|line| line.split(['\r', '\u{2028}', '\u{85}']))
}

/// Makes lines plain and blanks out their comments. Each character keeps its position.
#[derive(Default)]
pub struct Cleaner {
    in_block_comment: bool,
}

impl Cleaner {
    pub fn line(&mut self, line: &str) -> Vec<char> {
        // Markdown's marks for bold take no room where they are shown.
        let is_bold = line.matches("**").count().is_multiple_of(2) && !line.contains("/*");
        let line = if is_bold && line.contains("**") { &line.replace("**", "") } else { line };
        let mut symbols: Vec<char> =
            line.chars().filter(|&s| !is_invisible(s)).map(plain).collect();
        let has_comment_end = symbols.windows(2).any(|pair| pair == ['*', '/']);
        let last_word = symbols.iter().rposition(|&s| s.is_alphabetic() && !is_blank_mark(s));
        let mut at = 0;
        while at < symbols.len() {
            let before_words = last_word.is_some_and(|last| last > at);
            let blanked = match symbols[at..] {
                ['*', '/', ..] if self.in_block_comment => {
                    self.in_block_comment = false;
                    2
                }
                _ if self.in_block_comment => 1,
                // In `123/*45/678` the star is a blank.
                ['/', '*', ..] if has_comment_end || before_words || at == 0 => {
                    self.in_block_comment = true;
                    2
                }
                // In `1 # 3` the hash is a blank.
                ['#', ..] if !before_words && is_among_tiles(&symbols, at) => 0,
                ['#' | '%', ..] | ['/', '/', ..] => {
                    symbols.truncate(at);
                    break;
                }
                // `\\` ends a row in LaTeX.
                ['\\', '\\', ..] => {
                    symbols[at + 1] = ']';
                    1
                }
                ['-' | '=', '>', ..] => {
                    symbols[at + 1] = ARROW;
                    1
                }
                ['-' | '=', '-' | '=', '>', ..] => 1,
                ['⇒' | '⟶' | '➔' | '➜' | '➡' | '⇨' | '↓', ..] => {
                    symbols[at] = ARROW;
                    0
                }
                _ => 0,
            };
            symbols[at..at + blanked].fill(' ');
            at += blanked.max(1);
        }
        symbols
    }
}

/// Whether a `#` could be the blank of its line: the line has no other, and has tiles. A whole
/// board that was commented out, `# 283104765`, has its own blank already.
fn is_among_tiles(line: &[char], at: usize) -> bool {
    let is_other_blank = |(place, &symbol): (usize, &char)| {
        let is_zero = symbol == '0' && (place == 0 || !line[place - 1].is_ascii_digit());
        place != at && (is_zero || is_blank_mark(symbol))
    };
    let digits = line.iter().filter(|symbol| symbol.is_ascii_digit()).count();
    let is_whole_board = digits >= 9 && line.contains(&'0') && !line.contains(&',');
    digits > 0 && !is_whole_board && !line.iter().enumerate().any(is_other_blank)
}
