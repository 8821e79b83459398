//! Writes the list of languages and the structs of the messages.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use heck::ToUpperCamelCase;
use walkdir::WalkDir;

use crate::catalogue::{Catalogue, Signature};

/// These messages are found by the name of a mistake or a lesson, and tests say that none is spare.
const FOUND_BY_NAME: [&str; 2] = ["mistake-", "lesson-"];
/// It has a folder for each language, named by the language's code.
const WORDS: &str = "src/i18n/words";
/// Only a build with Python carries the files whose names start like this.
const NEEDS_PYTHON: &str = "program";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn run() -> Result<()> {
    let english = read("en")?;
    let mut languages = String::new();
    for code in language_codes()? {
        read(&code)?.compare_with(&english).map_err(|error| format!("{WORDS}/{code}: {error}"))?;
        let is_carried =
            |file: &PathBuf| cfg!(feature = "python") || !name_of(file).starts_with(NEEDS_PYTHON);
        let text = joined(files_of(&code).into_iter().filter(is_carried))?;
        languages += &format!("Source {{ code: {code:?}, text: {text:?} }},\n");
    }

    let in_markup = ids_in_markup()?;
    for id in &in_markup {
        if !english.0.get(id).is_some_and(|message| message.variables().is_empty()) {
            return Err(format!("the markup uses `{id}`, which is missing or has variables").into());
        }
    }
    let structs = english.0.iter().map(|(id, signature)| {
        let is_used_by_id =
            in_markup.contains(id) || FOUND_BY_NAME.iter().any(|start| id.starts_with(start));
        let attribute = if is_used_by_id { "#[allow(dead_code)]" } else { "" };
        message_struct(id, signature, attribute)
    });

    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("languages.rs"), format!("&[{languages}]"))?;
    Ok(fs::write(folder.join("messages.rs"), structs.collect::<String>())?)
}

fn message_struct(id: &str, signature: &Signature, attribute: &str) -> String {
    let name = id.to_upper_camel_case();
    let variables = signature.variables();
    let fields: String = variables.iter().map(|field| format!("pub {field}: Value,")).collect();
    let values: String =
        variables.iter().map(|field| format!("({field:?}, self.{field}),")).collect();
    let qualifier = if variables.is_empty() { "const" } else { "" };
    format!(
        "{attribute} pub struct {name} {{ {fields} }}
        {attribute} impl {name} {{
            pub {qualifier} fn phrase(self) -> Phrase {{ Phrase::new({id:?}, vec![{values}]) }}
        }}\n"
    )
}

fn read(code: &str) -> Result<Catalogue> {
    // Each file is read alone first, so that an error names its file and its line there.
    for file in files_of(code) {
        let source = fs::read_to_string(&file)?;
        Catalogue::parse(code, &source).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    let source = joined(files_of(code))?;
    Ok(Catalogue::parse(code, &source).map_err(|error| format!("{WORDS}/{code}: {error}"))?)
}

fn files_of(code: &str) -> Vec<PathBuf> {
    source_files("ftl").filter(|file| file.starts_with(Path::new(WORDS).join(code))).collect()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn joined(files: impl IntoIterator<Item = PathBuf>) -> Result<String> {
    Ok(files.into_iter().map(fs::read_to_string).collect::<std::io::Result<Vec<_>>>()?.join("\n"))
}

/// English first, since it is the default.
fn language_codes() -> Result<Vec<String>> {
    let paths = fs::read_dir(WORDS)?.flatten().map(|entry| entry.path());
    let mut codes: Vec<_> = paths.filter(|path| path.is_dir()).map(|path| name_of(&path)).collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));
    Ok(codes)
}

fn ids_in_markup() -> Result<BTreeSet<String>> {
    let mut ids = BTreeSet::new();
    for file in source_files("html").chain([Path::new("index.html").into()]) {
        let html = fs::read_to_string(file)?;
        for attribute in ["data-text=\"", "data-label=\""] {
            let values = html.split(attribute).skip(1).filter_map(|rest| rest.split('"').next());
            ids.extend(values.map(String::from));
        }
    }
    Ok(ids)
}

fn source_files(extension: &str) -> impl Iterator<Item = PathBuf> {
    let paths = WalkDir::new("src")
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    paths.filter(move |path| path.extension().is_some_and(|own| own == extension))
}
