"""Build the matcher's WordNet table: uv run tools/build_wordnet_table.py FOLDER

FOLDER holds WordNet 3.0's database files (data.noun, index.noun, cntlist.rev and so on).
matching/english/tables.py reads the table, and describes its three parts.
"""

import argparse
import lzma
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from matching.folding import words

TARGET = Path(__file__).parents[1] / "matching/english/data/wordnet.txt.xz"
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PARENTS = {"@", "@i"}
KIN = {"+", "\\", "&", "$", "^", "=", "<"}  # derived, pertains to, similar, see also, attribute
OPPOSITES = {"!"}
# WordNet files a pet name as a kind of the thing it names. To a player it is the same thing.
PET_NAME = re.compile(r"(an? )?(informal|slang|colloquial|child's) (term|word|name)s? (for|ref)")

SynsetId = tuple[str, str]  # part of speech, offset


@dataclass
class Synset:
    pointers: list[tuple[str, SynsetId]]
    gloss: str

    def linked(self, symbols: set[str]) -> list[SynsetId]:
        return [target for symbol, target in self.pointers if symbol in symbols]

    def is_pet_name(self) -> bool:
        return bool(PET_NAME.match(self.gloss)) and len(self.linked(PARENTS)) == 1


def lines_of(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def headword(lemma: str) -> str:
    return "".join(words(lemma, language=""))


def read_synsets(folder: Path) -> dict[SynsetId, Synset]:
    synsets = {}
    for part, name in FILES.items():
        for line in lines_of(folder / f"data.{name}"):
            record, _, gloss = line.partition(" | ")
            fields = record.split()
            count, *rest = fields[4 + 2 * int(fields[3], 16) :]
            pointers = [
                (rest[at], (rest[at + 2].replace("s", "a"), rest[at + 1]))
                for at in range(0, 4 * int(count), 4)
            ]
            synsets[part, fields[0]] = Synset(pointers, gloss)
    return synsets


def read_senses(folder: Path) -> Iterator[tuple[str, SynsetId, int]]:
    """Each word's synsets, commonest first, with how often the tagged corpus used it so."""
    uses = {}
    for key, rank, count in map(str.split, lines_of(folder / "cntlist.rev")):
        lemma, _, kind = key.partition("%")
        uses[lemma, "nvara"[int(kind[0]) - 1], int(rank)] = int(count)
    for part, name in FILES.items():
        for lemma, _, count, *rest in map(str.split, lines_of(folder / f"index.{name}")):
            for rank, offset in enumerate(rest[-int(count) :], start=1):
                yield headword(lemma), (part, offset), uses.get((lemma, part, rank), 0)


def read_irregular_forms(folder: Path) -> Iterator[str]:
    for part in "nv":
        for form, base, *_ in map(str.split, lines_of(folder / f"{FILES[part]}.exc")):
            if form.isalpha():
                yield f"{part} {form}\t{headword(base)}"


def table(folder: Path) -> str:
    synsets = read_synsets(folder)
    numbers = {key: number for number, key in enumerate(synsets)}
    numbers |= {
        key: numbers[synset.linked(PARENTS)[0]]
        for key, synset in synsets.items()
        if synset.is_pet_name()
    }

    def row(key: SynsetId, synset: Synset) -> str:
        links = (synset.linked(symbols) for symbols in (PARENTS, KIN, OPPOSITES))
        columns = (" ".join(map(str, sorted({numbers[to] for to in each}))) for each in links)
        return "\t".join([key[0], "name" if synset.linked({"@i"}) else "", *columns])

    senses = defaultdict(list)
    for word, key, uses in read_senses(folder):
        senses[word].append(f"{numbers[key]}:{uses}")
    parts = (
        (row(key, synset) for key, synset in synsets.items()),
        (f"{word}\t{' '.join(each)}" for word, each in sorted(senses.items())),
        read_irregular_forms(folder),
    )
    return "\n\n".join("\n".join(part) for part in parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    TARGET.write_bytes(lzma.compress(table(parser.parse_args().folder).encode()))
    print(f"{TARGET.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
