//! Writes many numbers in decimal, with no branch on their length or sign.

/// How many lines are written at a time.
const CHUNK: usize = 64;

/// The most digits in a value. Longer ones are left to the general writer.
const MOST_DIGITS: usize = 12;
const LIMIT: i64 = 10_i64.pow(MOST_DIGITS as u32);

/// The bytes for one value: a sign, the digits, and the space or LF after them.
const FIELD: usize = 1 + MOST_DIGITS + 1;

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

/// Appends each of `lines`, with spaces between its values, up to any that is `None` or has one
/// that is too long. Returns how many. A line's last value is an answer, so at least -1.
#[inline(always)]
pub fn write_lines<const VALUES: usize>(
    mut lines: impl Iterator<Item = Option<[i64; VALUES]>>,
    output: &mut Vec<u8>,
) -> usize {
    let (mut chunk, mut total) = ([[0; VALUES]; CHUNK], 0);
    let mut text = [[[0; FIELD]; VALUES]; CHUNK];
    loop {
        let mut count = 0;
        while count < CHUNK
            && let Some(Some(line)) = lines.next()
            && line[VALUES - 1] < LIMIT
            && line[..VALUES - 1].iter().all(|value| (1 - LIMIT..LIMIT).contains(value))
        {
            chunk[count] = line;
            count += 1;
        }
        output
            .extend_from_slice(spell(&chunk[..count], text.as_flattened_mut().as_flattened_mut()));
        total += count;
        if count < CHUNK {
            return total;
        }
    }
}

/// Writes every value in full at the end of `text`, from the last to the first, so that each covers
/// the leading zeros of the one after it.
fn spell<'a, const VALUES: usize>(lines: &[[i64; VALUES]], text: &'a mut [u8]) -> &'a [u8] {
    let four = |group: u64| u32::from_le_bytes(FOURS[group as usize]);
    let mut start = text.len();
    for line in lines.iter().rev() {
        for (position, &value) in line.iter().enumerate().rev() {
            let (magnitude, is_answer) = (value.unsigned_abs(), position == VALUES - 1);
            // The sign of -1 takes the place of its tens, which is quicker than any other sign.
            let tens = if is_answer { (value >> 63) as u32 & MINUS << 16 } else { 0 };
            let (high, low) = (magnitude / 10_000, four(magnitude % 10_000) | tens);
            let high = u64::from(four(high / 10_000)) | u64::from(four(high % 10_000)) << 32;
            let field = &mut text[start - FIELD..start];
            field[1..9].copy_from_slice(&(high ^ u64::from_le_bytes([b'0'; 8])).to_le_bytes());
            field[9..13].copy_from_slice(&(low ^ u32::from_le_bytes([b'0'; 4])).to_le_bytes());
            field[13] = if is_answer { b'\n' } else { b' ' };
            // The last digit is never a leading zero.
            let digits = u128::from(high) | u128::from(low | 1 << 24) << 64;
            let zeros = digits.trailing_zeros() as usize / 8;
            if !is_answer {
                field[zeros] = b'-';
            }
            start -= FIELD - 1 - zeros + usize::from(value < 0 && !is_answer);
        }
    }
    &text[start..]
}
