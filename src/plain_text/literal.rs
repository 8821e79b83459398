//! Takes apart the literals that Python writes.

/// The items of a list, a tuple or a set, each as its own literal. Gives nothing for any other value.
pub fn items_of_literal(literal: &str) -> Option<Vec<&str>> {
    let inner = literal.strip_prefix(['[', '(', '{'])?.strip_suffix([']', ')', '}'])?;
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut quote, mut is_escaped) = (None, false);
    for (place, letter) in inner.char_indices() {
        match (quote, letter) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| letter != open),
            (None, '\'' | '"') => quote = Some(letter),
            (None, '[' | '(' | '{') => depth += 1,
            (None, ']' | ')' | '}') => depth -= 1,
            (None, ':') if depth == 0 => return None,
            (None, ',') if depth == 0 => {
                items.push(inner[start..place].trim());
                start = place + 1;
            }
            _ => {}
        }
    }
    items.extend(Some(inner[start..].trim()).filter(|last| !last.is_empty()));
    Some(items)
}

/// A string without its quotes. The escapes of invisible characters stay, so that those can be seen.
pub fn text_of_literal(literal: &str) -> String {
    let inner = literal.get(1..literal.len().saturating_sub(1)).unwrap_or(literal);
    inner.split("\\\\").map(|piece| piece.replace("\\'", "'")).collect::<Vec<_>>().join("\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_and_brackets_inside_an_item_do_not_split_it() {
        let items = items_of_literal(r#"[('F', 1), 'a, \'b]', "c'", [], {1: 2}]"#).unwrap();
        assert_eq!(items, ["('F', 1)", r"'a, \'b]'", "\"c'\"", "[]", "{1: 2}"]);
        assert_eq!(items_of_literal("(1,)").unwrap(), ["1"]);
        assert_eq!(
            [items_of_literal("{1: 2}"), items_of_literal("'[1]'"), items_of_literal("[1, 2…")],
            [None, None, None]
        );
        assert_eq!(text_of_literal(r"'it\'s \\ \t'"), r"it's \ \t");
    }
}
