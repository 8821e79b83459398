//! Reads the report that Python prints when a program fails.

use super::lines::LineReader;

#[derive(Clone, Copy)]
pub struct Traceback<'a> {
    /// The line on which it starts.
    pub line: u32,
    /// Its last line, such as `IndexError: pop from empty list`.
    pub error: &'a str,
}

impl<'a> Traceback<'a> {
    /// A syntax error has no heading, and starts with the name of the file. Some students copy only
    /// the last line.
    pub(super) fn starts_on(line: &str) -> bool {
        line.contains("Traceback (most recent")
            || line.trim_start().starts_with("File \"")
            || is_error(line.trim_start())
    }

    /// Reads on to the error, so that lists in the quoted source are not taken for hands.
    pub(super) fn read(first: &'a str, lines: &mut LineReader<'a>) -> Self {
        let line = lines.number();
        let texts = [first].into_iter().chain(lines.map(|line| line.text));
        let error = texts.map(str::trim).find(|text| is_error(text));
        Self { line, error: error.unwrap_or("Traceback") }
    }

    /// The name of the exception, such as `IndexError`.
    pub fn exception(&self) -> &'a str {
        before_colon(self.error)
    }

    /// Ctrl+C is how a student ends a program that never stops, so it is no error of its own.
    pub fn is_interrupt(&self) -> bool {
        self.exception().ends_with("KeyboardInterrupt")
    }
}

fn is_error(line: &str) -> bool {
    let name = before_colon(line);
    let is_exception =
        name.ends_with("Exception") || ["Error", "Interrupt"].iter().any(|end| name.ends_with(end));
    // A program may well print `Error` itself.
    is_exception && !name.contains(' ') && name != "Error"
}

fn before_colon(line: &str) -> &str {
    line.split_once(':').map_or(line, |(before, _)| before)
}
