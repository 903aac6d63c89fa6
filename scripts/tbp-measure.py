#!/usr/bin/env python3
"""Measures Tetris Bot Protocol bots by CPU time, which a busy machine does not distort. It needs Linux.

  tbp-measure.py limit MS LOG COMMAND...
      Acts as the bot COMMAND, and asks that for its move after MS milliseconds of CPU time. It is stopped between
      moves. The seconds that each piece really took are appended to the file LOG.
  tbp-measure.py solo MS GAMES SEED COMMAND...
      Lets the bot play games of 1,000 pieces alone, and prints its attack and CPU time a piece.

With an MS of 0, the bot is asked at once. That suits one that thinks only when it is asked, as ours does.
"""

import ctypes
import json
import random
import signal
import statistics
import subprocess
import sys
import time
from typing import Any

Message = dict[str, Any]

PR_SET_PDEATHSIG = 1
PIECES_A_GAME = 1000
COMBO_ATTACK = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]
# The cells of each piece facing north, from its centre.
CELLS = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
    "J": [(-1, 1), (-1, 0), (0, 0), (1, 0)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
}


class Bot:
    """A bot that runs only while it is being asked for a move."""

    def __init__(self, command: list[str], milliseconds: float) -> None:
        def die_with_parent() -> None:
            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)

        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, preexec_fn=die_with_parent)
        self.allowance = milliseconds / 1000
        self.info = self.receive()

    def cpu_seconds(self) -> float:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def send(self, message: Message) -> None:
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def receive(self) -> Message:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())

    def suggest(self) -> tuple[Message, float]:
        """Returns the bot's suggestion, and the CPU seconds that it took. It never gets less than its allowance."""
        began = self.cpu_seconds()
        self.process.send_signal(signal.SIGCONT)
        while (left := began + self.allowance - self.cpu_seconds()) > 0:
            time.sleep(left)
        self.send({"type": "suggest"})
        suggestion = self.receive()
        self.process.send_signal(signal.SIGSTOP)
        return suggestion, self.cpu_seconds() - began


def limit(bot: Bot, log_path: str) -> None:
    """Passes messages between standard input and output and the bot, and logs the CPU time of each suggestion."""
    print(json.dumps(bot.info), flush=True)
    with open(log_path, "a", buffering=1) as log:
        for message in map(json.loads, sys.stdin):
            if message["type"] == "suggest":
                suggestion, seconds = bot.suggest()
                print(seconds, file=log)
                print(json.dumps(suggestion), flush=True)
            elif message["type"] == "quit":
                return
            else:
                bot.send(message)
                if message["type"] == "rules":
                    print(json.dumps(bot.receive()), flush=True)


def lock(rows: list[set[int]], location: Message) -> int:
    """Adds a piece to the rows, takes out those that are full, and returns how many there were."""
    for x, y in CELLS[location["type"]]:
        for _ in range(["north", "east", "south", "west"].index(location["orientation"])):
            x, y = y, -x
        row, column = rows[location["y"] + y], location["x"] + x
        assert column in range(10) and column not in row, "the move does not fit"
        row.add(column)
    lines = sum(len(row) == 10 for row in rows)
    rows[:] = [row for row in rows if len(row) < 10] + [set() for _ in range(lines)]
    return lines


def play_alone(bot: Bot, seed: int) -> tuple[int, int]:
    """Plays one game with five previews, and returns the attack and the number of pieces placed."""
    dice = random.Random(seed)
    deal = [piece for _ in range(PIECES_A_GAME // 7 + 2) for piece in dice.sample(list(CELLS), 7)]
    bag = {"type": "seven_bag", "bag_state": deal[6:7]}
    start = {"hold": None, "queue": deal[:6], "combo": 0, "back_to_back": False, "randomizer": bag}
    bot.send({"type": "start", "board": [[None] * 10] * 40, **start})
    rows: list[set[int]] = [set() for _ in range(40)]
    attack, placed, dealt, combo, back_to_back, has_held = 0, 0, 6, 0, False, False
    while placed < PIECES_A_GAME and not rows[20]:
        moves = next((moves for _ in range(100) if (moves := bot.suggest()[0]["moves"])), None)
        if not moves:
            break
        lines, spin = lock(rows, moves[0]["location"]), moves[0]["spin"]
        if lines:
            is_difficult = lines == 4 or spin != "none"
            base = 2 * lines if spin == "full" else [0, 1, 2, 4][lines - 1]
            attack += base + (is_difficult and back_to_back) + COMBO_ATTACK[min(combo, 12)] if any(rows) else 10
            back_to_back = is_difficult
        combo = combo + 1 if lines else 0
        has_held = has_held or moves[0]["location"]["type"] != deal[placed]
        placed += 1
        bot.send({"type": "play", "move": moves[0]})
        while dealt < placed + 6 + has_held:
            bot.send({"type": "new_piece", "piece": deal[dealt]})
            dealt += 1
    bot.send({"type": "stop"})
    return attack, placed


def solo(bot: Bot, seeds: range) -> None:
    """Plays a game for each seed, and prints the attack a piece with its standard error."""
    bot.send({"type": "rules", "randomizer": "seven_bag"})
    bot.receive()
    games = [play_alone(bot, seed) for seed in seeds]
    attack, placed = map(sum, zip(*games))
    lost = sum(placed < PIECES_A_GAME for _, placed in games)
    milliseconds = 1000 * bot.cpu_seconds() / placed
    rates = [attack / max(placed, 1) for attack, placed in games]
    error = f" ± {statistics.stdev(rates) / len(rates) ** 0.5:.3f}" if len(rates) > 1 else ""
    print(f"{placed} pieces, {attack / placed:.3f}{error} attack and {milliseconds:.2f} ms a piece, {lost} games lost")


def main() -> None:
    match sys.argv[1:]:
        case ["limit", milliseconds, log_path, *command] if command:
            limit(Bot(command, float(milliseconds)), log_path)
        case ["solo", milliseconds, games, seed, *command] if command:
            solo(Bot(command, float(milliseconds)), range(int(seed), int(seed) + int(games)))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
