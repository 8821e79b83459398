//! Why an `import` has found no module.

use super::names_in;
use crate::i18n::{Phrase, t};

/// Modules that open a window or play sound. Each text is a list of names.
const NEED_A_WINDOW: &str = "turtle turtledemo tkinter _tkinter idlelib winsound pygame pgzrun \
    pyglet arcade kivy wx PyQt5 PyQt6 PySide6 customtkinter easygui risar";
/// The parts of Python's own library that a browser cannot run, or that the build leaves out.
const LEFT_OUT: &str = "multiprocessing _multiprocessing xmlrpc wsgiref dbm http socketserver ftplib \
    imaplib poplib smtplib mailbox webbrowser tarfile plistlib pickletools optparse logging curses \
    _curses msvcrt winreg termios tty pty fcntl pwd grp resource readline ssl _ssl sqlite3 _sqlite3 \
    lzma _lzma venv ensurepip test pydoc_data";
const PACKAGES: &str = "numpy pandas matplotlib scipy sympy sklearn seaborn requests PIL cv2 colorama \
    termcolor rich tabulate tqdm pytest IPython pyfiglet emoji keyboard flask";

pub fn advice(module: &str, line: &str, source: &str) -> Phrase {
    let package = module.split('.').next().unwrap_or_default();
    let is_in = |names: &str| names.split(' ').any(|name| name == package);
    if is_in(NEED_A_WINDOW) {
        t!(ExplainWindowModule, name = module)
    } else if is_in(LEFT_OUT) {
        t!(ExplainLeftOutModule, name = module)
    } else if is_in(PACKAGES) {
        t!(ExplainPackage, name = package)
    } else if let Some(name) = imported_names(line).find(|name| defines(source, name)) {
        t!(ExplainPastedImport, name = name)
    } else if let Some(name) = prefixed_names(module, source).find(|name| defines(source, name)) {
        t!(ExplainPastedPrefix, name = name, module = module)
    } else {
        t!(ExplainModule, name = module)
    }
}

/// The names after `from … import`.
fn imported_names(line: &str) -> impl Iterator<Item = &str> {
    let code = line.split('#').next().unwrap_or_default().trim_start();
    names_in(code.split_once(" import ").map_or("", |(_, names)| names))
}

/// The names that the program writes after `module.`.
fn prefixed_names<'a>(module: &str, source: &'a str) -> impl Iterator<Item = &'a str> {
    let after = source.split(&format!("{module}.")).skip(1).collect::<Vec<_>>();
    after.into_iter().filter_map(|rest| names_in(rest).next())
}

fn defines(source: &str, name: &str) -> bool {
    source.lines().any(|line| match line.strip_prefix("class ").or(line.strip_prefix("def ")) {
        Some(rest) => names_in(rest).next() == Some(name),
        None => line.strip_prefix(name).is_some_and(|rest| rest.trim_start().starts_with('=')),
    })
}
