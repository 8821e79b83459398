use super::*;
use crate::i18n::Language;
use crate::python::testing::NativePython;
use crate::python::trace::Recording;

#[test]
fn the_usual_errors_are_explained_from_what_python_really_says() {
    let mut python = NativePython::start();
    let classes = "class Card:\n    def __cmp__(self, other):\n        return 0\n";
    // The machine's own Python may have a module that the page lacks.
    let missing = |name| format!("raise ModuleNotFoundError(\"No module named '{name}'\")");
    for (source, explanation) in [
        ("print \"a # b\", x  # note", Some("write print(\"a # b\", x)")),
        ("if 1: print x,\nprint y\nprint(z)", Some("print(x, end=\" \") – and likewise on 1 more")),
        ("print \"a\" % (1,\n  2)", Some("write print(…)")),
        ("raise ValueError, \"no\"", Some("write raise ValueError(\"no\")")),
        ("1 <> 2", Some("write !=")),
        ("xrange(3)", Some("write range")),
        ("range(1, 7) * 2", Some("write list(range(…))")),
        ("import random\nrandom.shuffle(range(3))", Some("write list(range(…))")),
        ("[0] + range(3)", Some("write list(range(…))")),
        ("range(3).pop()", Some("write list(range(…))")),
        ("a = [1, 2]\na[:len(a) / 2]", Some("Use // to")),
        ("cmp(1, 2)", Some("key=")),
        (&format!("{classes}Card() < Card()"), Some("ignores __cmp__")),
        ("if 1:\na = 1", Some("indented further")),
        ("a = 1\n  b = 2", Some("same column")),
        ("if 1:\n\ta = 1\n        b = 2", Some("tabs")),
        ("print(“a”)", Some("word processor")),
        ("if 1\n  a = 1", Some("colon")),
        ("if a = 1:\n  pass", Some("==, compare")),
        ("print((1)", Some("Count the brackets")),
        ("novi_pavle", Some("name novi_pavle")),
        ("from random import seed\nrandom.seed(1)", Some("without random.")),
        ("from random import *\nrandom.seed(1)", Some("without random.")),
        ("a = 1\ndef f():\n  a += 1\nf()", Some("a is a local")),
        ("[].pop(0)", Some("is empty")),
        ("[1][1]", Some("start at 0")),
        ("[].append(1, 2)", Some("several calls")),
        ("a = []\na = a.append(1)\na.append(2)", Some("line 2")),
        ("[1] > 2", Some("whole list")),
        ("class A:\n  def f():\n    pass\nA().f()", Some("start with self")),
        ("import kartlar", Some("paste its text here")),
        ("from piles import Pile\nclass Pile: pass", Some("Pile is already in this text")),
        ("import piles\ndef deal(): pass\npiles.deal()", Some("deal instead of piles.deal")),
        (&missing("turtle"), Some("needs a window")),
        (&missing("tkinter.ttk"), Some("needs a window")),
        (&missing("msvcrt"), Some("part of Python")),
        (&missing("numpy"), Some("separate package")),
        ("x = 1\ny = `x`", Some("repr(x)")),
        ("```python\nx = 1\n```", Some("Delete this line")),
        ("print('%s (%s)') % (1, 2)", Some("inside the brackets")),
        ("print('{}').format(len([]))", Some("inside the brackets")),
        ("class A:\n  def __str__(self):\n    print(1)\nprint(A())", Some("on line 2")),
        ("class A:\n  def __repr__(self): print(1)\nprint([A()])", Some("on line 2")),
        ("class A:\n  def __str__(self):\n    return 1\nprint(A())", Some("__str__ must return")),
        ("def f():\n  f()\nf()", Some("call itself")),
        // These look alike, but have another cause.
        ("class A:\n  def f(self):\n    pass\nA().f(1)", None),
        ("a = None\nb = len([]) == 0\na.append(2)", None),
        ("print('a)' + 'b', None % 2)", None),
        ("x = '`' y", None),
        ("[1][0.5]", None),
        ("print('1/2')  # 2026/27\n[1][0.5]", None),
        ("range(3) - 1", None),
        ("0 < range(3)", None),
        ("new-hand = []", None),
        ("len.seed(1)", None),
        ("a = [].sort()\ndef f(): pass\nf() > 0", None),
    ] {
        let trace = python.finish(Recording::of(source, 0).series());
        let Some(Failure::Error(error)) = trace.failure() else { panic!("{source} runs") };
        let said = advice(error, source).map(|phrase| Language::default().say(phrase));
        let fits = match (&said, explanation) {
            (Some(said), Some(words)) => said.contains(words),
            (said, words) => said.is_none() && words.is_none(),
        };
        assert!(fits, "{source}: {}: {said:?}", error.text);
    }
}
