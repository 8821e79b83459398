//! The project's commands. Each installs the tools that it lacks.

mod bench;
mod browsers;
mod checks;
mod install;
mod paths;
mod single_file;
mod site;
mod tools;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use xshell::Shell;

const USAGE: &str = "usage: cargo xtask <command>

  serve [trunk's options]  run the page, and rebuild it when a file changes
  build                    write the release site to dist/
  test                     run the quick checks
    --full                 run all checks, on the release site
    --install-browsers     first install the browsers that are missing, with apt
  bench [name]             measure the page against its goals";
const FULL: &str = "--full";
const INSTALL: &str = "--install-browsers";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let sh = Shell::new()?;
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    sh.change_dir(xtask.parent().context("xtask lies inside the project")?);
    install::put_cache_on_path(&sh)?;

    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["serve", ref options @ ..] => site::serve(&sh, options),
        ["build"] => site::build(&sh),
        ["test", ref flags @ ..] if flags.iter().all(|flag| [FULL, INSTALL].contains(flag)) => {
            if flags.contains(&INSTALL) {
                browsers::install(&sh, flags.contains(&FULL))?;
            }
            checks::test(&sh, flags.contains(&FULL))
        }
        ["bench", ref names @ ..] => {
            browsers::chromium(&sh)?;
            // The xtask of an earlier release, which this runs, would download missing tools unchecked.
            tools::for_the_page(&sh)?;
            tools::wasm_opt(&sh)?;
            bench::run(&sh, names)
        }
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", arguments.join(" ")),
    }
}
