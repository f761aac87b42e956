"""How often everyday answers are doubted or masked, in each language.

    uv run --with emoji --with faker python -m tools.measure_everyday

They stand in for real answers, which we have only in English: the names of emoji, which are mostly
animals, food, things and countries, and Faker's jobs, colours and countries.
"""

import json
import re
from importlib import import_module
from importlib.resources import files

from matching import doubt, is_rude

PLACES = {"en": "en_US", "de": "de_DE", "es": "es_ES", "fr": "fr_FR", "pt": "pt_BR"}
CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")  # English colours come as SkyBlue
LISTS = {"job": "jobs", "color": "all_colors", "address": "countries"}


def answers(language: str) -> set[str]:
    def emoji(file: str) -> dict[str, str]:
        return json.loads((files("emoji") / "unicode_codes" / file).read_text("utf-8"))

    listed = emoji("emoji.json")
    named = emoji(f"emoji_{language}.json") if language != "en" else None
    found = {
        (named.get(each, "") if named else listed[each]["en"]).strip(":").replace("_", " ")
        for each in listed
        if not re.search("[\u200d\u20e3\U0001f3fb-\U0001f3ff]", each)  # mixtures, keys, skin tones
    }
    for provider, name in LISTS.items():
        for place in PLACES[language], language:
            try:
                module = import_module(f"faker.providers.{provider}.{place}")
            except ImportError:
                continue
            found |= {CAMEL_HUMP.sub(" ", text) for text in getattr(module.Provider, name)}
            break
    return found - {""}


def main() -> None:
    for language in PLACES:
        texts = sorted(answers(language))
        for name, flags in (("doubted", doubt), ("masked", is_rude)):
            flagged = [text for text in texts if flags(text, language)]
            print(f"{language} {name}: {len(flagged)} of {len(texts)}: {', '.join(flagged)}")


if __name__ == "__main__":
    main()
