//! What the page learns from the browser when it starts, and the settings that it leaves there.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement, Storage};

use super::dom::{self, Result};
use super::{address, frame};
use crate::app::keyword::Keyword;
use crate::app::{Program, Surroundings};

const SETTINGS: &str = "kibitz";
const OUTPUT: &str = "kibitz-output";

pub fn read() -> Result<Surroundings> {
    let languages = dom::window().navigator().languages();
    Ok(Surroundings {
        page: address::page(),
        parameters: address::parameters(),
        built_in: dom::root().get_attribute("data-link").unwrap_or_default(),
        saved_settings: storage()
            .and_then(|storage| storage.get_item(SETTINGS).ok()?)
            .unwrap_or_default(),
        kept_output: tab_storage().and_then(|tab| tab.get_item(OUTPUT).ok()?).unwrap_or_default(),
        browser_languages: languages.iter().filter_map(|tag| tag.as_string()).collect(),
        entropy: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64),
        programs: dom::find_all("template[data-program]")?.filter_map(program).collect(),
        framed: frame::host().is_some(),
        can_fill_screen: dom::property(&dom::document(), "fullscreenEnabled").is_truthy(),
    })
}

fn program(template: Element) -> Option<(Program, String)> {
    let program = Program::from_keyword(&template.get_attribute("data-program")?)?;
    Some((program, template.unchecked_into::<HtmlTemplateElement>().content().text_content()?))
}

/// Without storage the settings still last as long as the page, and travel in its links.
pub fn save_settings(settings: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(SETTINGS, settings);
    }
}

/// Keeps the check view's text over a reload, for as long as the tab is open.
pub fn keep_output(text: &str) {
    if let Some(storage) = tab_storage() {
        _ = storage.remove_item(OUTPUT);
        if !text.is_empty() {
            _ = storage.set_item(OUTPUT, text);
        }
    }
}

/// None in a frame, since all frames of a page would share it.
fn tab_storage() -> Option<Storage> {
    dom::window().session_storage().ok()?.filter(|_| frame::host().is_none())
}

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}
