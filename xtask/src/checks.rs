//! The tests and the linters.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::browsers;
use crate::site::{self, WITHOUT_PYTHON};
use crate::tools::{self, BROWSER_TESTS, WASM};

/// Without `full` it leaves out the release builds, and the checks that take long and rarely fail.
pub fn test(sh: &Shell, full: bool) -> Result<()> {
    // Whatever the user may have to install comes before any long work.
    browsers::require(sh, full)?;
    tools::python(sh)?;
    tools::node_packages(sh)?;
    tools::python_packages(sh)?;
    tools::python_linters(sh)?;
    // Before the first cargo, since it may bring another Rust.
    tools::for_the_page(sh)?;
    tools::rust_linters(sh)?;

    cmd!(sh, "cargo test --locked --quiet").run()?;
    cmd!(sh, "cargo test --locked --quiet --package xtask").run()?;
    lint(sh, full)?;
    if full {
        site::build(sh)?;
        cmd!(sh, "cargo test --locked --quiet --tests -- --ignored").run()?;
        npm(sh, &["run", "test:full"])
    } else {
        sh.set_var("KIBITZ_SITE", site::build_quickly(sh)?);
        npm(sh, &["run", "test"])
    }
}

fn lint(sh: &Shell, full: bool) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --quiet --workspace --all-targets -- -D warnings").run()?;
    if full {
        cmd!(sh, "cargo clippy --quiet --target {WASM} -- -D warnings").run()?;
        cmd!(sh, "cargo clippy --quiet --target {WASM} {WITHOUT_PYTHON...} -- -D warnings")
            .run()?;
        cmd!(sh, "cargo doc --quiet --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?;
    }

    cmd!(sh, "ruff format --check").run()?;
    cmd!(sh, "ruff check").run()?;
    cmd!(sh, "mypy --strict --cache-dir target/mypy --exclude testing src/listings").run()?;
    cmd!(sh, "mypy --strict --cache-dir target/mypy src/python/harness").run()?;

    npm(sh, &["run", "lint"])?;
    npm(sh, &["run", "types"])
}

pub fn npm(sh: &Shell, arguments: &[&str]) -> Result<()> {
    let npm = tools::node_packages(sh)?;
    let _inside = sh.push_dir(BROWSER_TESTS);
    Ok(cmd!(sh, "{npm} --silent {arguments...}").run()?)
}
