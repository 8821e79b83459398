//! The dialogs of the play screen.

use super::PlayScreen;
use super::draft::Draft;
use super::examples::EXAMPLES;
use super::game::{Parameter, TableGame};
use super::message::PlayDialog;
use crate::i18n::{Language, t};
use crate::setup::Keyword;
use crate::ui::card::Face;
use crate::ui::patch::{Patch, item, list, text};
use crate::ui::{Context, Control, Dialog};

/// What a game draws its own dialogs from.
pub struct SetupForm<'a, G: TableGame> {
    /// As it would be put on the table now.
    pub setup: G::Setup,
    pub draft: &'a Draft<G>,
    pub can_bring_back: bool,
    /// The teacher has not hidden Deal.
    pub may_deal: bool,
    pub language: Language,
}

impl<G: TableGame> SetupForm<'_, G> {
    pub fn text_field(&self, parameter: Parameter<G>) -> Patch {
        self.draft.text_field(parameter, self.language)
    }

    /// The two fields that the deal of every game has.
    pub fn seed_and_names(&self, seed: Parameter<G>, names: Parameter<G>) -> Patch {
        list([item("seed-and-names")
            .part(".seed", self.text_field(seed))
            .part(".names", self.text_field(names))])
    }
}

pub fn view<G: TableGame>(dialog: PlayDialog, screen: &PlayScreen<G>, context: &Context) -> Dialog {
    let language = context.language;
    let setup = screen.draft.result().setup;
    let can_bring_back = screen.unapplied.is_some()
        || screen.replaced_own_deal.as_ref().is_some_and(|own| G::loses_own_deal(own, &setup));
    let may_deal = context.options.shows(Control::Deal);
    let form = SetupForm { setup, draft: &screen.draft, can_bring_back, may_deal, language };
    let (title, contents) = match dialog {
        PlayDialog::Deal => (t!(DealTitle), G::deal_dialog(&form)),
        PlayDialog::Rules => (t!(Rules), G::rules_dialog(&form)),
        PlayDialog::Examples => (t!(Examples), examples(language)),
        PlayDialog::Discards => (t!(Discarded), discards(&G::discards(&screen.table, language))),
    };
    Dialog { name: dialog.keyword(), title, contents }
}

fn examples(language: Language) -> Patch {
    item("examples-dialog").list(EXAMPLES.iter().enumerate().map(|(number, example)| {
        item("example")
            .attr("data-value", number)
            .part("strong", text(language.say(&example.title)))
            .part("span", text(language.say(&example.note)))
    }))
}

fn discards(faces: &[Face]) -> Patch {
    let pairs = faces.chunks(2).map(|pair| item("pair").list(pair.iter().map(Face::picture)));
    item("discards-dialog").list(pairs)
}
