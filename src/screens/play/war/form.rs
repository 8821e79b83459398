//! The dialogs for War's deal and rules.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::WarGame;
use crate::games::war::{Hands, Pack, Pickup, Rules, War};
use crate::i18n::Phrase;
use crate::listings::literal;
use crate::screens::play::dialogs::SetupForm;
use crate::screens::play::draft::Draft;
use crate::screens::play::examples::EXAMPLES;
use crate::setup::{Keyword, Query, Setup, WarParameter, WarSetup};
use crate::ui::fields::war_rules;
use crate::ui::patch::{Patch, item, patch, shown};
use crate::ui::{Context, Control, Effect, Input};

pub enum WarAction {
    UsePreset(Preset),
    /// Gives up the user's own hands.
    DealFromSeed,
    CopyDeal,
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Classroom,
    Ordinary,
}

impl Preset {
    /// Where the teacher has hidden Deal, the cards stay as they are.
    fn applied_to(self, setup: &WarSetup, may_deal: bool) -> WarSetup {
        let (pack, rules) = match self {
            Self::Classroom => (Pack::CLASSROOM, Rules::CLASSROOM),
            Self::Ordinary => (Pack::STANDARD, Rules::ORDINARY),
        };
        let mut setup = setup.clone();
        setup.rules = rules;
        if may_deal && pack != setup.pack {
            setup.pack = pack;
            deal_unless_own_hands(&mut setup);
        }
        setup
    }
}

impl WarAction {
    pub fn parse(input: &Input) -> Option<Self> {
        let Input::Press { action, value } = input else { return None };
        match (action.as_str(), value.as_str()) {
            ("preset", preset) => Preset::from_keyword(preset).map(Self::UsePreset),
            ("deal-from-seed", _) => Some(Self::DealFromSeed),
            ("copy", "deal") => Some(Self::CopyDeal),
            _ => None,
        }
    }

    pub fn apply(self, setup: &WarSetup, context: &mut Context) -> WarSetup {
        match self {
            Self::UsePreset(preset) => {
                preset.applied_to(setup, context.options.shows(Control::Deal))
            }
            Self::DealFromSeed => setup.dealt_from(setup.seed),
            Self::CopyDeal => {
                context.effect(Effect::Copy(literal::deal(&dealt_hands(setup)) + "\n"));
                setup.clone()
            }
        }
    }
}

/// Hands that someone has typed, as opposed to those of an example, which can be had again.
pub fn has_own_hands(setup: &WarSetup) -> bool {
    let hands = setup.get(WarParameter::Hands);
    let is_example =
        EXAMPLES.iter().any(|example| Query::parse(example.link).get("hands") == Some(&hands));
    setup.hands.is_some() && !is_example
}

fn deal_unless_own_hands(setup: &mut WarSetup) {
    if !has_own_hands(setup) {
        *setup = setup.dealt_from(setup.seed);
    }
}

fn dealt_hands(setup: &WarSetup) -> Hands {
    // The rules do not change a deal, and under these the engine does not play it through first.
    let rules = Rules { pickup: Pickup::Shuffle, ..setup.rules };
    setup.hands.clone().unwrap_or_else(|| War::deal(setup.pack, rules, setup.seed).values())
}

pub fn field_text(setup: &WarSetup, parameter: WarParameter) -> String {
    match parameter {
        WarParameter::Hands => {
            let hands = literal::hand_variables(&setup.names).into_iter().zip(dealt_hands(setup));
            let cards =
                |hand: Vec<u8>| hand.into_iter().map(|value| setup.typed_card(value)).join(", ");
            hands.map(|(variable, hand)| format!("{variable} = [{}]", cards(hand))).join("\n")
        }
        WarParameter::Seed if !setup.is_written(parameter) => String::new(),
        WarParameter::Names => setup.names.join(", "),
        _ => setup.get(parameter),
    }
}

pub fn edit(
    setup: &mut WarSetup,
    parameter: WarParameter,
    text: &str,
    draft: &Draft<WarGame>,
) -> Result<(), Phrase> {
    let has_hands = setup.hands.is_some() || draft.is_typed(WarParameter::Hands);
    if parameter == WarParameter::Seed && has_hands && text.trim().is_empty() {
        setup.seed = 0;
        return Ok(());
    }
    setup.set(parameter, text)?;
    match parameter {
        WarParameter::Seed | WarParameter::Deck => deal_unless_own_hands(setup),
        // Typed hands need no seed, unless play itself shuffles.
        WarParameter::Hands if !setup.rules.has_chance() && !draft.is_typed(WarParameter::Seed) => {
            setup.seed = 0;
        }
        _ => {}
    }
    Ok(())
}

pub fn deal_dialog(form: &SetupForm<WarGame>) -> Patch {
    let is_seed_unused = form.setup.hands.is_some() && form.draft.is_typed(WarParameter::Seed);
    item("war-deal-dialog")
        .part(".hands", form.text_field(WarParameter::Hands))
        .part("[data-action=bring-back]", shown(form.can_bring_back))
        .part(".seed-and-names", form.seed_and_names(WarParameter::Seed, WarParameter::Names))
        .part(".hands-stay", shown(is_seed_unused))
}

pub fn rules_dialog(form: &SetupForm<WarGame>) -> Patch {
    let setup = &form.setup;
    let button = |preset: Preset| {
        patch().attr("aria-pressed", preset.applied_to(setup, form.may_deal) == *setup)
    };
    let deck = form.text_field(WarParameter::Deck).shown(form.may_deal);
    item("war-rules-dialog")
        .part("[data-value=classroom]", button(Preset::Classroom))
        .part("[data-value=ordinary]", button(Preset::Ordinary))
        .part(".options", war_rules(setup.rules, deck))
        .part(".hands-stay", shown(form.may_deal && has_own_hands(setup)))
}
