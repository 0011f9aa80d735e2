//! A child process with a deadline, so that a test that waits for it fails instead of hanging.

use crate::support::Outcome;
use rustix::process::{Pid, Signal, kill_process_group};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

const DEADLINE: Duration = Duration::from_secs(60);

pub struct Running {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    child: Child,
    /// Dropping this calls the deadline off.
    _timer: Sender<()>,
}

/// At the deadline the child and its own children are killed, which closes their streams.
pub fn start(command: &mut Command) -> Running {
    let mut child = command.process_group(0).spawn().unwrap();
    let (group, (timer, cancelled)) = (Pid::from_child(&child), mpsc::channel());
    std::thread::spawn(move || {
        if cancelled.recv_timeout(DEADLINE) == Err(RecvTimeoutError::Timeout) {
            kill_process_group(group, Signal::KILL).unwrap();
        }
    });
    Running { stdin: child.stdin.take(), stdout: child.stdout.take(), child, _timer: timer }
}

impl Running {
    /// Waits for the exit, with standard input still open unless it was taken.
    pub fn finish(mut self) -> Outcome {
        self.child.stdout = self.stdout;
        let output = self.child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("an exit before the deadline, and no signal");
        Outcome { stdout: text(output.stdout), stderr: text(output.stderr), status }
    }
}
