"""Gives the next run of a program an empty working folder."""

import os
import shutil


def empty_folder(folder: str) -> None:
    os.chdir(folder)
    for entry in list(os.scandir()):
        (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
