#!/usr/bin/env python3
"""Rewrites hot-code.ld, which has the linker keep the code of an ordinary game apart from the rest.

Usage: hot-code.py PROGRAM MAP, for a release build with its symbols, and lld's map of it. Needs valgrind and nm.

Linux makes 64 KiB or more of a file resident at one touch, but stops at the end of a segment. So the functions that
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
# As a terminal answers: its background is black, and it is a VT100.
ANSWERS = "\x1b]11;rgb:0/0/0\x07\x1b[?1;2c"
# The plays share a home folder, so each finds what the last has saved.
SEGMENTS = [
    Segment(".text.first", ".rodata", [Play("2048", ARROWS * 6)]),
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
        [Play("", ARROWS), Play("mines", [" ", *ARROWS, "f"]), Play("tetris", [*ARROWS * 2, " "]), Play("snake", ARROWS)],
    ),
]
# What the C runtime runs.
START = ".text.start : { KEEP(*(SORT_NONE(.init))) KEEP(*(SORT_NONE(.fini))) *(.text .text.startup) }\n"
# Our own large files, and the tables of old encodings.
NAMED_BULK = ".rodata.*4BULK* .rodata.*11encoding_rs* .rodata.*9chardetng*"
LARGE_TABLE = 4096
OFTEN = 12


def type_keys(terminal: int, keys: list[str], quiet_seconds: float) -> None:
    for key in keys:
        while select.select([terminal], [], [], quiet_seconds)[0]:
            os.read(terminal, 1 << 16)
        os.write(terminal, key.encode())


def calls_in(program: str, play: Play, folder: str) -> Counter[str]:
    profile = Path(folder, "profile")
    valgrind = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
    terminal, side = pty.openpty()
    termios.tcsetwinsize(side, (24, 80))
    setting = {"PATH": os.environ["PATH"], "HOME": folder, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    with subprocess.Popen([*valgrind, "-q", program, *play.arguments.split()], stdin=side, stdout=side, env=setting):
        select.select([terminal], [], [])
        type_keys(terminal, [ANSWERS, *play.keys], 0.3)
        # Keys that come during an animation, or while the last is being saved, run other code.
        type_keys(terminal, play.keys * 2, 0.003)
        type_keys(terminal, ["\x03"], 0.3)
    text = profile.read_text()
    calls = Counter(re.findall(r"^fn=([\w$.]+)", text, re.MULTILINE))
    for name, count in re.findall(r"^cfn=([\w$.]+).*\ncalls=(\d+)", text, re.MULTILINE):
        calls[name] += int(count)
    return calls


def unhashed(symbol: str) -> str:
    return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol)


def patterns(calls: Counter[str], symbols: set[str]) -> list[str]:
    """What runs at every key comes first, where it shares the fewest pages."""
    has_other_twin = Counter(unhashed(symbol) for symbol in symbols - calls.keys())
    names = sorted(symbols & calls.keys(), key=lambda name: (calls[name] < OFTEN, name))
    return list(dict.fromkeys(name if has_other_twin[unhashed(name)] else unhashed(name) for name in names))


def bulk(link_map: Path) -> str:
    """Large data, which would otherwise come in with the constants beside it."""
    nameless = re.findall(r"(\w+) +\d+ +\S+:\((\.rodata\.\.Lanon\.(\w+)\.\d+)\)", link_map.read_text())
    # Our own constants are the most numerous, and their names change with every edit.
    ours = Counter(crate for _, _, crate in nameless).most_common(1)[0][0]
    tables = sorted(name for size, name, crate in nameless if crate != ours and int(size, 16) >= LARGE_TABLE)
    return f".rodata.bulk : {{ *({' '.join([NAMED_BULK, *tables])}) }}\n.gcc_except_table : {{ *(.gcc_except_table*) }}\n"


def main(program: str, link_map: Path) -> None:
    unplaced = set(subprocess.check_output(["nm", "--defined-only", "-j", program], text=True).split())
    script = "/* Written by `make hot-code`. */\n"
    with tempfile.TemporaryDirectory() as folder:
        for segment in SEGMENTS:
            calls = sum((calls_in(program, play, folder) for play in segment.plays), Counter[str]())
            # The star takes in `.text.unlikely`.
            inputs = "".join(f"*(.text*.{name})\n" for name in patterns(calls, unplaced))
            unplaced -= calls.keys()
            start, end = START if segment is SEGMENTS[0] else "", bulk(link_map) if segment is SEGMENTS[-1] else ""
            script += f"SECTIONS {{\n{start}{segment.name} : {{\n{inputs}}}\n{end}}} INSERT BEFORE {segment.before};\n"
    SCRIPT.write_text(script)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
