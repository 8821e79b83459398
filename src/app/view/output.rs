//! The panel of printed output.

use std::rc::Rc;

use crate::app::Model;
use crate::app::link::GameKind;
use crate::app::patch::{Patch, item, list, patch, shown, text};
use crate::app::words::Text;

/// Steps to a block. The browser lays a block out only when it comes into view.
const BLOCK: u32 = 8;

pub fn panel(model: &Model) -> Patch {
    if !model.options.output {
        return shown(false).part(".printout", list([]));
    }
    let (printout, step) = (&model.printout, model.table.step());
    let current = printout.entries().map(|(at, _)| at).take_while(|&at| at <= step).last();
    let entry = |&(at, lines): &(u32, &Rc<str>)| {
        // One stop for the Tab key; the arrow keys move through the steps.
        let is_current = current == Some(at);
        item("printed")
            .key(at)
            .text(lines.clone())
            .attr("data-value", at)
            .flag("aria-current", is_current)
            .flag("data-ahead", at > step)
            .attr("tabindex", if is_current { "0" } else { "-1" })
    };
    let entries: Vec<_> = printout.entries().collect();
    let blocks = entries.chunk_by(|a, b| a.0 / BLOCK == b.0 / BLOCK).map(|block| {
        let has_current = block.iter().any(|&(at, _)| current == Some(at));
        item("block")
            .key(block[0].0 / BLOCK)
            .flag("data-near", has_current)
            .list(block.iter().map(entry))
    });
    let range = printout.range();
    let excerpt = Text::OutputExcerpt.number("first", *range.start()).number("last", *range.end());
    let is_war = model.table.setup.game == GameKind::War;
    patch()
        .part("select", super::method_select(model, is_war))
        .part(".printout", list(blocks))
        .part(
            ".remark",
            text(model.language().say(excerpt)).shown(printout.is_excerpt(&model.table)),
        )
}
