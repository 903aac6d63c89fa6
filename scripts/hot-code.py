#!/usr/bin/env python3
"""Rewrites hot-code.ld, which has the linker put the code of an ordinary game in one place.

Usage: hot-code.py PROGRAM, for a release build with its symbols. Needs valgrind and nm.

An instance of a generic function is told from the others only by a hash, which changes with the
compiler and the dependencies. A stale script does no harm: it only saves less memory.
"""

import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import termios
from collections import Counter
from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".ld")
ARROWS = ["\x1b[D", "\x1b[B", "\x1b[C", "\x1b[A"]
# Each game's keys. What the first needs comes first, and the others add to it.
PLAYS: list[tuple[str, list[str]]] = [
    ("2048", ARROWS * 4),
    ("2048", ARROWS),
    ("2048 --new --no-animation", ARROWS * 8),
    # An ending, so that the next game has statistics to read.
    ("2048 --board 8,16,32/64,128,256/0,512,1024", ARROWS),
    ("2048", ARROWS),
    ("mines", [" ", *ARROWS, "f"]),
    ("tetris", [*ARROWS, " "]),
]


def functions_run(program: str, game: str, keys: list[str], folder: str) -> list[str]:
    profile = Path(folder, "profile")
    valgrind = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
    terminal, side = pty.openpty()
    termios.tcsetwinsize(side, (24, 80))
    setting = {"PATH": os.environ["PATH"], "HOME": folder, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    with subprocess.Popen([*valgrind, "-q", program, *game.split()], stdin=side, stdout=side, env=setting):
        select.select([terminal], [], [])
        for key in [*keys, "\x03"]:
            while select.select([terminal], [], [], 0.3)[0]:
                os.read(terminal, 1 << 16)
            os.write(terminal, key.encode())
    return sorted(re.findall(r"^fn=([\w$.]+)", profile.read_text(), re.MULTILINE))


def unhashed(symbol: str) -> str:
    return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol)


def main(program: str) -> None:
    symbols = set(subprocess.check_output(["nm", "--defined-only", "-j", program], text=True).split())
    with tempfile.TemporaryDirectory() as folder:
        hot = dict.fromkeys(name for game, keys in PLAYS for name in functions_run(program, game, keys, folder))
    has_cold_twin = Counter(unhashed(symbol) for symbol in symbols - hot.keys())
    names = dict.fromkeys(name if has_cold_twin[unhashed(name)] else unhashed(name) for name in hot if name in symbols)
    sections = "".join(f"*(.text.{name} .text.unlikely.{name})\n" for name in names)
    SCRIPT.write_text(f"/* Written by `make hot-code`. */\nSECTIONS {{ .text.hot : {{\n{sections}}} }} INSERT BEFORE .text;\n")


if __name__ == "__main__":
    main(sys.argv[1])
