//! In place of the kernel on other processors, and under `--cfg knight_portable`.

use super::Taken;

pub enum Kernel {}

impl Kernel {
    pub fn detect() -> Option<Box<Self>> {
        None
    }

    pub fn answer(&mut self, _input: &[u8], _is_crlf: bool, _output: &mut Vec<u8>) -> Taken {
        match *self {}
    }
}
