"""Where Card Night keeps what it stores."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder(chosen: Path | None = None) -> Path:
    return user_data_path("cardnight", appauthor=False) if chosen is None else chosen.expanduser()
