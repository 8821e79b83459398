"""The other files of a student who has handed in several, which the program can import."""

import os
import sys

_names: set[str] = set()


def install(files: dict[str, str]) -> None:
    """They lie outside the working folder, which is the program's own and is emptied between its runs."""
    if not files:
        return
    folder = os.path.join(os.environ.get("TMPDIR", "/tmp"), "modules")
    for path, source in files.items():
        place = os.path.join(folder, path)
        try:
            os.makedirs(os.path.dirname(place), exist_ok=True)
            with open(place, "w", encoding="utf-8") as file:
                file.write(source)
        except OSError:
            # No file can have this name, so no program can import it either.
            continue
        _names.add(path.removesuffix(".py").partition("/")[0])
    # A student's `random.py` must not take the place of the module that the harness uses.
    _names.difference_update(sys.stdlib_module_names, sys.modules)
    sys.path.append(folder)


def forget() -> None:
    """The next run imports them again, as a new process would."""
    if _names:
        for name in [name for name in sys.modules if name.partition(".")[0] in _names]:
            del sys.modules[name]
