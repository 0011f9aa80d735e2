//! Files and standard streams, without the surprises of `Stdin` and `Stdout`.

use same_file::Handle;
use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::time::Duration;

#[cfg(unix)]
use std::os::fd::AsFd as Standard;
#[cfg(windows)]
use std::os::windows::{fs::MetadataExt, io::AsHandle as Standard};

/// The key that ends input at a terminal.
pub const END_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    /// A file on a disk, so reading it never waits.
    RegularFile,
    Terminal,
    Pipe,
}

impl Medium {
    pub fn of(file: &File) -> Self {
        if regular_metadata(file).is_some() {
            Self::RegularFile
        } else if file.is_terminal() {
            Self::Terminal
        } else {
            Self::Pipe
        }
    }
}

/// A terminal that output goes to.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// The screen's width in characters, if the terminal tells it.
    pub width: Option<usize>,
}

impl Screen {
    pub fn of(file: &File) -> Option<Self> {
        let width = || terminal_size::terminal_size_of(file).map(|(width, _)| width.0.into());
        file.is_terminal().then(|| Self { width: width() })
    }
}

/// A standard stream as a plain file. `Stdout` itself would buffer by line, and hide the error of a
/// descriptor that is not open for writing. One that was closed is beyond us: Rust reopens it on
/// the null device before `main`.
pub fn standard(stream: impl Standard) -> io::Result<File> {
    #[cfg(unix)]
    let copy = stream.as_fd().try_clone_to_owned()?;
    #[cfg(windows)]
    let copy = stream.as_handle().try_clone_to_owned()?;
    Ok(copy.into())
}

/// Whether `path`, such as `/dev/stdin`, names the pipe that is standard input. What is read
/// through one is then lost to the other.
#[cfg(unix)]
pub fn is_stdin_pipe(path: &OsStr) -> bool {
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    // `same_file` would open the path, and opening a named pipe can wait for ever.
    let pipe = |metadata: io::Result<Metadata>| {
        let pipe = metadata.ok().filter(|metadata| metadata.file_type().is_fifo())?;
        Some((pipe.dev(), pipe.ino()))
    };
    let named = pipe(std::fs::metadata(path));
    named.is_some() && named == pipe(standard(io::stdin()).and_then(|stdin| stdin.metadata()))
}

#[cfg(windows)]
pub fn is_stdin_pipe(_: &OsStr) -> bool {
    false
}

/// Whether two open files are the same regular file.
pub fn are_one_file(one: &File, other: &File) -> bool {
    let handle = |file: &File| file.try_clone().and_then(Handle::from_file).ok();
    // Two files can have one identity, as on ReFS, so their lengths must agree too.
    let identity = |file| Some((regular_metadata(file)?.len(), handle(file)?));
    identity(one).is_some_and(|one| identity(other) == Some(one))
}

fn regular_metadata(file: &File) -> Option<Metadata> {
    let metadata = file.metadata().ok().filter(Metadata::is_file);
    // On Windows a pipe passes for a file, but has no times.
    #[cfg(windows)]
    let metadata = metadata.filter(|metadata| metadata.last_write_time() != 0);
    metadata
}

/// A stream that tries again when it is interrupted or not ready.
#[derive(Debug)]
pub struct Patient<T>(pub T);

impl<T: Read> Read for Patient<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        retry(|| self.0.read(buffer))
    }
}

impl<T: Write> Write for Patient<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        retry(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        retry(|| self.0.flush())
    }
}

fn retry<T>(mut transfer: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // The standard library has no `poll`, so sleep: briefly at first, to keep a busy pipe full.
    let mut pause = Duration::from_micros(20);
    loop {
        match transfer() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                std::thread::sleep(pause);
                pause = Duration::from_millis(10).min(2 * pause);
            }
            outcome => return outcome,
        }
    }
}
