file-too-large = This file is larger than { $n } MB, which is too large to open.
file-is-not-utf8 = Line { $line } has a character that is not saved as UTF-8, so Python cannot read this file. Save the file as UTF-8, or name its encoding in its first line, such as `# coding: cp1250`.
file-is-not-as-declared = This file says that its encoding is { $encoding }, but a character in line { $line } does not fit that. Save the file as UTF-8, with no other encoding in a `# coding:` line.
file-has-zeros = Line { $line } has a zero byte, which Python cannot read. The file may be saved as UTF-16. Save it as UTF-8.
unknown-encoding = Kibitz cannot read the encoding “{ $encoding }”, which the `# coding:` line of this file names. Save the file as UTF-8, and remove that line.
notebook-is-damaged = This notebook is damaged, or its format is very old. Save it again in Jupyter, or export it as a .py file.
text-is-from-prompt = This text was copied from Python’s prompt. After the first `>>>`, only what was typed at the prompt is run. The other lines count as results.
