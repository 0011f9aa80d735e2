//! *Rigid* lines repeat the first line's gaps exactly, spaces and line end included. Vectors can
//! find and check these by themselves, which is faster than following their template.
//!
//! What stands between two numbers is a *joint*, even if a line ends in it:
//!
//! | lines | lead | joints |
//! |---|---|---|
//! | `1 2⏎3 4⏎` | | a space, and `⏎` |
//! | `(1, 2)⏎(3, 4)⏎` | `(` | `, ` and `)⏎(` |

use crate::cli::input::Dialect;
use crate::cli::lane::cursor::Cursor;
use crate::cli::lane::template::Template;
use crate::cli::lane::window::Window;

/// The most bytes in a joint.
pub const LONGEST_JOINT: usize = 4;

/// The most bytes in a rigid line: enough for a lead, and four numbers of ten digits with their
/// signs and joints.
const LONGEST_LINE: usize = 63;

#[derive(Clone, Copy, Debug, Default)]
pub struct Joint {
    /// The joint's bytes. The first is the lowest, and those past its length are 0.
    pub bytes: u32,
    pub length: u16,
}

impl Joint {
    /// The joint that is `text`, and then the `lead` of another line.
    fn new(text: &[u8], lead: &[u8]) -> Option<Self> {
        let length = text.len() + lead.len();
        let bytes = text.iter().chain(lead).rfold(0, |bytes, &byte| bytes << 8 | u32::from(byte));
        (1..=LONGEST_JOINT).contains(&length).then_some(Self { bytes, length: length as u16 })
    }

    /// Which bits of `bytes` count.
    pub fn mask(self) -> u32 {
        ((1_u64 << (8 * self.length)) - 1) as u32
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rigid {
    /// How many bytes stand before a line's first number.
    pub lead: u16,
    /// The joint after each number of two pairs, which are one line or two.
    pub joints: [Joint; Dialect::LARGEST_SIZE],
    /// Every joint starts with one of these bytes, and holds no other. So they show where numbers
    /// end.
    pub stops: [u8; 2],
}

impl Rigid {
    /// The form of the first line of `input`, if that fits `template`, and the kernel can take
    /// lines like it. It is read in `window`.
    pub fn of_first_line(input: &[u8], template: &Template, window: &mut Window) -> Option<Self> {
        let (tail, stretches) =
            template.stretches.split_last().filter(|_| !template.has_notes())?;
        window.load(&input[..input.len().min(LONGEST_LINE)]);
        let (mut cursor, size) = (Cursor::new(window), stretches.len());
        cursor.gap(&stretches[0].gap)?;
        let lead = &input[..cursor.at];

        let mut joints = [Joint::default(); Dialect::LARGEST_SIZE];
        for (joint, next) in joints.iter_mut().zip(&stretches[1..]) {
            cursor.number();
            let start = cursor.at;
            cursor.gap(&next.gap)?;
            *joint = Joint::new(&input[start..cursor.at], b"")?;
        }
        cursor.number();
        let start = cursor.at;
        cursor.gap(&tail.gap)?;
        // A lone CR might be half of a CRLF on a later line.
        if cursor.line_ends()? != 1 || input[cursor.at - 1] != b'\n' {
            return None;
        }
        joints[size - 1] = Joint::new(&input[start..cursor.at], lead)?;
        joints.copy_within(..size, Dialect::LARGEST_SIZE - size);

        let stops = [joints[0], joints[size - 1]].map(|joint| joint.bytes as u8);
        let is_found = |joint: &Joint| {
            let is_stop = joint.bytes.to_le_bytes().map(|byte| stops.contains(&byte));
            is_stop == [true, false, false, false]
        };
        joints.iter().all(is_found).then_some(Self { lead: lead.len() as u16, joints, stops })
    }

    /// How many bytes follow a line's last number, with its line end.
    pub fn tail(&self) -> usize {
        let [.., last] = self.joints;
        usize::from(last.length - self.lead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::input::Reader;
    use crate::cli::lane::learn::learn;

    /// A form that is missed is still answered rightly, at half the speed.
    #[test]
    fn the_usual_forms_are_rigid() {
        let is_rigid = |line: &str| {
            let mut reader = Reader::new(Box::new(line.as_bytes()), Dialect::JUDGE, false);
            while reader.shape().is_none() {
                reader.read(|_| Ok(())).unwrap();
            }
            let template = learn(&reader.shape().unwrap()).unwrap();
            Rigid::of_first_line(line.as_bytes(), &template, &mut Window::new()).is_some()
        };
        for line in ["1 -2\n", "1\t2\r\n", "1 2 \n", "1, 2\n", "(1, 2)\r\n", "1.0,2.0\n"] {
            assert!(is_rigid(line), "{line:?}");
        }
        for line in ["1 2\r", "1 2\n\n", "1  2\n", "1.000000 2.000000\n"] {
            assert!(!is_rigid(line), "{line:?}");
        }
    }
}
