//! Text that was copied from Python's prompt, with `>>>` before its statements and results between.

use itertools::Itertools;

use super::tokens::lines;

/// How the lines start that Python and IDLE show before their first prompt.
const GREETINGS: [&str; 4] = ["Python 3", "Python 2", "Type \"", "===="];

/// No statement can start with `>>>`. An example in a docstring does not count.
fn first_prompt(text: &str) -> Option<usize> {
    text.contains(">>>").then(|| {
        lines(text).position(|(line, is_start)| is_start && after(">>>", line).is_some())
    })?
}

pub fn is_from_prompt(text: &str) -> bool {
    first_prompt(text).is_some()
}

fn after<'a>(prompt: &str, line: &'a str) -> Option<&'a str> {
    let rest = line.trim_start().strip_prefix(prompt)?;
    Some(rest.strip_prefix(' ').unwrap_or(rest))
}

/// Takes the prompts away and turns the results into comments, so the lines keep their numbers.
pub fn without_prompts(text: String) -> String {
    let Some(first) = first_prompt(&text) else { return text };
    let is_greeting = |line: &str| GREETINGS.iter().any(|start| line.starts_with(start));
    let starts_with_program = !text.lines().take(first).any(is_greeting);
    let (mut may_go_on, mut is_in_bare_block) = (false, false);
    let mut lines = text.split('\n').enumerate().map(|(place, line)| {
        let code = if place < first {
            Some(line).filter(|_| starts_with_program)
        } else if let Some(code) = after(">>>", line) {
            is_in_bare_block = code.trim_end().ends_with(':');
            Some(code)
        } else if let Some(code) = after("...", line).filter(|_| may_go_on) {
            is_in_bare_block = false;
            Some(code)
        } else {
            // IDLE shows no dots, and an empty line ends its block.
            is_in_bare_block &= !line.trim().is_empty();
            Some(line).filter(|_| is_in_bare_block)
        };
        may_go_on = code.is_some();
        match code {
            Some(code) => code.to_owned(),
            None if line.trim().is_empty() => String::new(),
            None => format!("# {line}"),
        }
    });
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use crate::plain_text::plain_source;

    #[test]
    fn prompts_go_and_results_become_comments_on_the_same_lines() {
        for (copied, program) in [
            (">>> a = 1\n>>> a\n1\n>>>", "a = 1\na\n# 1\n"),
            (">>> if a:\n...     b\n...\n 'it's\n...", "if a:\n    b\n\n#  'it's\n# ..."),
            (">>> if a:\n\tb\nelse:\n\tc\n\n7", "if a:\n\tb\nelse:\n\tc\n\n# 7"),
            ("Python 3.12\nType \"help\"\n>>> a", "# Python 3.12\n# Type \"help\"\na"),
            ("a = [1]\n\u{a0} >>>a\r\n[1]\u{1a}", "a = [1]\na\n# [1]"),
        ] {
            assert_eq!(plain_source(copied), program);
        }
    }

    #[test]
    fn an_example_in_a_docstring_is_no_prompt() {
        let program = "def f():\n    r'''\n    >>> f() \\'''\n    1\n    '''\n    ...\n# >>> f()\n";
        assert_eq!(plain_source(program), program);
    }
}
