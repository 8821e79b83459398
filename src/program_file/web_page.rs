//! The text of what a student has typed into a course site's editor, which saves it as HTML.

const BLOCKS: [&str; 9] = ["p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4"];
const UNSHOWN: [&str; 3] = ["title", "script", "style"];

pub fn text(html: &str) -> String {
    let (mut text, mut is_in_pre) = (String::new(), false);
    let mut pieces = html.split('<');
    text += pieces.next().unwrap_or_default();
    for piece in pieces {
        let (tag, words) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split(['/', ' ', '\n']).find(|name| !name.is_empty()).unwrap_or_default();
        let (name, opens) = (name.to_ascii_lowercase(), !tag.starts_with('/'));
        let is_in_line = !text.is_empty() && !text.ends_with('\n');
        if name == "br" || (BLOCKS.contains(&name.as_str()) && is_in_line) {
            text.push('\n');
        }
        if name == "pre" {
            is_in_pre = opens;
        }
        if is_in_pre {
            text += words;
        } else if !(opens && UNSHOWN.contains(&name.as_str())) {
            // The lines and indents of the HTML itself are not the student's.
            let mut lines = words.lines();
            text += lines.next().unwrap_or_default();
            lines.for_each(|line| text += line.trim_start_matches([' ', '\t']));
        }
    }
    html_escape::decode_html_entities(&text).into_owned()
}
