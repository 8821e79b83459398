//! The tool cache, and the two routes by which a tool is installed. Each is a package manager that
//! checks what it downloads.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

pub enum Route<'a> {
    /// Packages that are already built. Each tool has an environment to itself, so that their
    /// versions cannot clash.
    CondaForge { environment: &'a str, packages: &'a [&'a str] },
    /// Rust's own installers, which every user has: `rustup` or `cargo`, with its arguments.
    Rust(&'a [&'a str]),
}

pub const PYTHON_PROGRAMS: &str = if cfg!(windows) { "python/Scripts" } else { "python/bin" };
const CONDA_ENVIRONMENTS: [&str; 3] = ["rust", "trunk", "binaryen"];
const CONDA_FOLDERS: &[&str] = if cfg!(windows) { &["", "Library/bin", "bin"] } else { &["bin"] };

/// The folder for tools: `KIBITZ_CACHE`, or else `kibitz` in the user's cache folder.
pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("KIBITZ_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("kibitz")));
    Ok(std::path::absolute(cache.context("set KIBITZ_CACHE to a folder for tools")?)?)
}

pub fn put_cache_on_path(sh: &Shell) -> Result<()> {
    let cache = cache()?;
    let inherited = env::var_os("PATH").unwrap_or_default();
    let mut folders = vec![cache.join("bin"), cache.join(PYTHON_PROGRAMS)];
    for environment in CONDA_ENVIRONMENTS {
        let prefix = cache.join("conda").join(environment);
        folders.extend(CONDA_FOLDERS.iter().map(|folder| prefix.join(folder)));
    }
    folders.extend(env::split_paths(&inherited));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}

/// The first of `names` that is on the shell's path, which includes the cache.
pub fn find(sh: &Shell, names: &[&str]) -> Option<PathBuf> {
    let path = sh.var_os("PATH")?;
    names.iter().find_map(|name| which::which_in(name, Some(&path), sh.current_dir()).ok())
}

/// The value of an environment variable, unless it is empty.
pub fn chosen(sh: &Shell, variable: &str) -> Option<String> {
    sh.var(variable).ok().filter(|value| !value.is_empty())
}

/// Tries the routes in turn until the tool is `present`. If none works, the error gives the `advice`.
pub fn ensure(
    sh: &Shell,
    tool: &str,
    present: impl Fn() -> bool,
    routes: &[Route],
    advice: &str,
) -> Result<()> {
    let mut routes = routes.iter();
    while !present() {
        let Some(route) = routes.next() else {
            bail!("could not install {tool}.\n{advice}\nThen run this command again.");
        };
        if let Err(error) = route.install(sh, tool) {
            eprintln!("    That did not work: {error}");
        }
    }
    Ok(())
}

impl Route<'_> {
    fn install(&self, sh: &Shell, tool: &str) -> Result<()> {
        let cache = cache()?;
        let command = match *self {
            Self::CondaForge { environment, packages } => {
                eprintln!("==> Installing {tool} from conda-forge");
                // An installation for the shell names its program in a variable.
                let named = ["MAMBA_EXE", "CONDA_EXE"].iter().find_map(|name| chosen(sh, name));
                let conda = find(sh, &["micromamba", "mamba", "conda"]).or(named.map(Into::into));
                let conda = conda.context("there is no micromamba, mamba or conda")?;
                let prefix = cache.join("conda").join(environment);
                // What an interrupted installation has left would stop this one.
                sh.remove_path(&prefix)?;
                cmd!(sh, "{conda} create -qy -p {prefix} --override-channels -c conda-forge")
                    .args(packages)
            }
            Self::Rust(words) => {
                eprintln!("==> Installing {tool} with {}, which can take minutes", words[0]);
                let command = sh.cmd(words[0]).args(&words[1..]);
                command.env("CARGO_INSTALL_ROOT", cache).env("CARGO_PROFILE_DEV_DEBUG", "0")
            }
        };
        Ok(command.quiet().run()?)
    }
}
