#!/usr/bin/env python3
"""Takes the README's pictures and its animation, from the real program in xterm.

Usage: pictures.py PROGRAM
Needs xterm, Xvfb, xdotool, xwd, ImageMagick and the DejaVu and Noto CJK fonts.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
DARK = ["-bg", "#101216", "-fg", "#dcdfe4"]
LIGHT = ["-bg", "#ffffff", "-fg", "#202020"]
# This resumes a real-time game, and then presses a key that does nothing until its countdown is over.
SIT_OUT_COUNTDOWN = "Return F9 F9 F9 F9"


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
        Scene("2048 --seed 1", 420, "Tab Tab Tab"),
        Scene("mines --level intermediate --seed 2", 45, "Tab Tab Tab"),
        Scene("wordle --seed 3", 2),
        Scene("tetris --opponent hard --seed 4", 70, SIT_OUT_COUNTDOWN),
    ],
    "more": [
        Scene("werewolf --seed 1", 4),
        Scene("wordle --idioms --seed 6", 1, flags="--lang zh", light=True),
        Scene("snake --maze rooms --seed 7", 500, SIT_OUT_COUNTDOWN, light=True),
        Scene("", keys="Right"),
    ],
}

# The animation shows these in turn, each for so many seconds while its keys are pressed.
FILM: list[tuple[Scene, float]] = [
    (Scene("2048 --seed 2", 230, "Left Down Right Down Left Down Tab Tab Tab"), 5.5),
    (Scene("wordle --seed 5", 1, "c l o u d Return"), 3.5),
    (Scene("tetris --opponent hard --seed 3", 40, "ctrl+p ctrl+p"), 6.0),
]


def coached_moves(program: str, scene: Scene) -> str:
    """Returns the coach's first moves. They are found in a game that is thrown away, so that the pictured one is not marked as assisted."""
    command = [program, *scene.game.split(), "--json", "--effort", "fast"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        moves: list[str] = []
        game.stdout.readline()
        for _ in range(scene.moves):
            game.stdin.write("/hint\n")
            moves.append(json.loads(game.stdout.readline())["hint"]["move"] + "\n")
            # Time passes after each piece, so that an opponent has its turn.
            moves[-1] += "tick 45\n" if moves[-1] == "drop\n" else ""
            game.stdin.write(moves[-1])
            for _ in moves[-1].splitlines():
                game.stdout.readline()
    return "".join(moves)


@contextmanager
def on_screen(program: str, scene: Scene) -> Iterator[str]:
    """Shows a scene in an xterm, before its keys are pressed, and yields the window's id."""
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
        yield found
        xterm.terminate()


def key_command(scene: Scene, delay_ms: int) -> list[str]:
    return ["xdotool", "key", "--delay", str(delay_ms), *scene.keys.split()]


def photograph(program: str, scene: Scene, picture: Path) -> None:
    with on_screen(program, scene) as window:
        if scene.keys:
            subprocess.run(key_command(scene, 250), check=True)
            time.sleep(0.7)
        subprocess.run(["import", "-window", window, str(picture)], check=True)


def film(program: str, scene: Scene, seconds: float, folder: Path) -> list[str]:
    """Returns ImageMagick's arguments for a scene's frames, each shown for as long as it took."""
    arguments: list[str] = []
    with on_screen(program, scene) as window, subprocess.Popen(key_command(scene, 400)):
        end = time.monotonic() + seconds
        while (began := time.monotonic()) < end:
            frame = folder / f"{began}.xwd"
            subprocess.run(["xwd", "-silent", "-id", window, "-out", str(frame)], check=True)
            time.sleep(max(0.0, began + 0.06 - time.monotonic()))
            arguments += ["-delay", str(round(100 * (time.monotonic() - began))), str(frame)]
    return arguments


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
        frames = [argument for scene, seconds in FILM for argument in film(program, scene, seconds, Path(scratch))]
        options = ["+dither", "-layers", "RemoveDups", "-layers", "Optimize", "-loop", "0"]
        subprocess.run(["convert", *frames, *options, str(PICTURES / "play.gif")], check=True)


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
