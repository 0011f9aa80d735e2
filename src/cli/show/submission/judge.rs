use std::io::{self, Read, Write};

const BLOCK: usize = 1 << 16;

fn push_line(output: &mut Vec<u8>, mut value: u64) {
    let mut line = [b'\n'; 21];
    let mut start = line.len() - 1;
    loop {
        start -= 1;
        line[start] = b'0' + (value % 10) as u8;
        value /= 10;
        if value == 0 {
            return output.extend_from_slice(&line[start..]);
        }
    }
}

fn main() -> io::Result<()> {
    // The extra END finishes a last line, and stands in for a missing END.
    let mut input = io::stdin().chain(&b"\nEND"[..]);
    let mut block = vec![0; BLOCK];
    let mut output = Vec::new();
    let (mut x, mut number, mut in_number) = (None, 0, false);
    loop {
        let length = input.read(&mut block)?;
        for &byte in &block[..length] {
            // A minus sign is skipped like a space: the distance is symmetric.
            if byte.is_ascii_digit() {
                number = 10 * number + i64::from(byte - b'0');
                in_number = true;
            } else if in_number {
                match x.take() {
                    Some(x) => push_line(&mut output, min_moves(x, number)),
                    None => x = Some(number),
                }
                number = 0;
                in_number = false;
            } else if byte == b'E' {
                return io::stdout().write_all(&output);
            }
        }
        io::stdout().write_all(&output)?;
        output.clear();
    }
}
