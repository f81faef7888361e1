//! CRC-32, as in zip files. It is only ever given a few bytes, so it goes bit by bit: a fast one
//! would put 16 kB of tables in the download.

const POLYNOMIAL: u32 = 0xedb8_8320;

pub fn crc32(bytes: &[u8]) -> u32 {
    let mut remainder = u32::MAX;
    for &byte in bytes {
        remainder ^= u32::from(byte);
        for _ in 0..u8::BITS {
            remainder = (remainder >> 1) ^ if remainder & 1 == 1 { POLYNOMIAL } else { 0 };
        }
    }
    !remainder
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_zlib() {
        let sums = ["", "123456789", "九宫"].map(|text| crc32(text.as_bytes()));
        assert_eq!(sums, [0, 0xcbf4_3926, 0xb043_5267]);
    }
}
