//! What the program has printed up to a step.

use super::terminal;
use crate::i18n::{Language, t};
use crate::python::trace::Moment;
use crate::ui::patch::{Patch, item, list, patch, shown};

/// A browser takes too long to lay out more than this at each step, so earlier text is left out.
const SHOWN_BYTES: usize = 20_000;

pub fn view(moment: &Moment, language: Language) -> Patch {
    let all = moment.printed;
    let start = start_of_shown(all);
    let (earlier, new) = all[start..]
        .split_at_checked(moment.printed_before.saturating_sub(start))
        .unwrap_or((&all[start..], ""));
    let pieces = terminal::show(earlier, new).into_iter().map(|(style, text)| {
        item(if style.is_new { "strong" } else { "span" })
            .attr_if("data-colour", style.colour)
            .attr_if("data-background", style.background)
            .flag("data-bold", style.is_bold)
            .flag("data-underlined", style.is_underlined)
            .text(text)
    });
    let lines_left_out = all[..start].matches('\n').count();
    patch().part("[data-printed]", list(pieces)).part(
        ".left-out",
        shown(start > 0).text(language.say(t!(EarlierOutput, n = lines_left_out))),
    )
}

/// The start of a line if one is near, so that no colour code is cut in two.
fn start_of_shown(printed: &str) -> usize {
    let Some(excess) = printed.len().checked_sub(SHOWN_BYTES) else { return 0 };
    let line_end = printed.as_bytes()[excess..][..1_000].iter().position(|&byte| byte == b'\n');
    let start = excess + line_end.map_or(0, |end| end + 1);
    (start..).find(|&place| printed.is_char_boundary(place)).unwrap_or(0)
}
