"""Run by Pyodide during the build. Writes its library with the modules that are often needed already compiled."""

import importlib
import importlib.util
import marshal
import sys
import zipfile

# Bytecode with these flags is used without a look at its source.
UNCHECKED = (1).to_bytes(4, "little")
# The others lose theirs to save space. Pyodide reads its own, and a student may ask for `help(shuffle)`.
WITH_DOCSTRINGS = ("_pyodide/", "pyodide/", "random.py")
# Every job has a fresh Python, so a program that imports one of these would compile it again and again.
OFTEN_IMPORTED = ("argparse", "csv", "datetime", "decimal", "doctest", "fractions", "heapq", "logging", "pathlib")
OFTEN_IMPORTED += ("pprint", "queue", "secrets", "statistics", "string", "textwrap", "typing", "unittest")
# These need processes, mail or servers, which the sandbox lacks. The single file has no room for them.
LEFT_OUT = ("multiprocessing/", "xmlrpc/", "wsgiref/", "dbm/", "http/server", "http/cookie", "socketserver")
LEFT_OUT += ("ftplib", "imaplib", "poplib", "smtplib", "mailbox", "webbrowser", "encodings/mac_")
# Nor has it for these, which no lesson on lists or classes uses.
LEFT_OUT += ("_pyio", "tarfile", "plistlib", "pickletools", "optparse", "logging/handlers", "logging/config")

sys.path.append("/kibitz")
for module in ("harness", *OFTEN_IMPORTED):
    importlib.import_module(module)

library = next(path for path in sys.path if path.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

with zipfile.ZipFile(library) as old, zipfile.ZipFile("/library.zip", "w") as new:
    for entry in old.infolist():
        name, contents = entry.filename, old.read(entry)
        if f"{library}/{name}" in imported:
            optimize = 0 if name.startswith(WITH_DOCSTRINGS) else 2
            code = compile(contents, f"{library}/{name}", "exec", dont_inherit=True, optimize=optimize)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED + importlib.util.source_hash(contents)
            name, contents = f"{name}c", header + marshal.dumps(code)
        elif name.startswith(LEFT_OUT):
            continue
        new.writestr(zipfile.ZipInfo(name, entry.date_time), contents)
