#!/usr/bin/env python3
"""Photographs the program in xterm, for the README.

Usage: pictures.py PROGRAM
Needs xterm, Xvfb, xdotool, ImageMagick and the DejaVu and Noto CJK fonts.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
DARK = ["-bg", "#101216", "-fg", "#dcdfe4"]
LIGHT = ["-bg", "#ffffff", "-fg", "#202020"]


@dataclass
class Scene:
    """A game after the coach's first `moves`, with `keys` then pressed."""

    game: str
    moves: int = 0
    keys: str = ""
    flags: str = ""
    light: bool = False


SHEETS: dict[str, list[Scene]] = {
    "games": [
        Scene("2048 --seed 1", 420, "Tab Tab"),
        Scene("mines --level intermediate --seed 2", 45, "Tab Tab"),
        Scene("wordle --seed 3", 2),
        Scene("tetris --seed 4", 130, "Return Return"),
    ],
    "more": [
        Scene("werewolf --seed 1"),
        Scene("wordle --idioms --seed 6", 1, flags="--lang zh", light=True),
        Scene("hangman --seed 7", 3, light=True),
        Scene(""),
    ],
}


def coached_moves(program: str, scene: Scene) -> str:
    """Found in a game that is thrown away, so that the pictured one is not marked as assisted."""
    command = [program, *scene.game.split(), "--json", "--effort", "fast"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        moves: list[str] = []
        game.stdout.readline()
        for _ in range(scene.moves):
            game.stdin.write("/hint\n")
            moves.append(json.loads(game.stdout.readline())["hint"]["move"] + "\n")
            game.stdin.write(moves[-1])
            game.stdout.readline()
    return "".join(moves)


def photograph(program: str, scene: Scene, picture: Path) -> None:
    if scene.game:
        moves = coached_moves(program, scene)
        subprocess.run([program, *scene.game.split(), "--plain"], input=moves, text=True, capture_output=True, check=True)
    fonts = ["-fa", "DejaVu Sans Mono", "-fd", "Noto Sans Mono CJK SC", "-fs", "12"]
    window = ["xterm", "-u8", "-tn", "xterm-256color", "-geometry", "80x24+0+0", "-b", "8", "-bw", "0", *fonts]
    command = [program, *scene.game.split()[:1], *scene.flags.split()]
    with subprocess.Popen([*window, *(LIGHT if scene.light else DARK), "-e", *command]) as xterm:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(xterm.pid)]
        found = subprocess.check_output(search, text=True, timeout=30).split()[0]
        subprocess.run(["xdotool", "mousemove", "2", "2", "sleep", "1.5"], check=True)
        if scene.keys:
            subprocess.run(["xdotool", "key", "--delay", "200", *scene.keys.split()], check=True)
            time.sleep(0.7)
        subprocess.run(["import", "-window", found, str(picture)], check=True)
        xterm.terminate()


def main(program: str) -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(CURSESGAMES_DIR=scratch, LC_ALL="C.UTF-8")
        for name, scenes in SHEETS.items():
            parts = [Path(scratch, f"{name}-{number}.png") for number in range(len(scenes))]
            for scene, part in zip(scenes, parts):
                photograph(program, scene, part)
            layout = ["-tile", "2x", "-geometry", "+3+3", "-background", "#808080", "-depth", "8", "-strip"]
            subprocess.run(["montage", *map(str, parts), *layout, f"PNG8:{PICTURES / name}.png"], check=True)


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
