//! Reads a `.lesson` file: a command to a line, and comments after `#`.

use super::{Action, Lesson, LessonPart, Slide};
use crate::i18n::Phrase;
use crate::setup::Query;
use crate::ui::Input;

impl Lesson {
    /// Leaves out the parts that are only for a page with Python, or without. The error is the
    /// number of a line that is not understood.
    pub fn parse(name: &str, text: &str, has_python: bool) -> Result<Self, usize> {
        let mut parts = Vec::new();
        let mut message = String::new();
        let mut is_left_out = false;
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
            if command == "part" {
                let (own_name, condition) = rest.split_once(' ').unwrap_or((rest, ""));
                message = format!("lesson-{name}-{own_name}");
                is_left_out = match condition {
                    "" => false,
                    "with-python" => !has_python,
                    "without-python" => has_python,
                    _ => return Err(number),
                };
                parts.extend((!is_left_out).then(|| LessonPart::new(&message)));
            } else if !(is_left_out || command.is_empty() || command.starts_with('#')) {
                parts
                    .last_mut()
                    .and_then(|part| part.add(command, rest, &message))
                    .ok_or(number)?;
            }
        }
        if parts.is_empty() { Err(1) } else { Ok(Self { name: name.into(), parts }) }
    }
}

impl LessonPart {
    fn new(message: &str) -> Self {
        let slides = vec![Slide::default()];
        Self { title: Phrase::by_id(message), link: Query::new(), program: None, slides }
    }

    /// Gives nothing for an unknown command.
    fn add(&mut self, command: &str, rest: &str, message: &str) -> Option<()> {
        let slide = self.slides.last_mut()?;
        match command {
            "link" => self.link = Query::parse(rest),
            "program" => self.program = Some(rest.into()),
            "next" => self.slides.push(Slide::default()),
            "with" => slide.actions.push(Action::With(Query::parse(rest))),
            "press" => {
                let (action, value) = rest.split_once(' ').unwrap_or((rest, ""));
                slide.actions.push(Action::Press(Input::press(action, value)));
            }
            "say" | "ask" => {
                slide.words = Some(Phrase::by_id(format!("{message}.{rest}")));
                slide.is_question = command == "ask";
            }
            "fact" => slide.facts.push(rest.into()),
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_not_understood_is_named() {
        for (text, line) in
            [("part a\n\nlnik x", 3), ("# b\nnext", 2), ("part a later", 1), ("", 1)]
        {
            assert_eq!(Lesson::parse("a", text, true).unwrap_err(), line, "{text}");
        }
    }
}
