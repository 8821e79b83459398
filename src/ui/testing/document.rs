//! A document without a browser: the real markup with a patch applied, for tests to read.

use std::cell::RefCell;
use std::collections::HashMap;

use dom_query::{Matcher, NodeRef};
use itertools::Itertools;

use crate::i18n::{Language, Phrase};
use crate::ui::Assets;
use crate::ui::patch::{Attribute, Changes, Patch};

/// These only tie the markup to its styles and labels, and may change without anyone seeing it.
const UNSEEN_ATTRIBUTES: [&str; 7] =
    ["class", "id", "for", "data-text", "data-label", "aria-labelledby", "aria-describedby"];
const OUTLINE_WIDTH: usize = 180;

thread_local! {
    /// The page with each set of templates, since copying it is much quicker than parsing it.
    static PARSED: RefCell<HashMap<String, dom_query::Document>> = RefCell::default();
}

pub struct Document(dom_query::Document);

impl Document {
    pub fn render(assets: &[Assets], patch: Patch, language: Language) -> Self {
        let templates: String = assets.iter().flat_map(|assets| assets.markup).copied().collect();
        let parse = |templates: &String| {
            include_str!("../../../index.html").replace("</body>", templates).into()
        };
        let document =
            Self(PARSED.with_borrow_mut(|parsed| {
                parsed.entry(templates).or_insert_with_key(parse).clone()
            }));
        document.apply(document.0.html_root(), patch.changes());
        document.translate(language);
        document
    }

    /// All that is not hidden, as indented text.
    pub fn outline(&self) -> String {
        outline(self.0.html_root()).join("\n")
    }

    /// The outlines of the elements that match.
    pub fn outline_of(&self, selector: &str) -> String {
        self.all(selector).into_iter().flat_map(outline).join("\n")
    }

    pub fn all(&self, selector: &str) -> Vec<NodeRef<'_>> {
        let mut nodes = self.0.select(selector).nodes().to_vec();
        nodes.retain(|node| !is_hidden(*node) && !node.ancestors_it(None).any(is_hidden));
        nodes
    }

    /// The text of each element that matches and is not hidden.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|node| node.text().trim().into()).collect()
    }

    /// The text of the one element that matches and is not hidden.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let texts = self.texts(selector);
        assert_eq!(texts.len(), 1, "elements that match `{selector}`");
        texts.concat()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    /// The values of an attribute in the elements that match, with spaces between.
    pub fn values(&self, selector: &str, attribute: &str) -> String {
        self.all(selector).iter().filter_map(|node| node.attr(attribute)).join(" ")
    }

    /// The cards of each hand or pile.
    pub fn piles(&self) -> Vec<String> {
        let cards = |pile: &NodeRef| {
            pile.descendants_it().filter_map(|card| card.attr("data-card")).join(" ")
        };
        self.all("[data-hand], [data-pile]").iter().map(cards).collect()
    }

    fn apply(&self, node: NodeRef, patch: Changes) {
        let patch = patch.uncached();
        if let Some(text) = &patch.text {
            node.set_text(&**text);
        }
        for item in patch.items.into_iter().flatten().map(Patch::changes) {
            let child = self.copy_of_template(item.template);
            node.append_child(&child);
            self.apply(child, item);
        }
        for (selector, part) in patch.parts {
            let matcher = Matcher::new(selector).unwrap();
            let found = node.descendants_it().find(|inner| inner.is_match(&matcher));
            self.apply(
                found.unwrap_or_else(|| panic!("the markup lacks `{selector}`")),
                part.changes(),
            );
        }
        for (attribute, value) in &patch.attributes {
            let name = match attribute {
                Attribute::Html(name) | Attribute::CssVariable(name) => name,
                Attribute::Value => "value",
                Attribute::Checked => "checked",
                Attribute::Modal => "open",
            };
            node.set_attr(name, value);
        }
    }

    fn copy_of_template(&self, name: &str) -> NodeRef<'_> {
        let id = format!("template-{name}");
        let is_wanted = |node: &NodeRef| node.id_attr().is_some_and(|own| *own == id);
        let template = self.0.body().unwrap().children_it(false).find(is_wanted);
        let template = template.unwrap_or_else(|| panic!("no template `{name}`"));
        let contents = template.element_ref().unwrap().template_contents.unwrap();
        self.copy(self.0.tree.get_unchecked(&contents).first_element_child().unwrap())
    }

    fn copy(&self, node: NodeRef) -> NodeRef<'_> {
        let data = node.query(|node| node.data.clone()).unwrap();
        let copy = self.0.tree.get_unchecked(&self.0.tree.create_node(data));
        for child in node.children() {
            copy.append_child(&self.copy(child));
        }
        copy
    }

    fn translate(&self, language: Language) {
        for node in self.0.select("[data-text], [data-label]").nodes() {
            let text = |attribute| Some(language.say(Phrase::by_id(&*node.attr(attribute)?)));
            if let Some(text) = text("data-text") {
                node.set_text(text);
            }
            if let Some(label) = text("data-label") {
                node.set_attr("aria-label", &label);
            }
        }
    }
}

fn is_hidden(node: NodeRef) -> bool {
    node.has_attr("hidden") || (node.has_name("dialog") && !node.has_attr("open"))
}

/// The lines for a node. An element that only groups others gets none of its own.
fn outline(node: NodeRef) -> Vec<String> {
    let Some(tag) = node.node_name() else {
        let text = node.text();
        let is_text = node.is_text() && !text.trim().is_empty();
        return if is_text { vec![format!("{:?}", &*text)] } else { Vec::new() };
    };
    let is_icon = node.has_name("svg") && node.has_attr("aria-hidden");
    if is_hidden(node) || is_icon || ["template", "link", "meta"].contains(&&*tag) {
        return Vec::new();
    }
    // A refused field shows what was typed, which a fresh document knows nothing of.
    let is_seen = |name: &str| {
        !(UNSEEN_ATTRIBUTES.contains(&name) || name == "value" && node.has_attr("aria-invalid"))
    };
    let mut attributes: Vec<String> = (node.attrs().iter())
        .filter(|attribute| is_seen(&attribute.name.local))
        .map(|attribute| format!(" {}={:?}", attribute.name.local, &*attribute.value))
        .collect();
    attributes.sort();
    let inner: Vec<String> = node.children().into_iter().flat_map(outline).collect();
    if attributes.is_empty() && ["div", "span"].contains(&&*tag) {
        return inner;
    }
    let opening = format!("<{tag}{}>", attributes.concat());
    let one_line = format!("{opening}{}</>", inner.join(" "));
    if one_line.len() <= OUTLINE_WIDTH {
        return vec![one_line];
    }
    [opening].into_iter().chain(inner.iter().map(|line| format!("  {line}"))).collect()
}
