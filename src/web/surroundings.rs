//! What the page learns from the browser when it starts, and the settings that it leaves there.

use web_sys::Storage;

use super::dom::{self, Result};
use super::{address, frame};
use crate::app::Surroundings;

const SETTINGS: &str = "kibitz";

pub fn read() -> Result<Surroundings> {
    let languages = dom::window().navigator().languages();
    Ok(Surroundings {
        page: address::page(),
        parameters: address::parameters(),
        built_in: dom::root().get_attribute("data-link").unwrap_or_default(),
        saved_settings: storage()
            .and_then(|storage| storage.get_item(SETTINGS).ok()?)
            .unwrap_or_default(),
        browser_languages: languages.iter().filter_map(|tag| tag.as_string()).collect(),
        entropy: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64),
        framed: frame::host().is_some(),
        can_fill_screen: dom::property(&dom::document(), "fullscreenEnabled").is_truthy(),
    })
}

/// Without storage the settings still last as long as the page, and travel in its links.
pub fn save_settings(settings: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(SETTINGS, settings);
    }
}

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}
