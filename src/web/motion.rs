//! Tells the style sheet where each card has come from. The motion itself is CSS, and nothing
//! waits for it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::{self, Result};

/// Quicker steps than this are drawn without motion.
const MIN_MOTION_MILLIS: u32 = 150;

/// A card's id and the centre of its element.
pub struct CardCentre {
    id: String,
    x: f64,
    y: f64,
}

/// Ends any motion and, if more is wanted, notes where the cards are before they are redrawn.
pub fn take_departures(animate: bool, step_millis: u32) -> Result<Vec<CardCentre>> {
    for card in dom::find_all("[data-move]")? {
        card.remove_attribute("data-move")?;
    }
    if !animate || step_millis < MIN_MOTION_MILLIS {
        return Ok(Vec::new());
    }
    Ok(measure("data-id")?.into_iter().map(|(_, place)| place).collect())
}

/// A card that passes through the middle is laid there first, and collected from there.
pub fn send_cards(departures: &[CardCentre]) -> Result {
    if departures.is_empty() {
        return Ok(());
    }
    let (stopovers, arrivals) = (measure("data-via")?, measure("data-id")?);
    let departure = |id: &String| departures.iter().find(|from| from.id == *id);
    for (outline, to) in &stopovers {
        send(outline, "lay", departure(&to.id).unwrap_or(to), to)?;
    }
    for (card, to) in &arrivals {
        // A program's cards have no identity, so each names the place that it was copied from.
        let origin = card.get_attribute("data-from");
        let from = departure(origin.as_ref().unwrap_or(&to.id));
        match (stopovers.iter().find(|(_, via)| via.id == to.id), from) {
            (Some((_, via)), _) => send(card, "collect", via, to)?,
            (None, Some(from)) if (from.x, from.y) != (to.x, to.y) => {
                send(card, "shift", from, to)?
            }
            (None, _) => {}
        }
    }
    Ok(())
}

fn measure(id_attribute: &str) -> Result<Vec<(Element, CardCentre)>> {
    let measured = dom::find_all(&format!("[{id_attribute}]"))?.map(|card| {
        let area = card.get_bounding_client_rect();
        let id = card.get_attribute(id_attribute).unwrap_or_default();
        (
            card,
            CardCentre { id, x: area.x() + area.width() / 2.0, y: area.y() + area.height() / 2.0 },
        )
    });
    Ok(measured.collect())
}

fn send(card: &Element, motion: &str, from: &CardCentre, to: &CardCentre) -> Result {
    let style = card.unchecked_ref::<HtmlElement>().style();
    style.set_property(
        "--from",
        &format!("{}px {}px", (from.x - to.x) as i32, (from.y - to.y) as i32),
    )?;
    card.set_attribute("data-move", motion)
}

/// Scrolls each panel to its current lines. `scrollIntoView` would scroll a host page too.
pub fn follow_current_lines() -> Result {
    for panel in dom::find_all("[data-follow]")? {
        let has_focus_lines = panel.query_selector("[data-focus]")?.is_some();
        let lines = panel.query_selector_all(if has_focus_lines {
            "[data-focus]"
        } else {
            "[aria-current]"
        })?;
        let area =
            |index| Some(lines.item(index)?.unchecked_into::<Element>().get_bounding_client_rect());
        let (Some(first), Some(last)) = (area(0), area(lines.length().wrapping_sub(1))) else {
            continue;
        };
        let view = panel.get_bounding_client_rect();
        let top = view.top() + scroll_padding(&panel).unwrap_or(0.0);
        if first.top() < top || last.bottom() > view.bottom() {
            let margin = ((view.bottom() - top - (last.bottom() - first.top())) / 2.0).max(0.0);
            panel.scroll_by_with_x_and_y(0.0, first.top() - top - margin);
        }
    }
    Ok(())
}

/// The height that a sticky heading covers at the top of a panel, in pixels.
fn scroll_padding(panel: &Element) -> Option<f64> {
    let style = dom::window().get_computed_style(panel).ok()??;
    let length = style.get_property_value("scroll-padding-top").ok()?;
    Some(js_sys::parse_float(&length)).filter(|pixels| pixels.is_finite())
}
