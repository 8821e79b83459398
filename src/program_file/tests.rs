use proptest::prelude::*;

use super::*;

fn program(bytes: &[u8]) -> Result<String, Phrase> {
    read("war.py", bytes)
}

#[test]
fn a_file_is_read_by_its_mark_or_its_coding_line() {
    for (bytes, last_line) in [
        (&b"\xef\xbb\xbf'\xc4\x8d'\r\n\x1a"[..], "'č'"),
        (b"\xff\xfe'\0\x0d\x01'\0", "'č'"),
        (b"# -*- coding: cp1250 -*-\r\n'\xe8'", "'č'"),
        (b"#!/usr/bin/python\n# vim: fileencoding=ISO8859_9\n'\xfe'", "'ş'"),
        (b"\n# coding=latin-1\n'\xe8'", "'è'"),
        (b"# coding: utf-8-sig\n'\xc4\x8d'", "'č'"),
    ] {
        assert_eq!(program(bytes).unwrap().lines().last(), Some(last_line));
    }
}

#[test]
fn bytes_that_do_not_fit_are_refused_with_their_line() {
    for (bytes, refusal) in [
        (&b"a\r\nb\r'\xe8'"[..], t!(FileIsNotUtf8, line = 3u8)),
        (b"a = 1\n# coding: cp1250\n'\xe8'", t!(FileIsNotUtf8, line = 3u8)),
        (b"# coding: ascii\n'\xe8'", t!(FileIsNotAsDeclared, encoding = "ascii", line = 2u8)),
        (b"# coding: cp852\n", t!(UnknownEncoding, encoding = "cp852")),
        (b"a\0 \0=\0", t!(FileHasZeros, line = 1u8)),
        (b"%PDF-1.4\xe8", t!(NotAProgram)),
        (&[b'#'; MAX_PROGRAM_BYTES + 1], t!(ProgramTooLong)),
    ] {
        assert_eq!(program(bytes), Err(refusal));
    }
}

#[test]
fn a_saved_program_opens_as_it_was() {
    let opened = program(b"# coding: cp1250\n'\xe8'").unwrap();
    assert_eq!(program(declaring_utf8(opened).as_bytes()).unwrap(), "# coding: utf-8\n'č'");
}

#[test]
fn a_notebook_is_its_code_cells_without_jupyters_commands() {
    let notebook = r#"{"nbformat": 4, "cells": [
        {"cell_type": "markdown", "source": ["words"]},
        {"cell_type": "code", "source": ["%%time\n", "a = (7\n", "% 2)\n", "!ls"], "outputs": []},
        {"cell_type": "code", "source": []},
        {"cell_type": "code", "source": "if a:\n  !ls"}]}"#;
    assert_eq!(read("war.txt", notebook.as_bytes()).unwrap(), "a = (7\n% 2)\n\nif a:\n  pass\n");
    assert_eq!(read("war.ipynb", &notebook.as_bytes()[..60]), Err(t!(NotebookIsDamaged)));
}

#[test]
fn online_text_keeps_its_lines_and_indents() {
    let html = "<html><head><title>Ana</title></head><body><p>if a &lt; b:<br>\u{a0} &nbsp; \
        <b>c</b> = '&scaron;&#39;<br />\n</p>\n  <p>d</p><pre>if e:\n  f</pre></body></html>";
    let text = read("onlinetext.html", html.as_bytes()).unwrap();
    assert_eq!(text, "if a < b:\n    c = 'š'\nd\nif e:\n  f\n");
}

proptest! {
    #[test]
    fn any_text_keeps_its_lines(text in "(>>>|\\.\\.\\.|#|coding:|['\"\\\\\n (<>:č%r]){0,30}") {
        _ = read("a.html", text.as_bytes());
        let pieces: String = crate::plain_text::tokens::tokens(&text).map(|one| one.1).collect();
        prop_assert_eq!(&pieces, &text);
        prop_assert_eq!(plain_source(&text).split('\n').count(), text.split('\n').count());
    }
}
