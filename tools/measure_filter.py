"""The family filter's false alarms: uv run --with faker python -m tools.measure_filter

It prints what is caught, since only a reader can say which of the common words are rude.
"""

from importlib import import_module
from itertools import cycle

from wordfreq import top_n_list

from matching import is_rude, is_rude_name

COMMONEST = 10_000
LANGUAGES = "en", "de", "es", "fr", "pt", "it", "nl", "ru"
PLACES = "en_GB en_NZ de_AT es_MX fr_CA pt_PT nl_BE da_DK no_NO fi_FI cs_CZ hu_HU id_ID ro_RO"


def names_in(place: str) -> set[str]:
    """Each of Faker's first names and surnames there, in at least one whole name."""
    people = import_module(f"faker.providers.person.{place}").Provider
    first, last = list(people.first_names), list(people.last_names)
    pairs = zip(cycle(first), cycle(last), range(max(len(first), len(last))))
    return {f"{given} {family}" for given, family, _ in pairs}


def main() -> None:
    for language in LANGUAGES:
        masked = [word for word in top_n_list(language, COMMONEST) if is_rude(word, language)]
        print(f"{language}: {len(masked)} of {COMMONEST} words: {' '.join(masked)}")
    names = [(name, place[:2]) for place in PLACES.split() for name in sorted(names_in(place))]
    refused = [f"{name} ({language})" for name, language in names if is_rude_name(name, language)]
    print(f"{len(refused)} of {len(names)} names: {', '.join(refused)}")


if __name__ == "__main__":
    main()
