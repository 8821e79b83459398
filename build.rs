//! Compiles `languages/*.txt` into a table of texts, and fails if any language lacks one.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

type Texts = BTreeMap<String, String>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=index.html");
    println!("cargo::rerun-if-changed=markup");
    if env::var_os("CARGO_FEATURE_WEB").is_some()
        && let Err(error) = compile()
    {
        println!("cargo::error={error}");
    }
}

fn compile() -> Result<()> {
    let english = read(Path::new("languages/en.txt"))?;
    let mut files: Vec<_> = fs::read_dir("languages")?.flatten().map(|file| file.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort_by_key(|file| (!file.ends_with("en.txt"), file.clone()));

    let mut languages = String::new();
    for file in files {
        let texts = read(&file)?;
        compare(&texts, &english).map_err(|error| format!("{}: {error}", file.display()))?;
        let code = file.file_stem().unwrap_or_default();
        let lines: Vec<&str> = texts.values().map(String::as_str).collect();
        languages += &format!("({code:?}, {:?}),\n", lines.join("\n"));
    }

    let mut html = fs::read_to_string("index.html")?;
    for file in fs::read_dir("markup")? {
        html += &fs::read_to_string(file?.path())?;
    }
    let mut by_key = String::new();
    let mistakes = english.keys().map(String::as_str).filter(|key| key.starts_with("mistake-"));
    for key in keys_in_page(&html).into_iter().chain(mistakes) {
        if !english.contains_key(key) {
            return Err(format!("the markup uses `{key}`, which no language has").into());
        }
        by_key += &format!("({key:?}, Text::{}),\n", variant(key));
    }

    let variants: Vec<String> = english.keys().map(|key| variant(key)).collect();
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{ {} }}\n\
         const LANGUAGES: &[(&str, &str)] = &[{languages}];\n\
         const BY_KEY: &[(&str, Text)] = &[{by_key}];\n",
        variants.join(",\n")
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("texts.rs"), code)?)
}

fn read(file: &Path) -> Result<Texts> {
    let mut texts = Texts::new();
    for (number, line) in (1..).zip(fs::read_to_string(file)?.lines()) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let fault = |what| format!("{}:{number}: {what}", file.display());
        let entry = line.split_once(" = ").ok_or_else(|| fault("expected `key = text`"))?;
        if texts.insert(entry.0.trim().into(), entry.1.trim().into()).is_some() {
            return Err(fault("this key is already there").into());
        }
    }
    Ok(texts)
}

fn compare(texts: &Texts, english: &Texts) -> Result<()> {
    if let Some(key) = texts.keys().find(|key| !english.contains_key(*key)) {
        return Err(format!("`{key}` is not in en.txt").into());
    }
    for (key, model) in english {
        let text = texts.get(key).ok_or_else(|| format!("`{key}` is missing"))?;
        if placeholders(text) != placeholders(model) {
            return Err(format!("`{key}` needs the placeholders {:?}", placeholders(model)).into());
        }
        let items = |list: &str| list.split(" | ").count();
        if items(text) != items(model) {
            return Err(format!("`{key}` needs {} items", items(model)).into());
        }
        let forms = texts.get("plural-forms").map_or(1, |rule| rule.split(';').count());
        let mut plurals =
            text.split('{').filter_map(|part| part.split_once('}')?.0.split_once(':'));
        if plurals.any(|(_, written)| written.split('|').count() != forms) {
            return Err(format!("`{key}` needs {forms} plural forms").into());
        }
    }
    Ok(())
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| rest.split([':', '}']).next()).collect()
}

fn keys_in_page(html: &str) -> BTreeSet<&str> {
    let after = ["data-text=\"", "data-label=\""].map(|marker| html.split(marker).skip(1));
    after.into_iter().flatten().filter_map(|rest| rest.split('"').next()).collect()
}

/// `one-round` becomes `OneRound`.
fn variant(key: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    key.split('-').map(capitalised).collect()
}
