//! A class's files, as the browser hands them over, and how much of them is read.

pub const MAX_PROGRAMS: usize = 1_000;
/// Of any kind, since a student may hand in a whole project.
pub const MAX_FILES: usize = 5_000;
/// Of one file, since a notebook holds its pictures too.
pub const MAX_FILE_BYTES: usize = 20 << 20;
/// Of all programs together, unpacked.
pub const MAX_SOURCE_BYTES: usize = 20 << 20;
/// Of all zips together, which may hold pictures and documents too.
pub const MAX_ZIP_BYTES: usize = 200 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct PickedFile {
    /// Inside the folder that was picked.
    pub path: String,
    /// Only programs and zips are read, and only up to just past their limit.
    pub bytes: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Program,
    Zip,
    Notebook,
    WebPage,
    /// What macOS or Windows has added by itself.
    Litter,
    Other,
}

impl FileKind {
    pub fn of(path: &str) -> Self {
        let path = path.to_ascii_lowercase();
        let name = path.rsplit('/').next().unwrap_or_default();
        if path.split('/').any(|folder| folder == "__macosx")
            || name.starts_with("._")
            || [".ds_store", "thumbs.db", "desktop.ini"].contains(&name)
        {
            return Self::Litter;
        }
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        // A second copy may be called `war.py (1)` or `war.py-1`.
        match ending.split([' ', '(', '-']).next().unwrap_or_default() {
            "py" | "py3" | "pyw" | "txt" | "" => Self::Program,
            "zip" => Self::Zip,
            "ipynb" => Self::Notebook,
            "html" | "htm" => Self::WebPage,
            _ => Self::Other,
        }
    }
}
