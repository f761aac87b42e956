"""Build the matcher's word list: uv run tools/build_word_list.py FILE

FILE is SCOWL's list of size 70, a word to a line (american-english-large on Debian). The matcher
needs only what WordNet cannot tell it: the words that WordNet lacks, which would pass for typos,
and which words are names. Names keep their capital.
"""

import argparse
import lzma
from pathlib import Path

from matching.english import wordnet
from matching.english.inflection import frequency, in_dictionary, singular
from matching.folding import unaccented

TARGET = Path(__file__).parents[1] / "matching/english/data/words.txt.xz"
RAREST = 2.0  # Zipf. A rarer word is likelier to be typed by mistake than on purpose
SELDOM_USED = 4  # in WordNet's count. An anna is a coin, but Anna is the likelier answer


def entry(listed: str) -> str | None:
    word = unaccented(listed)
    if not word.isalpha() or frequency(word) < RAREST:
        return None
    if listed.istitle() and sum(wordnet.uses(singular(word)).values()) < SELDOM_USED:
        return word.title()
    return None if in_dictionary(word) else word


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    listed = parser.parse_args().file.read_text("utf-8").split()
    entries = sorted({kept for word in listed if (kept := entry(word))})
    TARGET.write_bytes(lzma.compress("\n".join(entries).encode()))
    print(f"{len(entries)} words, {TARGET.stat().st_size / 1e3:.0f} kB")


if __name__ == "__main__":
    main()
