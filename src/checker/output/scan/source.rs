//! Tells a line of a program from a line that it prints.

const CALLS: [&str; 6] = ["print(", "append(", "extend(", "pop(", "shuffle(", "zip("];
const BLOCKS: [&str; 5] = ["for ", "while ", "if ", "elif ", "def "];
const BARE_STATEMENTS: [&str; 4] = ["pass", "break", "continue", "else:"];

/// What is typed at Python's prompt does not count, since its answers are output.
pub fn is_python(line: &str) -> bool {
    let line = line.trim_start();
    let has_call = line.contains('(') && CALLS.iter().any(|call| line.contains(call));
    let opens_block = line.ends_with(':') && BLOCKS.iter().any(|word| line.starts_with(word));
    let is_bare_statement = BARE_STATEMENTS.contains(&line.trim_end());
    (has_call || opens_block || is_bare_statement || line.contains("import "))
        && !line.starts_with(">>>")
}
