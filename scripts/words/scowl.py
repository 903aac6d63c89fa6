"""SCOWL's word lists, which are graded from level 10 (commonest) to 95."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path


def words(folder: Path, level: int, spellings: tuple[str, ...] = ("*",)) -> set[str]:
    """The lower-case words up to a level, without their accents."""
    paths = (path for spelling in spellings for path in folder.glob(f"{spelling}-words.*"))
    text = "\n".join(path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= level)
    plain = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
    return {word for word in plain.split() if re.fullmatch("[a-z]+", word)}
