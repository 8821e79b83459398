//! Files as the browser hands them over, and how much of each is read.

/// Of a class, with its pictures and documents but without its litter.
pub const MAX_FILES: usize = 50_000;
/// Of one file, since a notebook holds its pictures too.
pub const MAX_FILE_BYTES: usize = 20 << 20;
/// Of all that is read of a class's files together.
pub const MAX_PICKED_BYTES: usize = 500 << 20;
/// Of a zip that lies inside a folder or another zip.
pub const MAX_INNER_ZIP_BYTES: usize = 100 << 20;

/// Folders that a tool has made by itself.
const LITTER_FOLDERS: [&str; 9] = [
    "__macosx",
    "__pycache__",
    ".git",
    ".idea",
    ".ipynb_checkpoints",
    ".venv",
    ".vscode",
    "site-packages",
    "venv",
];

#[derive(Clone, Debug, PartialEq)]
pub struct PickedFile {
    /// Inside the folder that was picked.
    pub path: String,
    /// Up to just past the limit of its kind, or nothing if the browser could not read it. Of a
    /// class's other files it has only the end, which tells one version from another.
    pub bytes: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Program,
    /// It may hold a program, or any other words.
    Text,
    Zip,
    Notebook,
    WebPage,
    /// What the system or a tool has added by itself.
    Litter,
    Other,
}

impl FileKind {
    pub fn of(path: &str) -> Self {
        let path = path.to_ascii_lowercase();
        let name = path.rsplit('/').next().unwrap_or_default();
        if path.split('/').any(|folder| LITTER_FOLDERS.contains(&folder))
            || name.starts_with('.')
            || ["thumbs.db", "desktop.ini"].contains(&name)
        {
            return Self::Litter;
        }
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        // A second copy may be called `war.py (1)` or `war.py-1`.
        match ending.split([' ', '(', '-']).next().unwrap_or_default() {
            "py" | "py3" | "pyw" => Self::Program,
            "txt" | "" => Self::Text,
            "zip" => Self::Zip,
            "ipynb" => Self::Notebook,
            "html" | "htm" => Self::WebPage,
            _ => Self::Other,
        }
    }

    /// For a file among a class's. Even in UTF-16 a program is far smaller than this.
    pub fn max_bytes(self) -> usize {
        match self {
            Self::Program | Self::Text => 1 << 20,
            Self::Notebook | Self::WebPage => MAX_FILE_BYTES,
            Self::Zip => MAX_INNER_ZIP_BYTES,
            Self::Litter | Self::Other => 0,
        }
    }
}
