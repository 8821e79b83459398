//! Taking the page elsewhere: links, snippets, copies and downloads.

use super::checker::HANDS_WITH_TIE;
use super::keyword::Keyword;
use super::link::{Control, Key, Link, TABS, View};
use super::python::Listing;
use super::words::Text;
use super::{Effect, Model};

/// The choices in the Share dialog.
#[derive(Default)]
pub struct Share {
    pub hide: Vec<Control>,
    pub without_programs: bool,
}

impl Model {
    fn shared(&self, embed: bool) -> Link {
        let mut link = self.link();
        link.options.hide.clone_from(&self.share.hide);
        link.options.embed = embed;
        link
    }

    pub fn address(&self, link: &Link) -> String {
        format!("{}#{}", self.around.page, link.fragment())
    }

    pub fn shared_address(&self) -> String {
        self.address(&self.shared(false))
    }

    /// Where an embed leads to. What it hides stays hidden.
    pub fn full_page_address(&self) -> String {
        let mut link = self.link();
        link.options.embed = false;
        self.address(&link)
    }

    /// A frame, and a plain link for editors that drop frames.
    pub fn snippet(&self) -> String {
        let title = escaped(&self.title());
        let [frame, page] = [true, false].map(|embed| escaped(&self.address(&self.shared(embed))));
        let height = if matches!(self.options.view, View::Deck | View::Lab) { 720 } else { 520 };
        format!(
            "<iframe src=\"{frame}\" title=\"{title}\" width=\"800\" height=\"{height}\" \
             style=\"max-width: 100%; border: 0\" allow=\"fullscreen; clipboard-write\"></iframe>\n\
             <p><a href=\"{page}\">{title}</a></p>"
        )
    }

    /// The tab that is open: its keyword and its title.
    pub fn tab(&self) -> (&'static str, Text) {
        let open = if self.is_playing_view() {
            self.table.setup.game.keyword()
        } else {
            self.options.view.keyword()
        };
        TABS.into_iter().find(|(tab, _)| *tab == open).unwrap_or(TABS[0])
    }

    pub fn title(&self) -> String {
        format!("{} · Kibitz", self.language().text(self.tab().1))
    }

    pub(super) fn copy(&mut self, what: &str) {
        self.refresh_panels();
        self.effects.push(Effect::Copy(match what {
            "link" => self.shared_address(),
            "snippet" => self.snippet(),
            "deal" => self.field(Key::Hands) + "\n",
            "tie" => HANDS_WITH_TIE.into(),
            "transcript" => self.bench.transcript(),
            "program" => self.listing().map(|listing| listing.text).unwrap_or_default(),
            _ => self.printout.text(),
        }));
    }

    pub(super) fn download(&mut self, what: &str) {
        self.effects.push(match self.listing().filter(|_| what == "program") {
            Some(Listing { program, text, .. }) => {
                Effect::DownloadText { name: format!("{}.py", program.keyword()), text }
            }
            None if what == "csv" => {
                Effect::DownloadText { name: "kibitz-lab.csv".into(), text: self.lab.csv() }
            }
            None => Effect::DownloadPage {
                link: self.shared(false).fragment(),
                with_programs: !self.share.without_programs,
            },
        });
        // A sandbox drops a download without a word.
        if self.around.framed {
            self.notice = Some(Text::DownloadInFrame.into());
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}
