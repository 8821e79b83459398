//! Finds the browsers that the tests and the benchmarks drive. They are system packages, so they are
//! installed only when the user asks for that.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::install::{chosen, find};

/// WebKitGTK's driver, and the screen and bus that it lacks on a server, each with its package.
/// Only Linux has them, and elsewhere the test skips itself.
const WEBKIT: [(&str, &str); 4] = [
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xvfb-run", "xvfb"),
    ("xauth", "xauth"),
    ("dbus-run-session", "dbus-x11"),
];

pub fn chromium(sh: &Shell) -> Result<()> {
    require(sh, false)
}

/// Leaves the browsers' paths in their variables. Only the `full` tests need more than Chromium.
pub fn require(sh: &Shell, full: bool) -> Result<()> {
    let packages = missing_packages(sh, full)?.join(" ");
    let full = if full { " --full" } else { "" };
    ensure!(
        packages.is_empty(),
        "the browser tests need what is in these Debian packages: {packages}\n\
         To install them with apt, run: cargo xtask test{full} --install-browsers\n\
         Without apt, install the browsers yourself. CHROMIUM and FIREFOX can name their programs."
    );
    Ok(())
}

pub fn install(sh: &Shell, full: bool) -> Result<()> {
    let packages = missing_packages(sh, full)?;
    if packages.is_empty() || find(sh, &["apt-get"]).is_none() {
        return Ok(());
    }
    let sudo = (cmd!(sh, "id -u").read()? != "0").then_some("sudo");
    let apt = || cmd!(sh, "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    apt().arg("update").run()?;
    Ok(apt().args(["install", "--no-install-recommends"]).args(packages).ignore_stdout().run()?)
}

fn missing_packages(sh: &Shell, full: bool) -> Result<Vec<&'static str>> {
    let mut missing = Vec::new();
    for browser in [CHROMIUM].into_iter().chain(full.then_some(FIREFOX)) {
        match browser.named(sh)?.or_else(|| browser.find(sh)) {
            Some(path) => sh.set_var(browser.variable, path),
            None => missing.push(browser.package),
        }
    }
    if full && cfg!(target_os = "linux") {
        let lacking = WEBKIT.iter().filter(|(program, _)| find(sh, &[program]).is_none());
        missing.extend(lacking.map(|(_, package)| package));
    }
    Ok(missing)
}

struct Browser {
    /// Tells the tests where it is.
    variable: &'static str,
    package: &'static str,
    commands: &'static [&'static str],
    /// macOS and Windows keep browsers off the path, at these places in a folder of applications.
    places: &'static [&'static str],
}

const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    package: "chromium",
    commands: &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: &[
        "Google Chrome.app/Contents/MacOS/Google Chrome",
        "Chromium.app/Contents/MacOS/Chromium",
        "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        "Google/Chrome/Application/chrome.exe",
        "Chromium/Application/chrome.exe",
        "Microsoft/Edge/Application/msedge.exe",
    ],
};

const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    package: "firefox-esr",
    commands: &["firefox-esr", "firefox"],
    places: &["Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"],
};

impl Browser {
    /// The program that the user has named in the variable.
    fn named(&self, sh: &Shell) -> Result<Option<PathBuf>> {
        let Some(name) = chosen(sh, self.variable) else { return Ok(None) };
        let wrong = format!("{} names `{name}`, which is no program", self.variable);
        find(sh, &[&name]).context(wrong).map(Some)
    }

    fn find(&self, sh: &Shell) -> Option<PathBuf> {
        let folder = |variable| chosen(sh, variable).map(PathBuf::from);
        let macos =
            [folder("HOME").map(|home| home.join("Applications")), Some("/Applications".into())];
        let windows = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].map(folder);
        let folders: Vec<PathBuf> = macos.into_iter().chain(windows).flatten().collect();
        let mut files = self
            .places
            .iter()
            .flat_map(|place| folders.iter().map(move |folder| folder.join(place)));
        find(sh, self.commands).or_else(|| files.find(|file| file.is_file()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn browsers_are_found_where_macos_and_windows_keep_them() -> Result<()> {
        for (browser, variable, place) in [
            (&CHROMIUM, "HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
            (&FIREFOX, "HOME", "Applications/Firefox.app/Contents/MacOS/firefox"),
            (&FIREFOX, "ProgramFiles", "Mozilla Firefox/firefox.exe"),
            (&CHROMIUM, "LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"),
            (&CHROMIUM, "ProgramFiles(x86)", "Microsoft/Edge/Application/msedge.exe"),
        ] {
            // A real Mac's own browsers would be found first.
            if variable != "HOME" && cfg!(target_os = "macos") {
                continue;
            }
            let sh = Shell::new()?;
            let folder = sh.create_temp_dir()?;
            for name in ["PATH", "HOME", "ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"] {
                sh.set_var(name, folder.path().join(name));
            }
            let program = folder.path().join(variable).join(place);
            sh.write_file(&program, "")?;
            assert_eq!(browser.find(&sh), Some(program));
        }
        Ok(())
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_missing_browser_gives_the_command_that_installs_it() -> Result<()> {
        let sh = Shell::new()?;
        for name in ["PATH", "HOME", "CHROMIUM", "FIREFOX"] {
            sh.set_var(name, "");
        }
        let error = require(&sh, true).unwrap_err().to_string();
        assert!(error.contains("chromium firefox-esr webkit2gtk-driver"), "{error}");
        assert!(error.contains("cargo xtask test --full --install-browsers"), "{error}");
        Ok(())
    }

    #[test]
    fn a_variable_that_names_no_browser_is_an_error() -> Result<()> {
        let sh = Shell::new()?;
        sh.set_var("CHROMIUM", "no/such/chrome");
        assert!(chromium(&sh).unwrap_err().to_string().starts_with("CHROMIUM names"));
        Ok(())
    }
}
