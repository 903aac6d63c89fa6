"""The parts of WordNet 3.0 that the word lists need, read from its database files."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS: dict[str, str] = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS: dict[str, str] = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

SynsetId = tuple[str, str]


@dataclass(frozen=True)
class Synset:
    part: str
    words: tuple[str, ...]
    pointers: tuple[tuple[str, SynsetId], ...]
    gloss: str

    def targets(self, symbol: str) -> list[SynsetId]:
        return [target for pointer, target in self.pointers if pointer == symbol]


def records(path: Path) -> Iterator[str]:
    """The lines of a database file, without the licence at its head."""
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def parse_synset(part: str, line: str) -> tuple[SynsetId, Synset]:
    head, gloss = line.split(" | ", 1)
    fields = head.split()
    after_words = 4 + 2 * int(fields[3], 16)
    words = tuple(word.split("(")[0] for word in fields[4:after_words:2])
    starts = range(after_words + 1, after_words + 1 + 4 * int(fields[after_words]), 4)
    pointers = tuple((fields[at], (fields[at + 2].replace("s", "a"), fields[at + 1])) for at in starts)
    return (part, fields[0]), Synset(part, words, pointers, gloss.strip())


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[SynsetId, Synset] = {}
        self.senses: dict[tuple[str, str], list[SynsetId]] = {}
        self.inflections: dict[str, set[str]] = {}
        self.counts: dict[tuple[str, str, int], int] = {}
        for part, name in PARTS.items():
            self.synsets.update(parse_synset(part, line) for line in records(folder / f"data.{name}"))
            for fields in map(str.split, records(folder / f"index.{name}")):
                self.senses[fields[0], part] = [(part, offset) for offset in fields[-int(fields[2]) :]]
            for form, *bases in map(str.split, records(folder / f"{name}.exc")):
                if form not in bases:
                    self.inflections.setdefault(form, set()).add(part)
        for key, number, count in map(str.split, records(folder / "cntlist.rev")):
            word, rest = key.split("%")
            self.counts[word, SENSE_KEY_PARTS[rest[0]], int(number)] = int(count)

    def has(self, word: str, parts: str = "nvar") -> bool:
        return any((word, part) in self.senses for part in parts)

    def ranked(self, word: str) -> list[Synset]:
        """The senses in which the word is not a name, commonest first."""
        found = [
            (-self.counts.get((word, part, number), 0), number, order, self.synsets[sense])
            for order, part in enumerate("navr")
            for number, sense in enumerate(self.senses.get((word, part), []), 1)
        ]
        return [synset for *_, synset in sorted(found, key=lambda it: it[:3]) if word in synset.words]

    def kinds_of(self, word: str, number: int) -> set[SynsetId]:
        """A noun's sense and all that lies below it."""
        found: set[SynsetId] = set()
        waiting = [self.senses[word, "n"][number - 1]]
        while waiting:
            sense = waiting.pop()
            if sense not in found:
                found.add(sense)
                waiting += self.synsets[sense].targets("~")
        return found
