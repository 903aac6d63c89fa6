"""The parts of WordNet 3.0 that the word lists need, read from its database files."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS: dict[str, str] = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS: dict[str, str] = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

PERSON = 18
ANIMAL = 5

SynsetId = tuple[str, str]


@dataclass(frozen=True)
class Synset:
    id: SynsetId
    category: int
    words: tuple[str, ...]
    pointers: tuple[tuple[str, SynsetId], ...]
    gloss: str

    def targets(self, symbol: str) -> list[SynsetId]:
        return [target for pointer, target in self.pointers if pointer == symbol]


def records(path: Path) -> Iterator[str]:
    """The lines of a database file, without the licence at its head."""
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def parse_synset(part: str, line: str) -> Synset:
    head, gloss = line.split(" | ", 1)
    fields = head.split()
    after_words = 4 + 2 * int(fields[3], 16)
    words = tuple(word.split("(")[0] for word in fields[4:after_words:2])
    starts = range(after_words + 1, after_words + 1 + 4 * int(fields[after_words]), 4)
    pointers = tuple((fields[at], (fields[at + 2].replace("s", "a"), fields[at + 1])) for at in starts)
    return Synset((part, fields[0]), int(fields[1]), words, pointers, gloss.strip())


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[SynsetId, Synset] = {}
        self.senses: dict[tuple[str, str], list[SynsetId]] = {}
        self.counts: dict[tuple[str, str, int], int] = {}
        for part, name in PARTS.items():
            for line in records(folder / f"data.{name}"):
                synset = parse_synset(part, line)
                self.synsets[synset.id] = synset
            for fields in map(str.split, records(folder / f"index.{name}")):
                self.senses[fields[0], part] = [(part, offset) for offset in fields[-int(fields[2]) :]]
        for key, number, count in map(str.split, records(folder / "cntlist.rev")):
            word, rest = key.split("%")
            self.counts[word, SENSE_KEY_PARTS[rest[0]], int(number)] = int(count)

    def has(self, word: str, parts: str = "nvar") -> bool:
        return any((word, part) in self.senses for part in parts)

    def sense(self, word: str, name: str) -> Synset:
        """A sense by its name, such as `n2` for the second as a noun."""
        return self.synsets[self.senses[word.replace(" ", "_"), name[0]][int(name[1:]) - 1]]

    def ranked(self, word: str) -> list[Synset]:
        """The senses in which the word is not a name, commonest first."""
        lemma = word.replace(" ", "_")
        # Where no use was counted, a word like sulky is more often the adjective than the cart.
        parts = "anvr" if word.endswith(("y", "al", "ic", "ive", "ous")) else "navr"
        found = [
            (-self.counts.get((lemma, part, number), 0), number, order, self.synsets[sense])
            for order, part in enumerate(parts)
            for number, sense in enumerate(self.senses.get((lemma, part), []), 1)
        ]
        senses = [synset for *_, synset in sorted(found, key=lambda it: it[:3])]
        senses = [synset for synset in senses if lemma in synset.words]
        # A tiger is a cat before it is a fierce person.
        if len(senses) > 1 and (senses[0].category, senses[1].category) == (PERSON, ANIMAL):
            senses[:2] = senses[1], senses[0]
        return senses

    def kinds_of(self, root: Synset) -> set[SynsetId]:
        """A sense and all that lies below it."""
        found: set[SynsetId] = set()
        waiting = [root.id]
        while waiting:
            sense = waiting.pop()
            if sense not in found:
                found.add(sense)
                waiting += self.synsets[sense].targets("~")
        return found
