"""Build the matcher's word list: uv run tools/build_word_list.py FILE

FILE is SCOWL's list of size 70, a word to a line (american-english-large on Debian). The matcher
needs only what WordNet lacks: mostly names, which it would otherwise take for typos.
"""

import argparse
import lzma
from pathlib import Path

from matching.english.inflection import frequency, in_dictionary
from matching.folding import unaccented

TARGET = Path(__file__).parents[1] / "matching/english/data/words.txt.xz"
RAREST = 2.0  # Zipf. A rarer word is likelier to be typed by mistake than on purpose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    listed = set(unaccented(parser.parse_args().file.read_text("utf-8")).split())
    in_use = (word for word in listed if word.isalpha() and frequency(word) >= RAREST)
    words = sorted(word for word in in_use if not in_dictionary(word))
    TARGET.write_bytes(lzma.compress("\n".join(words).encode()))
    print(f"{len(words)} words, {TARGET.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
