//! The benchmarks, and the builds of earlier releases that they compare with.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{checks, site};

const RELEASES: [&str; 2] = ["9ee214e", "8afd081"];

pub fn run(sh: &Shell, names: &[&str]) -> Result<()> {
    for (number, commit) in (1..).zip(RELEASES) {
        match built(sh, number, commit)? {
            Some(dist) => sh.set_var(format!("RELEASE_{number}_DIST"), dist),
            None => eprintln!("==> This clone lacks release {number}, so its rows are skipped"),
        }
    }
    site::build(sh)?;
    checks::npm(sh, &[&["run", "bench", "--"], names].concat())
}

/// The folder of a release's site, which is built the first time. Nothing if git lacks the commit.
fn built(sh: &Shell, number: u32, commit: &str) -> Result<Option<PathBuf>> {
    let checkout = sh.current_dir().join(format!("target/release-{number}"));
    let dist = checkout.join("dist");
    // A build writes this file last.
    if dist.join("kibitz.html").exists() {
        return Ok(Some(dist));
    }
    if cmd!(sh, "git cat-file -e {commit}").quiet().ignore_stderr().run().is_err() {
        return Ok(None);
    }
    eprintln!("==> Building release {number}, which takes a few minutes");
    sh.remove_path(&checkout)?;
    cmd!(sh, "git clone --quiet --no-checkout . {checkout}").run()?;
    let _inside = sh.push_dir(&checkout);
    cmd!(sh, "git checkout --quiet --detach {commit}").run()?;
    // A shared target folder would mix its programs with this release's.
    cmd!(sh, "cargo xtask build").env("CARGO_TARGET_DIR", checkout.join("target")).run()?;
    Ok(Some(dist))
}
