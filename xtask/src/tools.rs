//! The tools that the project needs, each with its routes: the usual one first.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::install::{
    cache, ensure, find, from_conda_forge, from_npm, from_release, from_source, from_system,
};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const BROWSER_TESTS: &str = "tests/browser";

/// Later versions need a newer Rust than the project does.
const TRUNK: &str = "0.21.14";
const BINARYEN: u32 = 123;
const RUFF: &str = "0.17.8";
const MYPY: &str = "2.5.0";

/// Everything that `trunk --offline` needs.
pub fn for_the_page(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    trunk(sh)?;
    wasm_bindgen(sh)?;
    wasm_opt(sh)
}

fn wasm_target(sh: &Shell) -> Result<()> {
    let present = || {
        let folder = cmd!(sh, "rustc --print target-libdir --target {WASM}").read();
        folder.is_ok_and(|folder| Path::new(&folder).exists())
    };
    let toolchain = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
    ensure(
        "the wasm target",
        &present,
        &[
            ("with rustup", &|| Ok(cmd!(sh, "rustup target add {WASM}").quiet().run()?)),
            ("from conda-forge, with its own Rust", &|| from_conda_forge(sh, "rust", &toolchain)),
        ],
    )
}

fn trunk(sh: &Shell) -> Result<()> {
    let archive = if cfg!(windows) { "zip" } else { "tar.gz" };
    let asset = format!("v{TRUNK}/trunk-{}.{archive}", host("gnu"));
    ensure(
        "trunk",
        &|| has_version(sh, "trunk", TRUNK),
        &[
            ("from its releases", &|| from_release(sh, "trunk-rs/trunk", &asset, 0)),
            ("from conda-forge", &|| from_conda_forge(sh, "trunk", &[&format!("trunk={TRUNK}")])),
            ("from source, which takes about 3 minutes", &|| {
                from_source(sh, &["trunk", "--locked", "--version", TRUNK])
            }),
        ],
    )
}

/// The command must have the very version of the crate.
fn wasm_bindgen(sh: &Shell) -> Result<()> {
    let lock = sh.read_file("Cargo.lock")?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let locked = entry.nth(1).and_then(|line| line.split('"').nth(1));
    let locked = locked.context("Cargo.lock has no wasm-bindgen")?;
    let asset = format!("{locked}/wasm-bindgen-{locked}-{}.tar.gz", host("musl"));
    let source = ["wasm-bindgen-cli", "--no-default-features", "--bin", "wasm-bindgen"];
    ensure(
        "wasm-bindgen",
        &|| has_version(sh, "wasm-bindgen", locked),
        &[
            ("from its releases", &|| from_release(sh, "wasm-bindgen/wasm-bindgen", &asset, 1)),
            ("from source, which takes about a minute", &|| {
                from_source(sh, &[&source[..], &["--version", locked]].concat())
            }),
        ],
    )
}

fn wasm_opt(sh: &Shell) -> Result<()> {
    let arch = if (ARCH, OS) == ("aarch64", "macos") { "arm64" } else { ARCH };
    let asset = format!("version_{BINARYEN}/binaryen-version_{BINARYEN}-{arch}-{OS}.tar.gz");
    // Older ones do not know the instructions that current Rust emits.
    let recent = || version(sh, "wasm-opt").split(' ').any(|word| word.parse().unwrap_or(0) >= 116);
    ensure(
        "wasm-opt",
        &recent,
        &[
            ("from its releases", &|| from_release(sh, "WebAssembly/binaryen", &asset, 1)),
            ("from conda-forge", &|| from_conda_forge(sh, "binaryen", &["binaryen"])),
            ("from npm", &|| from_npm(sh, &format!("binaryen@{BINARYEN}"))),
            ("from source, which takes about 10 minutes", &|| from_source(sh, &["wasm-opt"])),
        ],
    )
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    let runs = |tool| cmd!(sh, "cargo {tool} --version").ignore_stderr().read().is_ok();
    let add = || Ok(cmd!(sh, "rustup component add rustfmt clippy").quiet().run()?);
    ensure("rustfmt and clippy", &|| runs("fmt") && runs("clippy"), &[("with rustup", &add)])
}

pub fn python_linters(sh: &Shell) -> Result<()> {
    let present = || has_version(sh, "ruff", RUFF) && has_version(sh, "mypy", MYPY);
    ensure(
        "ruff and mypy",
        &present,
        &[("from PyPI", &|| {
            let folder = cache()?.join("python");
            let venv = cmd!(sh, "python3 -m venv {folder}").quiet();
            if venv.run().is_err() {
                // Debian packages this part of Python separately.
                from_system(sh, "python3-venv")?;
                venv.run()?;
            }
            let pip =
                cmd!(sh, "pip install -q --disable-pip-version-check ruff=={RUFF} mypy=={MYPY}");
            Ok(pip.quiet().run()?)
        })],
    )
}

/// Installs Node's packages and gives the `npm` that runs them.
pub fn node_packages(sh: &Shell) -> Result<PathBuf> {
    let npm = find(sh, &["npm"]).context("the browser tests need Node 20 or later, with npm")?;
    let _inside = sh.push_dir(BROWSER_TESTS);
    let lock = sh.read_file("package-lock.json")?;
    let stamp = "node_modules/.installed";
    let present = || sh.read_file(stamp).is_ok_and(|installed| installed == lock);
    ensure(
        "the browser tooling",
        &present,
        &[("from npm", &|| {
            cmd!(sh, "{npm} ci --no-audit --no-fund").quiet().run()?;
            Ok(sh.write_file(stamp, &lock)?)
        })],
    )?;
    Ok(npm)
}

pub fn chromium(sh: &Shell) -> Result<()> {
    browser(sh, "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"])
}

pub fn firefox(sh: &Shell) -> Result<()> {
    browser(sh, "FIREFOX", &["firefox-esr", "firefox"])
}

/// Leaves the browser's path in `variable`, unless the user has put one there.
fn browser(sh: &Shell, variable: &str, names: &[&str]) -> Result<()> {
    let path = || sh.var_os(variable).map(PathBuf::from).or_else(|| find(sh, names));
    let tool = format!("{} (or name yours in {variable})", names[0]);
    ensure(&tool, &|| path().is_some(), &[("as a system package", &|| from_system(sh, names[0]))])?;
    sh.set_var(variable, path().unwrap_or_default());
    Ok(())
}

fn has_version(sh: &Shell, name: &str, wanted: &str) -> bool {
    version(sh, name).split_whitespace().any(|word| word == wanted)
}

/// What the program says of its version; nothing if it is missing.
fn version(sh: &Shell, name: &str) -> String {
    let ask = |program| cmd!(sh, "{program} --version").ignore_stderr().read().ok();
    find(sh, &[name]).and_then(ask).unwrap_or_default()
}

/// This machine as release files name it.
fn host(libc: &str) -> String {
    match OS {
        "macos" => format!("{ARCH}-apple-darwin"),
        "windows" => format!("{ARCH}-pc-windows-msvc"),
        _ => format!("{ARCH}-unknown-linux-{libc}"),
    }
}
