"""The words that count as spellings of each other: uv run python -m tools.list_spellings de

Read the list after changing a rule, since only a reader can say that two of them are not one word.
"""

import sys
from collections import defaultdict

from matching.languages.alphabets import written_out
from matching.languages.lexicon import FAMILIAR, lexicon
from matching.languages.spellings import one_spelling


def main() -> None:
    known, alike = lexicon(language := sys.argv[1]), defaultdict(list)
    for word, zipf in known.frequencies.items():
        if zipf >= FAMILIAR or known.lemma(word):
            alike[one_spelling(word, language)].append(word)
    for words in alike.values():
        if len({written_out(word, language) for word in words}) > 1:
            print(*words)


if __name__ == "__main__":
    main()
