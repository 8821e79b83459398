//! Runs the harness in the machine's own `python3`, for the native tests.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::rc::Rc;

use super::{Ending, Job, Next, Reply, Series};
use crate::setup::Keyword;

pub struct NativePython {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl NativePython {
    pub fn start() -> Self {
        let mut process = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()))
            .args(["-X", "utf8", "src/python/testing.py"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the tests need Python");
        Self { replies: BufReader::new(process.stdout.take().unwrap()), process }
    }

    pub fn run(&mut self, job: &Job) -> Reply {
        writeln!(self.process.stdin.as_mut().unwrap(), "{}", job.0).unwrap();
        let mut lines = String::new();
        for line in self.replies.by_ref().lines().map(Result::unwrap) {
            if let Some(ending) = Ending::from_keyword(&line) {
                return Reply { lines, ending };
            } else if !line.is_empty() {
                lines += &(line + "\n");
            }
        }
        panic!("Python has not started");
    }

    pub fn finish<T>(&mut self, series: Series<T>) -> T {
        finish_with(series, |job| self.run(job))
    }
}

pub fn finish_with<T>(mut series: Series<T>, mut answer: impl FnMut(&Job) -> Reply) -> T {
    let mut reply = None;
    loop {
        match series.go_on(reply) {
            Next::Job(job) => reply = Some(Rc::new(answer(&job))),
            Next::Done(result) => return result,
        }
    }
}

impl Drop for NativePython {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
