//! Writes many answers in decimal, with no branch on their length.

/// Values written at a time.
const CHUNK: usize = 64;

/// Longer values are left to the general writer.
const MOST_DIGITS: usize = 12;
const LIMIT: i64 = 10_i64.pow(MOST_DIGITS as u32);
const LONGEST_LINE: usize = MOST_DIGITS + 1;

/// What comes out as a minus sign, in the place of a digit's value.
const MINUS: u32 = (b'-' ^ b'0') as u32;

/// The four digits of each number below 10^4, as values.
static FOURS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n] = [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
        n += 1;
    }
    table
};

/// Appends a line for each of `values`, up to any that is `None` or too long. Returns how many. The
/// only negative value may be -1.
#[inline(always)]
pub fn write_lines(mut values: impl Iterator<Item = Option<i64>>, output: &mut Vec<u8>) -> usize {
    let (mut chunk, mut total) = ([0; CHUNK], 0);
    loop {
        let mut count = 0;
        while count < CHUNK
            && let Some(Some(value @ ..LIMIT)) = values.next()
        {
            chunk[count] = value;
            count += 1;
        }
        write_chunk(&chunk[..count], output);
        total += count;
        if count < CHUNK {
            return total;
        }
    }
}

/// Writes every line in full, from the last to the first, so that each covers the leading zeros of
/// the one after it.
fn write_chunk(values: &[i64], output: &mut Vec<u8>) {
    let four = |group: u64| u32::from_le_bytes(FOURS[group as usize]);
    let mut text = [0; CHUNK * LONGEST_LINE];
    let mut start = text.len();
    for &value in values.iter().rev() {
        // The sign of -1 takes the place of its tens.
        let (value, sign) = (value.unsigned_abs(), (value >> 63) as u32 & MINUS << 16);
        let (high, low) = (value / 10_000, four(value % 10_000) | sign);
        let high = u64::from(four(high / 10_000)) | u64::from(four(high % 10_000)) << 32;
        let line = &mut text[start - LONGEST_LINE..start];
        line[..8].copy_from_slice(&(high ^ u64::from_le_bytes([b'0'; 8])).to_le_bytes());
        line[8..12].copy_from_slice(&(low ^ u32::from_le_bytes([b'0'; 4])).to_le_bytes());
        line[12] = b'\n';
        // The last digit is never a leading zero.
        let digits = u128::from(high) | u128::from(low | 1 << 24) << 64;
        start -= LONGEST_LINE - digits.trailing_zeros() as usize / 8;
    }
    output.extend_from_slice(&text[start..]);
}
