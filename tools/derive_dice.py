"""A die for each language, by word frequencies: uv run python -m tools.derive_dice de es

A letter is on it if it begins 1% of the commonest words, about what the rulebook's rarest, K,
does in English. Those in use are written out in games/rules/letters.py, so new data changes none.
"""

import sys
from collections import Counter

from wordfreq import top_n_list

from matching import unaccented
from matching.languages.alphabets import own_letters

COMMONEST = 20_000
SHORTEST = 4  # shorter words are largely grammar and abbreviations
LEAST_SHARE = 0.01


def die_for(language: str) -> str:
    words = [w for w in top_n_list(language, COMMONEST) if w.isalpha() and len(w) >= SHORTEST]
    own = own_letters(language)
    initials = Counter(word[0] if word[0] in own else unaccented(word)[0] for word in words)
    common = (letter for letter, n in initials.items() if n >= LEAST_SHARE * len(words))
    return "".join(sorted(common)).upper()


if __name__ == "__main__":
    for language in sys.argv[1:]:
        print(language, die_for(language))
