//! Serving and building the page.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

use crate::tools;

const GOAL_KB: usize = 200;
const LIMIT_KB: usize = 300;

pub fn serve(sh: &Shell, options: &[&str]) -> Result<()> {
    tools::for_the_page(sh)?;
    // Elsewhere than dist/, which must never hold trunk's reloading script.
    Ok(cmd!(sh, "trunk serve --release --offline --dist target/serve {options...}").run()?)
}

pub fn build(sh: &Shell) -> Result<()> {
    tools::for_the_page(sh)?;
    cmd!(sh, "trunk build --release --offline").run()?;

    let page = single_file(sh)?;
    sh.write_file("dist/kibitz.html", &page)?;
    let size = gzip(page.as_bytes())?.len().div_ceil(1000);
    eprintln!("==> dist/kibitz.html is {size} KB gzipped (goal {GOAL_KB}, limit {LIMIT_KB})");
    ensure!(size <= LIMIT_KB, "the single file is over its limit");
    Ok(())
}

/// `dist/index.html` with its two files inside it, in the form that `boot.js` reads.
fn single_file(sh: &Shell) -> Result<String> {
    let mut page = sh.read_file("dist/index.html")?;
    take_between(&mut page, "<link rel=\"preload\"", ">", |_| Ok(String::new()))?;
    take_between(&mut page, "<script id=\"glue\" src=\"", "\">", |file| {
        let glue = sh.read_file(format!("dist/{file}"))?;
        Ok(format!("<script id=\"glue\">{}", compact(&glue)))
    })?;
    // Up to the Python programs, whose lines trunk's own minifier would run together.
    let programs = "<template data-program";
    take_between(&mut page, "<style>", programs, |code| {
        Ok(format!("<style>{}{programs}", compact(code)))
    })?;
    take_between(&mut page, "<script>", "</script>", |boot| {
        Ok(format!("<script>{}</script>", compact(boot)))
    })?;
    while page.contains("<!--") {
        take_between(&mut page, "<!--", "-->", |_| Ok(String::new()))?;
    }
    let wasm_tag = "<script id=\"wasm\" type=\"application/octet-stream\"";
    take_between(&mut page, &format!("{wasm_tag} src=\""), "\">", |file| {
        // Packed first, since base64 would hide its patterns from the server's gzip.
        let packed = pack(&sh.read_binary_file(format!("dist/{file}"))?)?;
        Ok(format!("{wasm_tag}>{}", BASE64_STANDARD.encode(packed)))
    })?;
    Ok(page)
}

/// Without comments, indentation and blank lines.
fn compact(code: &str) -> String {
    let outside_comments = code.split("*/").map(|part| part.split("/*").next().unwrap_or(part));
    let code: String = outside_comments.collect();
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    code.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Replaces the text from `start` to `end` with what `replace` makes of the part between them.
fn take_between(
    page: &mut String,
    start: &str,
    end: &str,
    replace: impl Fn(&str) -> Result<String>,
) -> Result<()> {
    let missing = || format!("trunk's index.html lacks `{start}`");
    let (before, rest) = page.split_once(start).with_context(missing)?;
    let (between, after) = rest.split_once(end).with_context(missing)?;
    *page = format!("{before}{}{after}", replace(between)?);
    Ok(())
}

/// The same format as gzip's, 5% smaller.
fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = zopfli::Options { iteration_count: 15.try_into()?, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// As a web server does it.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
