//! What a program holds after one of its lines.

use std::rc::Rc;

use crate::cards::Card;
use crate::python::Failure;

#[derive(Debug, Default, PartialEq)]
pub struct Moment<'a> {
    /// The line that has just run, from 1. There is none at step 0, or back at the prompt.
    pub line: Option<u32>,
    /// How many lines have run unrecorded since the step before.
    pub skipped: u32,
    /// The line at the prompt that is running, or has just ended.
    pub prompt: Option<String>,
    /// The error that has ended this line at the prompt.
    pub failure: Option<Failure>,
    /// Each list, tuple or deque once: the piles, and then the others, as they have appeared.
    pub lists: Vec<List>,
    /// The other variables that have a value to show.
    pub variables: Vec<Variable>,
    /// At least so many lists, and so many variables, are left out for want of room.
    pub hidden: (usize, usize),
    /// Of the `if`, `elif` or `while` that has just run.
    pub condition: Option<Condition>,
    /// The student's functions that are running, outermost first.
    pub calls: Vec<Call>,
    /// The names of the variables of the innermost call, if that is a method.
    pub locals: Vec<String>,
    pub printed: &'a str,
    /// Where in `printed` this line's own output starts.
    pub printed_before: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct List {
    /// The same at every step for as long as the row is the same to a student.
    pub id: u32,
    pub names: Vec<String>,
    /// The object whose cards these are. Its names are then among `names`.
    pub pile: Option<Pile>,
    /// Of a very long list, its start.
    pub items: Vec<Item>,
    pub length: usize,
    /// As in [`Details`].
    pub identity: u64,
    /// `tuple` or `deque`, or empty for a list.
    pub kind: String,
    /// The loops that are walking it, outermost first.
    pub cursors: Vec<Cursor>,
    /// This line has made or changed it.
    pub is_changed: bool,
}

#[derive(Debug, PartialEq)]
pub struct Pile {
    pub class: String,
    /// Its attribute `name`.
    pub name: Option<String>,
    /// The attribute that holds its list.
    pub attribute: String,
}

/// What is known of a collection or an object, besides its text.
#[derive(Debug, Default, PartialEq)]
pub struct Details {
    /// Values with the same identity are one object. A value that cannot change has none.
    pub identity: Option<u64>,
    /// The card that it is, if that is certain.
    pub card: Option<Card>,
    /// Its first keys or attributes, each with its value. The items of a tuple have empty keys.
    pub fields: Vec<(String, String)>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Item {
    /// As Python writes it, cut short. An object is written with its attributes.
    pub text: String,
    pub details: Rc<Details>,
    /// This line has put it into the list.
    pub is_new: bool,
    /// Where it was one step earlier, if that was elsewhere and is known.
    pub came_from: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    List { id: u32, index: usize },
    Variable(String),
}

#[derive(Debug, PartialEq)]
pub struct Cursor {
    /// It can lie past the end of a list that has shrunk.
    pub index: usize,
    pub is_zip: bool,
    /// The loop's variable for this list.
    pub variable: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    /// As Python writes it, cut short.
    pub text: String,
    pub details: Rc<Details>,
    pub is_changed: bool,
    /// For a number or a text that this line has taken from a list, or an object from anywhere.
    pub came_from: Option<Place>,
}

#[derive(Debug, PartialEq)]
pub struct Condition {
    /// With the values in place of their expressions, as in `1 > 6`.
    pub text: String,
    pub is_true: bool,
}

#[derive(Debug, PartialEq)]
pub struct Call {
    pub function: String,
    /// The class in which the method was found.
    pub found_in: Option<String>,
    pub receiver: Option<Receiver>,
}

/// A method's `self`.
#[derive(Debug, PartialEq)]
pub struct Receiver {
    pub class: String,
    /// The list that holds its cards, if it is a pile.
    pub pile: Option<u32>,
    /// Otherwise the text of a card, the name of a variable that holds it, or nothing.
    pub text: String,
    pub card: Option<Card>,
}
