"""Making files that the server can still use when it was root who ran the command."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def make_folder(folder: Path) -> None:
    """Makes a folder that only its owner can look into, unless it exists."""
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        give_to_folders_owner(folder)


def give_to_folders_owner(path: Path) -> None:
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):  # not every file system has owners
            folder = path.parent.stat()
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)
