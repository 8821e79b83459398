//! What the page learns from the browser when it starts.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement, Performance, Window};

use super::dom::{self, Result};
use super::python;
use super::scorm::{self, CourseSite};
use super::storage::{self, Store};
use crate::app::Environment;

pub fn read(store: &Store, site: Option<&CourseSite>) -> Result<Environment> {
    let languages = dom::window().navigator().languages();
    Ok(Environment {
        address: dom::href(),
        built_in_link: dom::root().get_attribute("data-link").unwrap_or_default(),
        built_in_exercise: dom::root().get_attribute("data-built-in-exercise").unwrap_or_default(),
        saved_settings: storage::settings(),
        kept_in_tab: store.kept_in_tab(),
        kept: store.kept(),
        cannot_keep: store.has_unsaved_text(),
        is_package: scorm::package_id().is_some(),
        site_record: site.map(CourseSite::record),
        browser_languages: languages.iter().filter_map(|tag| tag.as_string()).collect(),
        entropy: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64),
        programs: inert_texts("data-program")?.into_iter().collect(),
        lessons: inert_texts("data-lesson-file")?,
        has_python: python::is_there(),
        is_reload: is_reload(),
        is_framed: dom::parent_window().is_some(),
        is_sandboxed: dom::parent_window().is_some()
            && dom::window().origin() == "null"
            && !dom::href().starts_with("file:"),
        can_fill_screen: dom::can_fill_screen(),
    })
}

/// The texts of the templates that have this attribute, each with the attribute's value.
fn inert_texts(attribute: &str) -> Result<Vec<(String, String)>> {
    let named = |template: Element| {
        let name = template.get_attribute(attribute)?;
        Some((name, template.unchecked_into::<HtmlTemplateElement>().content().text_content()?))
    };
    Ok(dom::find_all(&format!("template[{attribute}]"))?.filter_map(named).collect())
}

/// Also a return by Back from another site. When a host is reloaded its frames count as new, so
/// the host is asked too, which only one on the same site allows.
fn is_reload() -> bool {
    let was_reloaded = |window: &Window| {
        let performance = dom::property(window, "performance");
        if performance.is_undefined() {
            return false;
        }
        let entries = performance.unchecked_into::<Performance>().get_entries_by_type("navigation");
        let kind = dom::property(&entries.get(0), "type");
        kind == "reload" || kind == "back_forward"
    };
    was_reloaded(&dom::window()) || dom::parent_window().as_ref().is_some_and(was_reloaded)
}
