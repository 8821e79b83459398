//! The tools and the packages that the project needs. A tool that is on the path is used as it is.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::install::Route::{CondaForge, Rust};
use crate::install::{self, PYTHON_PROGRAMS, cache, chosen, find};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const BROWSER_TESTS: &str = "tests/browser";
const PYTHON_PACKAGES: &str = "target/npm";

/// Later versions need a newer Rust than the project does.
const TRUNK: &str = "0.21.14";
/// Older ones do not know the instructions that current Rust emits.
const OLDEST_BINARYEN: u32 = 116;
const OLDEST_NODE: u32 = 20;
const OLDEST_PYTHON: &str = "3.11";
const RUFF: &str = "0.17.8";
const MYPY: &str = "2.5.0";

/// Without optimisation, which compiles several times quicker and is good enough for a tool.
const CARGO_INSTALL: &[&str] = &["cargo", "install", "--quiet", "--debug", "--force"];

const WASM_ADVICE: &str = "A Rust that is not rustup's has the target as a package:
  Debian    sudo apt-get install libstd-rust-dev-wasm32 lld
  Fedora    sudo dnf install rust-std-static-wasm32-unknown-unknown
  Arch      sudo pacman -S rust-wasm
Elsewhere, and with Homebrew's Rust, use the Rust of https://rustup.rs, first on the path.";

/// Everything that `trunk --offline` needs, short of a release.
pub fn for_the_page(sh: &Shell) -> Result<()> {
    wasm_target(sh)?;
    trunk(sh)?;
    wasm_bindgen(sh)
}

fn wasm_target(sh: &Shell) -> Result<()> {
    let present = || {
        let folder = cmd!(sh, "rustc --print target-libdir --target {WASM}").read();
        folder.is_ok_and(|folder| Path::new(&folder).exists())
    };
    let packages = &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
    let routes =
        [Rust(&["rustup", "target", "add", WASM]), CondaForge { environment: "rust", packages }];
    install::ensure(sh, "the wasm target", present, &routes, WASM_ADVICE)
}

fn trunk(sh: &Shell) -> Result<()> {
    let routes = [
        CondaForge { environment: "trunk", packages: &[&format!("trunk={TRUNK}")] },
        Rust(&[CARGO_INSTALL, &["trunk", "--locked", "--version", TRUNK]].concat()),
    ];
    let advice = format!("Put trunk {TRUNK} on the path.");
    install::ensure(sh, "trunk", || has_version(sh, "trunk", TRUNK), &routes, &advice)
}

/// The command must have the very version of the crate.
fn wasm_bindgen(sh: &Shell) -> Result<()> {
    let lock = sh.read_file("Cargo.lock")?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let locked = entry.nth(1).and_then(|line| line.split('"').nth(1));
    let locked = locked.context("Cargo.lock has no wasm-bindgen")?;
    // Not `--locked`: a mirror may lack the very newest crates that its lock file names.
    let source = ["wasm-bindgen-cli", "--no-default-features", "--bin", "wasm-bindgen"];
    let routes = [Rust(&[CARGO_INSTALL, &source, &["--version", locked]].concat())];
    let present = || has_version(sh, "wasm-bindgen", locked);
    let advice = format!("Put wasm-bindgen {locked} on the path.");
    install::ensure(sh, "wasm-bindgen", present, &routes, &advice)
}

pub fn wasm_opt(sh: &Shell) -> Result<()> {
    let present = || major_version(&version(sh, "wasm-opt")) >= Some(OLDEST_BINARYEN);
    let routes = [
        CondaForge { environment: "binaryen", packages: &["binaryen"] },
        Rust(&[CARGO_INSTALL, &["wasm-opt"]].concat()),
    ];
    let advice = format!("Install your system's package of binaryen, {OLDEST_BINARYEN} or later.");
    install::ensure(sh, "wasm-opt", present, &routes, &advice)
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    let runs = |tool| cmd!(sh, "cargo {tool} --version").ignore_stderr().read().is_ok();
    let routes = [Rust(&["rustup", "component", "add", "rustfmt", "clippy"])];
    let advice =
        "A Rust that is not rustup's has them as packages: rustfmt, and rust-clippy or clippy.";
    install::ensure(sh, "rustfmt and clippy", || runs("fmt") && runs("clippy"), &routes, advice)
}

