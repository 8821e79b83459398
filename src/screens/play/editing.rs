//! How the dialogs change the game: the rules at once, and the deal when it is put on the table.

use super::PlayScreen;
use super::draft::Draft;
use super::game::{Parameter, TableGame};
use super::message::PlayDialog;
use crate::ui::{Context, Control};

impl<G: TableGame> PlayScreen<G> {
    /// If the teacher has hidden Deal, its dialog does not open from the rules either.
    pub(super) fn open_dialog(&mut self, dialog: PlayDialog, context: &Context) {
        if dialog != PlayDialog::Deal || context.options.shows(Control::Deal) {
            self.playback = None;
            self.dialog = Some(dialog);
            let setup = &self.table.setup;
            let unapplied =
                self.unapplied.take_if(|(_, game)| dialog == PlayDialog::Deal && game == setup);
            self.draft = unapplied.map_or_else(|| Draft::new(setup.clone()), |(draft, _)| draft);
        }
    }

    /// The game stays as it is, but what was typed for a deal is kept for the next time.
    pub(super) fn close_dialog(&mut self) {
        if self.dialog.take() == Some(PlayDialog::Deal) && self.is_edited() {
            let draft = std::mem::replace(&mut self.draft, Draft::new(self.table.setup.clone()));
            self.unapplied = Some((draft, self.table.setup.clone()));
        }
    }

    /// A field that loses the focus because its dialog has closed changes nothing.
    pub(super) fn edit(&mut self, field: Parameter<G>, text: String, context: &mut Context) {
        if self.dialog.is_some() {
            self.draft.set_text(field, text, true);
            self.apply_rules(context);
        }
    }

    pub(super) fn act_on_form(&mut self, action: G::FormAction, context: &mut Context) {
        let setup = G::apply_form_action(action, &self.draft.result().setup, context);
        self.draft.rebase(setup);
        self.apply_rules(context);
    }

    pub(super) fn bring_back(&mut self) {
        if let Some((draft, _)) = self.unapplied.take() {
            self.draft = draft;
        } else if let Some(setup) = &self.replaced_own_deal {
            self.draft = Draft::new(setup.clone());
        }
    }

    pub(super) fn apply_draft(&mut self, context: &mut Context) {
        self.draft.finish_typing();
        let result = self.draft.result();
        if self.dialog.is_some() && result.problems.is_empty() {
            self.change_setup(result.setup, context);
            self.dialog = None;
        }
    }

    pub(super) fn close_unless_edited(&mut self) {
        if !self.is_edited() {
            self.dialog = None;
        }
    }

    fn is_edited(&self) -> bool {
        let result = self.draft.result();
        !result.problems.is_empty() || result.setup != self.table.setup
    }

    fn apply_rules(&mut self, context: &mut Context) {
        if self.dialog == Some(PlayDialog::Rules) {
            let setup = self.draft.result().setup;
            self.draft.rebase(setup.clone());
            self.change_setup(setup, context);
        }
    }
}
