#!/usr/bin/env python3
"""Derives the English lists in data/words from SCOWL, WordNet and the files in choices/.

A topic's words are read from its own file, and only their definitions are written.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import scowl
from wordnet import Synset, SynsetId, WordNet

HERE = Path(__file__).resolve().parent
DATA = HERE.parent.parent / "data" / "words"
LENGTHS = range(4, 9)
GUESS_LEVEL = 80
ANSWER_LEVEL = 35
LONG_DEFINITION = 100
# A sense whose gloss has one of these is passed over.
COARSE = {"derogatory", "disparaging", "informal", "obscene", "prostitute", "sexual", "sexually", "slang", "slur"}

# The senses under which a topic's words are defined. With none, any sense will do.
TOPICS: dict[str, list[str]] = {
    "animals": ["animal n1"],
    "birds": ["bird n1"],
    "body": ["body_part n1", "body_substance n1", "covering n1"],
    "clothing": ["clothing n1", "footwear n2"],
    "feelings": ["feeling n1"],
    "food": ["food n1", "food n2"],
    "jobs": ["person n1"],
    "music": ["musical_instrument n1", "music n1", "musical_organization n1", "musician n1", "musician n2"],
    "phrases": [],
    "plants": ["plant n2"],
    "vehicles": ["conveyance n3"],
}


def choices(name: str) -> list[str]:
    lines = (HERE / "choices" / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def chosen_words(name: str) -> set[str]:
    return set(" ".join(choices(name)).split())


def write(name: str, lines: Iterable[str]) -> None:
    (DATA / name).write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def stems(word: str, ending: str) -> set[str]:
    """What `word` could be before `ending` was added: hop, hope and hopp for hopped."""
    if not word.endswith(ending):
        return set()
    stem = word.removesuffix(ending)
    found = {stem} if ending == "s" else {stem, stem + "e"}
    if ending != "s" and stem[-2:-1] == stem[-1:]:
        found.add(stem[:-1])
    if ending != "s" and stem.endswith("i"):
        found.add(stem[:-1] + "y")
    return found


def is_inflected(word: str, wordnet: WordNet) -> bool:
    def of(ending: str, parts: str) -> bool:
        return any(len(stem) > 2 and wordnet.has(stem, parts) for stem in stems(word, ending))

    plural = not word.endswith(("ss", "us")) and (of("s", "nv") or of("es", "nv"))
    past = word.endswith("ed") and not word.endswith("eed") and not wordnet.has(word, "nv")
    return plural or past or of("ing", "v")


def denied_words(words: set[str]) -> set[str]:
    offensive = chosen_words("offensive.txt")
    # Spiced and cocked are innocent, so other endings are added only where they are listed.
    verbs = {word.removesuffix("*") for word in offensive if word.endswith("*")}
    offensive = {word.removesuffix("*") for word in offensive}
    plurals = {word + "s" for word in offensive} | {word[:-1] + "ies" for word in offensive if word[-1] == "y"}
    plurals |= {word + "es" for word in offensive if word.endswith(("s", "z", "o", "ch"))}
    inflected = {word for word in words if (stems(word, "ed") | stems(word, "ing")) & verbs}
    return offensive | ((plurals | inflected) & words)


def shorten(gloss: str) -> str:
    """The first clause of a gloss, without its examples, asides and taxonomy."""
    text = re.split(r'; |:? ?"', re.sub(r" ?\([^()]*\)", "", gloss))[0].replace("`", "'")
    text = re.sub(r" of the (genus|family|order) [A-Z][a-z]+(?! (and|or) [A-Z])\b", "", text)
    text = re.sub(r"^any of (various|several|numerous|many) ", "", text)
    for joint in (": ", " -- ", ", especially "):
        if len(text) > LONG_DEFINITION and (cut := text.find(joint, 30)) > 0:
            text = text[:cut]
    return text.strip(" ,:;.")


class Definer:
    def __init__(self, wordnet: WordNet, denied: set[str]) -> None:
        self.wordnet = wordnet
        self.denied = denied
        self.overrides = dict(line.split("\t") for line in choices("definitions.tsv"))

    def is_fit(self, synset: Synset) -> bool:
        said = set(re.findall("[a-z]+", synset.gloss.split('"')[0].lower()))
        return not said & (self.denied | COARSE)

    def first_fit(self, senses: Iterable[Synset]) -> str | None:
        return next((shorten(synset.gloss) for synset in senses if self.is_fit(synset)), None)

    def in_topic(self, word: str, topic: str, kinds: set[SynsetId]) -> str | None:
        senses = (synset for synset in self.wordnet.ranked(word) if not kinds or synset.id in kinds)
        return self.overrides.get(f"{topic}/{word}") or self.first_fit(senses)

    def in_general(self, word: str, topical: dict[str, str]) -> str | None:
        """A topic's sense beats WordNet's first, by which an otter is a fur and a maple a wood."""
        return self.overrides.get(word) or topical.get(word) or self.first_fit(self.wordnet.ranked(word))


def define_topic(topic: str, definer: Definer) -> dict[str, str]:
    """Rewrites a topic's file, and returns its definitions."""
    wordnet, name = definer.wordnet, f"topics/{topic}.tsv"
    kinds = {sense for root in TOPICS[topic] for sense in wordnet.kinds_of(wordnet.sense(*root.split()))}
    words = [line.split("\t")[0] for line in (DATA / name).read_text("utf-8").splitlines()]
    definitions = {word: definer.in_topic(word, topic, kinds) for word in words}
    defined = all_defined(definitions, f"{topic}/")
    write(name, (f"{word}\t{text}" for word, text in defined.items()))
    return defined


def all_defined(definitions: dict[str, str | None], prefix: str = "") -> dict[str, str]:
    if undefined := [prefix + word for word, text in definitions.items() if not text]:
        sys.exit(f"Define these in choices/definitions.tsv, or take them out: {', '.join(undefined)}")
    return {word: text for word, text in definitions.items() if text}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    wordnet = WordNet(arguments.wordnet)

    wanted = chosen_words("wanted.txt")
    words = scowl.words(arguments.scowl, GUESS_LEVEL) | chosen_words("guesses.txt") | wanted
    denied = denied_words(words)
    common = scowl.words(arguments.scowl, ANSWER_LEVEL, ("english", "american"))
    plain = {word for word in common if wordnet.ranked(word) and not is_inflected(word, wordnet)}
    answers = {word for word in (plain | wanted) - chosen_words("unwanted.txt") - denied if len(word) in LENGTHS}
    definer = Definer(wordnet, denied)
    topical = {word: text for topic in TOPICS for word, text in define_topic(topic, definer).items()}
    definitions = all_defined({word: definer.in_general(word, topical) for word in sorted(answers)})

    write("denied.txt", sorted(denied))
    write("definitions.tsv", (f"{word}\t{text}" for word, text in definitions.items()))
    for length in LENGTHS:
        write(f"guesses-{length}.txt", sorted(word for word in words if len(word) == length))
        write(f"answers-{length}.txt", sorted(word for word in answers if len(word) == length))


if __name__ == "__main__":
    main()
