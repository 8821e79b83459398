//! Games worth showing in a lecture.

use crate::app::words::Text;

pub struct Example {
    /// A list of its title and a note.
    pub words: Text,
    pub link: &'static str,
}

pub const EXAMPLES: [Example; 6] = [
    Example { words: Text::ExampleFirst, link: "hands=6,1,5,3,1,3/2,6,5,2,4,4" },
    Example { words: Text::ExampleSecond, link: "hands=2,4,2,5,5,6/1,6,3,1,3,4" },
    Example { words: Text::ExampleDraw, link: "seed=0" },
    Example { words: Text::ExampleLongest, link: "hands=2,1,1,5,6,5/4,2,6,3,3,4" },
    Example { words: Text::ExampleEndless, link: "hands=1,1,2,5,2,5,7/3,3,4,6,4,7,6&deck=7x2" },
    Example { words: Text::ExampleLecture, link: "game=old-maid&maid=QC&seed=42" },
];