/// Gives the path of a recent Python, and leaves it in `PYTHON` for the tests.
pub fn python(sh: &Shell) -> Result<PathBuf> {
    // Each is run, since macOS has an old `python3` and Windows one that only opens its store.
    let oldest = OLDEST_PYTHON.replace('.', ", ");
    let probe = format!("import sys; sys.version_info >= ({oldest}) and print(sys.executable)");
    let path_of = |name: &str| {
        let program = find(sh, &[name])?;
        let path = cmd!(sh, "{program} -X utf8 -c {probe}").ignore_stderr().read().ok()?;
        (!path.is_empty()).then(|| PathBuf::from(path))
    };
    let path = if let Some(name) = chosen(sh, "PYTHON") {
        let wrong = format!("PYTHON names `{name}`, which is not Python {OLDEST_PYTHON} or later");
        path_of(&name).context(wrong)?
    } else {
        let missing = format!("install Python {OLDEST_PYTHON} or later, or name yours in PYTHON");
        ["python3", "python", "py"].into_iter().find_map(path_of).context(missing)?
    };
    sh.set_var("PYTHON", &path);
    Ok(path)
}

/// Installs ruff and mypy into a virtual environment in the cache.
pub fn python_linters(sh: &Shell) -> Result<()> {
    if has_version(sh, "ruff", RUFF) && has_version(sh, "mypy", MYPY) {
        return Ok(());
    }
    eprintln!("==> Installing ruff and mypy from PyPI");
    let (python, cache) = (python(sh)?, cache()?);
    let pip = cache.join(PYTHON_PROGRAMS).join("pip");
    // Windows cannot make an environment again while its own Python is running.
    if cmd!(sh, "{pip} --version").ignore_stderr().read().is_err() {
        let venv = cmd!(sh, "{python} -m venv").arg(cache.join("python"));
        venv.quiet().run().context("Python lacks `venv`, which Debian packages as python3-venv")?;
    }
    let install =
        cmd!(sh, "{pip} install -q --disable-pip-version-check ruff=={RUFF} mypy=={MYPY}");
    install.quiet().run().with_context(|| format!("put ruff {RUFF} and mypy {MYPY} on the path"))
}

/// Installs the browser tests' packages and gives the `npm` that runs them.
pub fn node_packages(sh: &Shell) -> Result<PathBuf> {
    locked_packages(sh, "the browser tooling", BROWSER_TESTS, &[])
}

/// Installs what Python's bundles are made from, outside `src/`, which other tools walk and watch.
pub fn python_packages(sh: &Shell) -> Result<()> {
    sh.create_dir(PYTHON_PACKAGES)?;
    for file in ["package.json", "package-lock.json"] {
        sh.copy_file(Path::new("src/web/python").join(file), PYTHON_PACKAGES)?;
    }
    let what = "Pyodide, CodeMirror and esbuild";
    locked_packages(sh, what, PYTHON_PACKAGES, &["--ignore-scripts", "--include=dev"]).map(drop)
}

fn locked_packages(sh: &Shell, what: &str, folder: &str, options: &[&str]) -> Result<PathBuf> {
    let missing = format!("install Node {OLDEST_NODE} or later, with npm: https://nodejs.org");
    ensure!(major_version(&version(sh, "node")) >= Some(OLDEST_NODE), missing);
    let npm = find(sh, &["npm"]).context(missing)?;
    let _inside = sh.push_dir(folder);
    let lock = sh.read_file("package-lock.json")?;
    let stamp = "node_modules/.installed";
    if !sh.read_file(stamp).is_ok_and(|installed| installed == lock) {
        eprintln!("==> Installing {what} from npm");
        cmd!(sh, "{npm} ci --no-audit --no-fund {options...}").quiet().run()?;
        sh.write_file(stamp, &lock)?;
    }
    Ok(npm)
}

fn has_version(sh: &Shell, name: &str, wanted: &str) -> bool {
    version(sh, name).split_whitespace().any(|word| word == wanted)
}

/// What the program says of its version; nothing if it is missing.
fn version(sh: &Shell, name: &str) -> String {
    let ask = |program| cmd!(sh, "{program} --version").ignore_stderr().read().ok();
    find(sh, &[name]).and_then(ask).unwrap_or_default()
}

/// The first number in what a program says of its version.
fn major_version(said: &str) -> Option<u32> {
    said.split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_the_programs_print_them() {
        assert_eq!(major_version("v20.20.2"), Some(20));
        assert_eq!(major_version("wasm-opt version 123 (version_123)"), Some(123));
        assert_eq!(major_version(""), None);
    }

    #[test]
    fn a_variable_that_names_no_program_is_an_error() -> Result<()> {
        let sh = Shell::new()?;
        sh.set_var("PYTHON", "no/such/python");
        assert!(python(&sh).unwrap_err().to_string().starts_with("PYTHON names"));
        Ok(())
    }
}
