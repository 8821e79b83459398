//! Reads what is picked or dropped: one file, or a class's files, folders and zips.

use gloo_file::File;
use gloo_file::futures::{read_as_bytes, read_as_text};
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, FileList};

use super::dom;
use super::editor::EDITOR;
use super::sender::Sender;
use crate::app::Message;
use crate::checker::output::MAX_BYTES;
use crate::ui::Input;
use crate::ui::files::{FileKind, MAX_FILE_BYTES, MAX_FILES, MAX_PICKED_BYTES, PickedFile};

const PROGRAM_PICKER: &str = "program";
/// So much is read of a picture or a document.
const END_BYTES: u64 = 2048;
/// More than is checked, also in UTF-16 with Windows line ends.
const READ_BYTES: u64 = 5 * MAX_BYTES as u64;

#[wasm_bindgen]
extern "C" {
    type DroppedItem;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(item: &DroppedItem) -> Option<Entry>;

    type Entry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_folder(entry: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn path(entry: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(entry: &Entry, done: &Function, failed: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn reader(entry: &Entry) -> FolderReader;

    type FolderReader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_some(reader: &FolderReader, done: &Function, failed: &Function);
}

/// A path, with no file if the browser could not get at it.
type Found = (String, Option<web_sys::File>);

pub fn read_dropped(data: &DataTransfer, sender: &Sender) {
    // The items are gone once the event is over.
    let entries: Vec<Entry> = if takes_many() {
        let items = Array::from(&dom::property(data, "items"));
        items.iter().filter_map(|item| item.unchecked_into::<DroppedItem>().entry()).collect()
    } else {
        Vec::new()
    };
    if takes_many() && entries.iter().any(Entry::is_folder) {
        sender.spawn(async { read_all(walk(entries).await).await });
    } else if let Some(files) = data.files() {
        read(&files, PROGRAM_PICKER, sender);
    }
}

pub fn read(files: &FileList, picker: &str, sender: &Sender) {
    let Some(first) = files.get(0) else { return };
    let in_folder = |file: &web_sys::File| {
        let path = dom::property(file, "webkitRelativePath").as_string()?;
        Some(path.split_once('/')?.1.to_string())
    };
    if takes_many()
        && [PROGRAM_PICKER, "folder", "exercise"].contains(&picker)
        && (files.length() > 1
            || in_folder(&first).is_some()
            || FileKind::of(&first.name()) == FileKind::Zip)
    {
        let all = (0..files.length()).filter_map(|place| files.get(place));
        let found = all.map(|file| (in_folder(&file).unwrap_or_else(|| file.name()), Some(file)));
        return sender.spawn(read_all(found.collect()));
    }
    if dom::find(&dom::root(), EDITOR).is_err() {
        let (picker, path) = (picker.to_owned(), first.name());
        // One byte past the limit is enough to refuse the file.
        let reading = read_as_bytes(&File::from(first).slice(0, MAX_FILE_BYTES as u64 + 1));
        return sender.spawn(async {
            let file = PickedFile { path, bytes: reading.await.ok() }.into();
            Some(Message::Input(Input::File { picker, file }))
        });
    }
    // The output checker's field takes a text.
    let reading = read_as_text(&File::from(first).slice(0, READ_BYTES));
    sender.spawn(async {
        Some(Message::Input(reading.await.map_or(Input::UnreadableFile, Input::Pasted)))
    });
}

fn takes_many() -> bool {
    cfg!(feature = "python") && dom::find(&dom::root(), "[type=file][multiple]").is_ok()
}

/// Stops once there are more files than a report takes.
async fn walk(mut entries: Vec<Entry>) -> Vec<Found> {
    let root = if let [folder] = &entries[..] { folder.path() } else { String::new() };
    let mut found = Vec::new();
    while let Some(entry) = entries.pop().filter(|_| found.len() <= MAX_FILES) {
        let path = entry.path();
        let path = path.strip_prefix(&root).unwrap_or(&path).trim_start_matches('/').to_string();
        let file = if FileKind::of(&path) == FileKind::Litter {
            continue;
        } else if !entry.is_folder() {
            answer(|done, failed| entry.file(&done, &failed)).await
        } else if let Some(children) = children(&entry).await {
            entries.extend(children);
            continue;
        } else {
            None
        };
        found.push((path, file.map(JsCast::unchecked_into)));
    }
    found
}

async fn children(folder: &Entry) -> Option<Vec<Entry>> {
    let reader = folder.reader();
    let mut all = Vec::new();
    loop {
        let some = Array::from(&answer(|done, failed| reader.read_some(&done, &failed)).await?);
        if some.length() == 0 {
            return Some(all);
        }
        all.extend(some.iter().map(JsCast::unchecked_into));
    }
}

async fn answer(mut ask: impl FnMut(Function, Function)) -> Option<JsValue> {
    JsFuture::from(Promise::new(&mut ask)).await.ok()
}

async fn read_all(mut found: Vec<Found>) -> Option<Message> {
    found.retain(|(path, _)| FileKind::of(path) != FileKind::Litter);
    // One byte past a limit is enough for the report to refuse.
    let mut room = if found.len() <= MAX_FILES { MAX_PICKED_BYTES as u64 + 1 } else { 0 };
    let mut files = Vec::new();
    for (path, file) in found {
        let mut bytes = None;
        if let Some(file) = file.map(File::from).filter(|_| room > 0) {
            let (start, length) = match FileKind::of(&path) {
                FileKind::Zip if !path.contains('/') => (0, room),
                FileKind::Other => (file.size().saturating_sub(END_BYTES), END_BYTES),
                kind => (0, kind.max_bytes() as u64 + 1),
            };
            bytes = read_as_bytes(&file.slice(start, start + length.min(room))).await.ok();
            room -= bytes.as_ref().map_or(0, Vec::len) as u64;
        }
        files.push(PickedFile { path, bytes });
    }
    Some(Message::Input(Input::Files(files.into())))
}
