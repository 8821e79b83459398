//! Serving and building the page.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::paths::BuildersFolders;
use crate::single_file::{gzip, single_file};
use crate::tools;

pub const WITHOUT_PYTHON: &[&str] = &["--no-default-features", "--features", "web"];
/// Adds Python to a site that trunk has built.
const BUNDLE: &str = "xtask/bundle.mjs";
const SITE_WITHOUT_PYTHON: &str = "target/without-python";
const QUICK_SITE: &str = "target/quick-site";
const SERVING_CONFIG: &str = "target/Trunk.toml";
/// Trunk runs wasm-opt only for a release.
const RELEASE: &[&str] = &["--release"];
const QUICK: &[&str] = &["--cargo-profile", "quick"];

/// For `kibitz.html`, gzipped.
const SMALL_LIMIT_KB: usize = 600;
/// For `kibitz-python.html`, as it is.
const PYTHON_LIMIT_KB: usize = 11_000;

pub fn serve(sh: &Shell, options: &[&str]) -> Result<()> {
    tools::for_the_page(sh)?;
    let mut serve = trunk(sh, "serve", &BuildersFolders::find(sh)?)?.args(QUICK);
    match tools::python_packages(sh) {
        Ok(()) => {
            sh.write_file(SERVING_CONFIG, config_with_python(sh)?)?;
            serve = serve.args(["--config", SERVING_CONFIG]);
        }
        Err(error) => {
            eprintln!("==> Serving without Python, which only Your program needs: {error:#}");
        }
    }
    // Elsewhere than dist/, which must never hold trunk's reloading script.
    Ok(serve.arg("--dist").arg(sh.current_dir().join("target/serve")).args(options).run()?)
}

/// `Trunk.toml` with a hook that adds Python after each build. Plain trunk must work without Node.
fn config_with_python(sh: &Shell) -> Result<String> {
    let whole = |path: &str| sh.current_dir().join(path).display().to_string();
    let mut config: toml::Value = toml::from_str(&sh.read_file("Trunk.toml")?)?;
    // Trunk reads paths from the folder of its configuration.
    for path in config["watch"]["watch"].as_array_mut().context("Trunk.toml watches nothing")? {
        *path = whole(path.as_str().context("a watched path is a string")?).into();
    }
    let build = config["build"].as_table_mut().context("Trunk.toml has no [build]")?;
    build.insert("target".into(), whole("index.html").into());
    let bundle = whole(BUNDLE);
    let hooks = toml::toml! {
        [[hooks]]
        stage = "post_build"
        command = "node"
        command_arguments = [bundle]
    };
    Ok(format!("{}\n{hooks}", toml::to_string(&config)?))
}

/// Builds a site for the quick tests, and gives its folder. Its one wasm is the one that `serve`
/// uses, so its `kibitz.html` lacks only Python's files, and not the screen that needs them.
pub fn build_quickly(sh: &Shell) -> Result<PathBuf> {
    let site = sh.current_dir().join(QUICK_SITE);
    trunk(sh, "build", &BuildersFolders::find(sh)?)?.args(QUICK).arg("--dist").arg(&site).run()?;
    sh.write_file(site.join("kibitz.html"), single_file(sh, &site)?)?;
    cmd!(sh, "node {BUNDLE} {site}").run()?;
    sh.write_file(site.join("kibitz-python.html"), single_file(sh, &site)?)?;
    Ok(site)
}

pub fn build(sh: &Shell) -> Result<()> {
    tools::for_the_page(sh)?;
    tools::wasm_opt(sh)?;
    tools::python_packages(sh)?;
    let folders = BuildersFolders::find(sh)?;
    trunk(sh, "build", &folders)?.args(RELEASE).run()?;
    cmd!(sh, "node {BUNDLE} dist").run()?;
    // Cargo keeps what it has compiled for each set of features, so neither build undoes the other.
    let small = trunk(sh, "build", &folders)?.args(RELEASE).args(WITHOUT_PYTHON);
    small.args(["--dist", SITE_WITHOUT_PYTHON]).run()?;
    // Not dist/python, where Pyodide names its own builder's folders, and those can be like ours.
    for folder in ["dist", SITE_WITHOUT_PYTHON] {
        for file in sh.read_dir(folder)?.iter().filter(|file| file.is_file()) {
            if let Some(path) = folders.first_in(&sh.read_binary_file(file)?) {
                let file = file.display();
                bail!("{file} holds a path of this machine, so do not publish it: {path}");
            }
        }
    }

    let with_python = single_file(sh, Path::new("dist"))?;
    sh.write_file("dist/kibitz-python.html", &with_python)?;
    let small = single_file(sh, Path::new(SITE_WITHOUT_PYTHON))?;
    sh.write_file("dist/kibitz.html", &small)?;
    check_size("dist/kibitz-python.html", with_python.len(), PYTHON_LIMIT_KB)?;
    check_size("dist/kibitz.html, gzipped,", gzip(small.as_bytes())?.len(), SMALL_LIMIT_KB)
}

fn check_size(what: &str, bytes: usize, limit_kb: usize) -> Result<()> {
    let size = bytes.div_ceil(1000);
    eprintln!("==> {what} is {size} KB (limit {limit_kb})");
    ensure!(size <= limit_kb, "{what} is over its limit");
    Ok(())
}

/// Every command uses the same flags, so that none makes cargo compile everything again.
fn trunk<'a>(sh: &'a Shell, command: &str, folders: &BuildersFolders) -> Result<Cmd<'a>> {
    // Cargo would add a per-target variable to the configured flags, but splits it at the space in
    // "C:\Users\Ana Novak". This one keeps spaces, and replaces every other source of flags.
    let flags = [configured_flags(sh)?, users_flags(sh), folders.remapping_flags()].concat();
    let trunk = cmd!(sh, "trunk {command} --offline");
    Ok(trunk.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))
}

/// The flags that `.cargo/config.toml` gives the page.
fn configured_flags(sh: &Shell) -> Result<Vec<String>> {
    let config: toml::Value = toml::from_str(&sh.read_file(".cargo/config.toml")?)?;
    let flags = ["target", tools::WASM, "rustflags"].iter().try_fold(&config, toml::Value::get);
    Ok(flags.context(".cargo/config.toml has no flags for the page")?.clone().try_into()?)
}

fn users_flags(sh: &Shell) -> Vec<String> {
    sh.var("RUSTFLAGS").unwrap_or_default().split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_keeps_its_simd_flag() -> Result<()> {
        let sh = Shell::new()?;
        sh.change_dir("..");
        assert!(configured_flags(&sh)?.iter().any(|flag| flag.contains("+simd128")));
        Ok(())
    }
}
