"""The validator's complaints, which are about Python's types, as sentences for people."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from common.http import labels
from common.wording import numeral
from eventlog.errors import Invalid

_COMPLAINT = re.compile(r"(?P<said>.*?)(?: - at `(?:key` in `)?\$\.?(?P<path>.*)`)?", re.DOTALL)
_NAMED_FIELD = re.compile(r"Object (?:missing required|contains unknown) field `(.*)`", re.DOTALL)
_IN_A_PROGRAMME = re.compile(r"programme\[(\d+)\]")
_MISSING = re.compile(r"Object missing|Expected `str` of length >= 1$")
_REQUESTS = {
    "name": gettext_lazy("Enter a name."),
    "reason": gettext_lazy("Say why."),
    "answer": gettext_lazy("Enter an answer."),
}
# The first that fits. The field stands apart, since a sentence would have to agree with it.
_SENTENCES = {
    _MISSING.pattern: gettext_lazy("%(field)s: this is required."),
    r"Object contains unknown": gettext_lazy("There is no field called “%(path)s”."),
    r"Expected `str` of length >= (?P<count>\d+)": ngettext_lazy(
        "%(field)s: use at least %(count)s character.",
        "%(field)s: use at least %(count)s characters.",
        "count",
    ),
    r"Expected `str` of length <= (?P<count>\d+)": ngettext_lazy(
        "%(field)s: use at most %(count)s character.",
        "%(field)s: use at most %(count)s characters.",
        "count",
    ),
    r"Expected `\w+` of length >= (?P<count>\d+)": gettext_lazy(
        "%(field)s: give at least %(count)s."
    ),
    r"Expected `\w+` of length <= (?P<count>\d+)": gettext_lazy(
        "%(field)s: give at most %(count)s."
    ),
    r"Expected `\w+` >= (?P<limit>\S+)": gettext_lazy("%(field)s: this must be %(limit)s or more."),
    r"Expected `\w+` <= (?P<limit>\S+)": gettext_lazy("%(field)s: this must be %(limit)s or less."),
    r"Expected `\w+` > (?P<limit>\S+)": gettext_lazy(
        "%(field)s: this must be more than %(limit)s."
    ),
    r"Expected `\w+` < (?P<limit>\S+)": gettext_lazy(
        "%(field)s: this must be less than %(limit)s."
    ),
    r"Expected `int[ |\w]*`, got": gettext_lazy("%(field)s: this must be a whole number."),
    r"Expected `float[ |\w]*`, got": gettext_lazy("%(field)s: this must be a number."),
    # Translators: true and false are JSON's, and stay as they are.
    r"Expected `bool[ |\w]*`, got": gettext_lazy("%(field)s: this must be true or false."),
    r"Expected `str[ |\w]*`, got": gettext_lazy("%(field)s: this must be text."),
    r"Expected `array[ |\w]*`, got": gettext_lazy("%(field)s: this must be a list."),
    r"Expected `object[ |\w]*`, got": gettext_lazy("%(field)s: this must be a JSON object."),
    r".*[` ]datetime": gettext_lazy(
        "Give a date, a time and its zone, as in 2027-01-31T19:30:00Z."
    ),
    r"Invalid enum value": gettext_lazy("%(field)s: this is not one of the choices."),
    r"": gettext_lazy("%(field)s: this is not valid."),
}


def for_people(complaint: str) -> Invalid:
    parts = _COMPLAINT.fullmatch(complaint)
    assert parts
    said, field = parts["said"], parts["path"] or ""
    if named := _NAMED_FIELD.fullmatch(said):
        field = within(field, named[1])
    field = field or "body"
    message = _sentence(said, field)
    if item := _IN_A_PROGRAMME.match(field):
        message = _("Round %(round)s: %(message)s") % {
            "round": int(item[1]) + 1,
            "message": message,
        }
    return Invalid(field, message)


def within(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _sentence(said: str, path: str) -> str:
    if _MISSING.match(said) and path in _REQUESTS:
        return str(_REQUESTS[path])
    found = next(filter(None, (re.match(pattern, said) for pattern in _SENTENCES)))
    values: dict[str, object] = {"field": labels.of(path), "path": path}
    for name, number in found.groupdict().items():
        values[name] = int(number) if name == "count" else numeral(float(number))
    return _SENTENCES[found.re.pattern] % values
