//! Brings back after a reload what the address does not hold: the other screens, the very latest
//! step, the choices in Share, and what the user has changed in a lesson.

use itertools::Itertools;

use super::App;
use super::navigation::Watching;
use crate::setup::{Keyword, LinkReader, Query, flag};
use crate::ui::{Control, Effect, Signal};

const STORAGE_KEY: &str = "kibitz-page";

impl App {
    /// Stores the state of the page. The browser may reload either address, so both are stored with it.
    pub(super) fn keep_for_reload(&mut self, address: &str, earlier: Option<String>) {
        let shown = self.changed_lesson_screen().with("link", self.link());
        self.with_own_screens(|app| {
            app.signal_all(|| Signal::Unloading);
            let kept = shown.then(app.own_screens_to_keep(address, earlier));
            app.effect(Effect::KeepInTab { key: STORAGE_KEY, text: kept.to_string() });
        });
    }

    /// The link of a lesson's screen that the user has changed, and the text that it wants kept.
    /// That text is stored here, because the user's own screen of the same kind already uses its key.
    fn changed_lesson_screen(&mut self) -> Query {
        if self.lesson.is_none() || self.is_on_lessons_path() {
            return Query::new();
        }
        let mut kept = Query::new().with("lesson-screen", self.screen_link());
        self.router.screen(self.router.current_tab()).signal(Signal::Unloading, &mut self.context);
        for effect in std::mem::take(&mut self.context.effects) {
            match effect {
                Effect::KeepInTab { key, text } => {
                    kept = kept.with("lesson-text-key", key).with("lesson-text", text);
                }
                other => self.effect(other),
            }
        }
        kept
    }

    fn own_screens_to_keep(&mut self, address: &str, earlier: Option<String>) -> Query {
        let watching = self.watching.as_ref();
        // Tabs are kept by name, because the reload may bring a new release with other tabs.
        let name = |tab| self.router.name_of(tab);
        let mut kept = Query::new()
            .with_some("address", (!self.has_problems()).then_some(address))
            .with_some("earlier-address", earlier.filter(|_| !self.has_problems()))
            // A host that is reloaded gives its frame the first address again.
            .with_some("first-address", self.is_framed.then_some(&self.first_address))
            .with("table", name(self.router.table_tab()))
            .with_some("came-from", watching.map(|watching| name(watching.came_from)))
            .with_some("table-before", watching.map(|watching| name(watching.table_before)))
            .with_some("own-game", watching.map(|watching| &watching.own_game))
            .with("share-hide", self.share.hide.iter().map(|control| control.keyword()).join(","))
            .with("without-programs", flag(self.share.without_programs))
            .with_some("starter", self.share.starter.as_ref());
        for tab in self.router.visited_tabs() {
            let key = format!("tab-{}", self.router.name_of(tab));
            kept = kept.with(&key, self.router.screen(tab).link());
        }
        kept
    }

    /// Says whether the page is as it was before the reload.
    pub(super) fn restore_after_reload(&mut self, address: &str) -> bool {
        let kept = Query::parse(&self.context.kept_in_tab.remove(STORAGE_KEY).unwrap_or_default());
        let is_same_page = ["address", "earlier-address", "first-address"]
            .iter()
            .any(|key| kept.get(key) == Some(address));
        let Some(link) = kept.get("link").filter(|_| is_same_page) else { return false };
        let names = self.router.tabs().map(|info| info.tab).collect_vec();
        let kept_tab = |key| names.iter().position(|&name| Some(name) == kept.get(key));

        let screens = (0..names.len())
            .filter_map(|tab| Some((tab, kept.get(&format!("tab-{}", names[tab]))?)))
            .collect_vec();
        for &(tab, link) in &screens {
            self.router.screen(tab).open_link(&mut LinkReader::new(link, 0), &mut self.context);
            self.router.show(tab, &self.context);
        }
        self.context.effects.retain(|effect| matches!(effect, Effect::Keep { .. }));
        self.router.show(kept_tab("table").unwrap_or(0), &self.context);
        for &(tab, _) in &screens {
            self.signal(tab, Signal::Left { table_setup: self.router.game(&self.context).setup });
        }
        if let Some((key, text)) = kept.get("lesson-text-key").zip(kept.get("lesson-text")) {
            self.context.kept_in_tab.insert(key.into(), text.into());
        }
        match kept.get("lesson-screen") {
            Some(screen) => self.open_lesson_link_on(link.into(), &Query::parse(screen)),
            None => self.open_first_link(link.into()),
        }

        let own_game = kept.get("own-game").map(Query::parse);
        self.watching = kept_tab("came-from").zip(own_game).map(|(came_from, own_game)| {
            let table_before = kept_tab("table-before").unwrap_or(0);
            Watching {
                came_from,
                table_before,
                own_game,
                watched: self.router.game(&self.context).setup,
            }
        });
        let hidden = kept.get("share-hide").unwrap_or_default().split(',');
        self.share.hide = hidden.filter_map(Control::from_keyword).collect();
        self.share.without_programs = kept.get("without-programs") == Some(flag(true));
        self.share.starter = kept.get("starter").map(Query::parse);
        true
    }
}
