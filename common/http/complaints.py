"""The validator's complaints, which are about Python's types, as sentences for people."""

import re

from eventlog.errors import Invalid

_COMPLAINT = re.compile(r"(?P<said>.*?)(?: - at `(?:key` in `)?\$\.?(?P<path>.*)`)?", re.DOTALL)
_NAMED_FIELD = re.compile(r"Object (?:missing required|contains unknown) field `(.*)`", re.DOTALL)
_IN_A_PROGRAMME = re.compile(r"programme\[(\d+)\]")
# Fields whose own name would make no sentence.
_THINGS = {
    r"^programme\[\d+\]$": "round",
    r"points\.only$": "score for the only answer",
    r"points\.unique$": "score for a unique answer",
    r"points\.shared$": "score for a shared answer",
}
# The first that fits. `thing` is the field in words, and {0} the number in the complaint.
_SENTENCES = {
    r"Object missing": "Enter {a_thing}.",
    r"Object contains unknown": "There is no field called “{field}”.",
    r"Expected `str` of length >= 1$": "Enter {a_thing}.",
    r"Expected `str` of length >= (\d+)": "Use at least {0} characters for the {thing}.",
    r"Expected `str` of length <= (\d+)": "Use at most {0} characters for the {thing}.",
    r"Expected `\w+` of length >= 1$": "Give at least one of the {thing}.",
    r"Expected `\w+` of length >= (\d+)": "Give at least {0} {thing}.",
    r"Expected `\w+` of length <= (\d+)": "Give at most {0} {thing}.",
    r"Expected `\w+` >= (\S+)": "The {thing} must be {0} or more.",
    r"Expected `\w+` <= (\S+)": "The {thing} must be {0} or less.",
    r"Expected `\w+` > (\S+)": "The {thing} must be more than {0}.",
    r"Expected `\w+` < (\S+)": "The {thing} must be less than {0}.",
    r"Expected `int[ |\w]*`, got": "The {thing} must be a whole number.",
    r"Expected `float[ |\w]*`, got": "The {thing} must be a number.",
    r"Expected `bool[ |\w]*`, got": "“{field}” must be true or false.",
    r"Expected `str[ |\w]*`, got": "The {thing} must be text.",
    r"Expected `array[ |\w]*`, got": "The {thing} must be a list.",
    r"Expected `object[ |\w]*`, got": "The {thing} must be a JSON object.",
    r".*[` ]datetime": "Give a date, a time and its zone, as in 2027-01-31T19:30:00Z.",
    r"Invalid enum value": "This is not one of the choices for the {thing}.",
    r"Expected|Invalid": "This is not a valid {thing}.",
}


def for_people(complaint: str) -> Invalid:
    parts = _COMPLAINT.fullmatch(complaint)
    assert parts
    said, field = parts["said"], parts["path"] or ""
    if named := _NAMED_FIELD.fullmatch(said):
        field = within(field, named[1])
    field = field or "body"
    thing = re.sub(r"\[.*", "", field.rpartition(".")[2]).replace("_", " ")
    thing = next((name for path, name in _THINGS.items() if re.search(path, field)), thing)
    words = {"field": field, "thing": thing, "a_thing": _with_article(thing)}
    where = f"Round {int(item[1]) + 1}: " if (item := _IN_A_PROGRAMME.match(field)) else ""
    for pattern, sentence in _SENTENCES.items():
        if found := re.match(pattern, said):
            return Invalid(field, where + sentence.format(*found.groups(), **words))
    return Invalid(field, f"{where}{said.removesuffix('.')}.")  # a shape's own check


def within(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _with_article(thing: str) -> str:
    if thing.endswith("s") or len(thing) < 3:
        return f"the {thing}"
    return f"{'an' if thing[0] in 'aeio' else 'a'} {thing}"
