//! Which encoding a file is in. The command and the browser each have a decoder of their own.

/// The encoding's standard label.
pub fn sniff(bytes: &[u8]) -> &'static str {
    // Without a mark, UTF-16 shows in the zero byte of each digit.
    let zeros = |first| bytes.iter().take(256).skip(first).step_by(2).filter(|&&b| b == 0).count();
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if zeros(1) > zeros(0) => "utf-16le",
        _ if zeros(0) > 0 => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "gb18030",
    }
}
