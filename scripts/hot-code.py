#!/usr/bin/env python3
"""Rewrites hot-code.ld, which has the linker keep the code of an ordinary game apart from the rest.

Usage: hot-code.py PROGRAM, for a release build with its symbols. Needs valgrind and nm.

Linux makes up to 2 MiB of a file resident at one touch, but stops at the end of a segment. So the functions that
each stage of play runs get a segment of their own, which happens when data stands between it and the next.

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
from typing import NamedTuple


class Play(NamedTuple):
    arguments: str
    keys: list[str]


class Segment(NamedTuple):
    name: str
    before: str
    plays: list[Play]


SCRIPT = Path(__file__).with_suffix(".ld")
ARROWS = ["\x1b[D", "\x1b[B", "\x1b[C", "\x1b[A"]
# The plays share a home folder, so each finds what the last has saved.
SEGMENTS = [
    Segment(".text.first", ".gcc_except_table", [Play("2048", ARROWS * 8)]),
    Segment(
        ".text.again",
        ".eh_frame_hdr",
        [
            Play("2048", ARROWS),
            Play("2048 --new --no-animation", ARROWS * 2),
            # An ending, so that the next game has statistics to read.
            Play("2048 --board 8,16,32/64,128,256/0,512,1024", ARROWS),
            Play("2048", ARROWS),
        ],
    ),
    Segment(
        ".text.others",
        ".text",
        [Play("", ARROWS), Play("mines", [" ", *ARROWS, "f"]), Play("tetris", [*ARROWS, " "]), Play("snake", ARROWS)],
    ),
]
# What the C runtime runs.
START = ".text.start : { KEEP(*(SORT_NONE(.init))) KEEP(*(SORT_NONE(.fini))) *(.plt .text .text.startup) }\n"
# The word lists, and the tables of old encodings, would otherwise come in with the constants beside them.
BULK = ".rodata.bulk : { *(.rodata.*4BULK* .rodata.*11encoding_rs* .rodata.*9chardetng*) }\n"


def functions_run(program: str, play: Play, folder: str) -> list[str]:
    profile = Path(folder, "profile")
    valgrind = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
    terminal, side = pty.openpty()
    termios.tcsetwinsize(side, (24, 80))
    setting = {"PATH": os.environ["PATH"], "HOME": folder, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    with subprocess.Popen([*valgrind, "-q", program, *play.arguments.split()], stdin=side, stdout=side, env=setting):
        select.select([terminal], [], [])
        # As a terminal answers: its background is black, and it is a VT100.
        for key in ["\x1b]11;rgb:0/0/0\x07\x1b[?1;2c", *play.keys, "\x03"]:
            while select.select([terminal], [], [], 0.3)[0]:
                os.read(terminal, 1 << 16)
            os.write(terminal, key.encode())
    return re.findall(r"^fn=([\w$.]+)", profile.read_text(), re.MULTILINE)


def unhashed(symbol: str) -> str:
    return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol)


def patterns(hot: set[str], symbols: set[str]) -> list[str]:
    has_other_twin = Counter(unhashed(symbol) for symbol in symbols - hot)
    return sorted({name if has_other_twin[unhashed(name)] else unhashed(name) for name in hot})


def main(program: str) -> None:
    unplaced = set(subprocess.check_output(["nm", "--defined-only", "-j", program], text=True).split())
    script = "/* Written by `make hot-code`. */\n"
    with tempfile.TemporaryDirectory() as folder:
        for segment in SEGMENTS:
            hot = unplaced & {name for play in segment.plays for name in functions_run(program, play, folder)}
            # The star takes in `.text.unlikely`.
            inputs = "".join(f"*(.text*.{name})\n" for name in patterns(hot, unplaced))
            unplaced -= hot
            start, bulk = START if segment is SEGMENTS[0] else "", BULK if segment is SEGMENTS[-1] else ""
            script += f"SECTIONS {{\n{start}{segment.name} : {{\n{inputs}}}\n{bulk}}} INSERT BEFORE {segment.before};\n"
    SCRIPT.write_text(script)


if __name__ == "__main__":
    main(sys.argv[1])
