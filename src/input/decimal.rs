//! Reads decimal numbers eight digits at a time.
//!
//! Each reader gives the number that opens a text, and its length. It stops at a fixed length,
//! so the caller must check what follows.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Reads up to nine digits with no sign, as nearly all of a judge's numbers are. It needs nine
/// bytes of text.
#[inline(always)]
pub fn short(text: &[u8]) -> Option<(i64, usize)> {
    let &[eight @ .., ninth] = text.first_chunk::<9>()?;
    let values = u64::from_le_bytes(eight) ^ (EACH_BYTE * u64::from(b'0'));
    let strays = above_nine(values);
    if strays != 0 {
        let length = strays.trailing_zeros() as usize / 8;
        // The shift drops what follows the digits, and puts zeros before them.
        return (length > 0).then(|| (join(values << (64 - 8 * length)), length));
    }
    let number = join(values);
    let ninth = i64::from(ninth ^ b'0');
    // Eight digits and nine are both common, so a branch here would often be guessed wrong.
    let has_ninth = ninth < 10;
    let number = std::hint::select_unpredictable(has_ninth, 10 * number + ninth, number);
    Some((number, 8 + usize::from(has_ninth)))
}

/// Reads up to 19 digits after an optional sign.
pub fn long(text: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(matches!(text, [b'-' | b'+', ..]));
    let mut number = 0;
    let mut length = 0;
    for digit in text[sign..]
        .iter()
        .take(19)
        .take_while(|byte| byte.is_ascii_digit())
    {
        number = 10 * number + u64::from(digit - b'0');
        length += 1;
    }
    let size = i64::try_from(number).ok().filter(|_| length > 0)?;
    Some((if text[0] == b'-' { -size } else { size }, sign + length))
}

/// Marks the first byte above 9, and none before it: adding 6 sends it past `0x0F`.
/// `09 00 10 ..` gives `00 00 10 ..`.
fn above_nine(bytes: u64) -> u64 {
    (bytes | bytes.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0)
}

/// Joins neighbours three times: `1 2 3 4 5 6 7 8`, `12 34 56 78`, `1234 5678`, `12345678`.
fn join(digits: u64) -> i64 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
