"""The forms check by the same services as the API, and show their refusals beside the field."""

from copy import copy
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Model
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from decks import editing, rulings
from decks.admin.base import deck_labels, refusal_as_form_error
from decks.advice import namesake_of
from decks.conflicts import require_unchanged, stamp_of
from decks.models import Card, CardRuling, Deck
from decks.text import MAX_ANSWER, MAX_NOTE, split_examples
from decks.versions import lock_deck
from eventlog.errors import Invalid, Refusal


def _as_filled_in(form: forms.ModelForm) -> Any:
    row: Model = copy(form.instance)
    for name in form.fields.keys() & form.cleaned_data.keys() - {"id", "DELETE", "stamp"}:
        setattr(row, name, form.cleaned_data[name])
    return row


class StampedForm(forms.ModelForm):
    """Does not save over what someone else stored after the page was opened."""

    stamp = forms.CharField(label="", widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance._state.adding:
            self.initial["stamp"] = stamp_of(self.instance, *self.also_shown())

    def also_shown(self) -> list[object]:
        return []

    def check_stamp(self, deck: UUID) -> None:
        """Shows what is stored beside each field that differs. Saving again then goes through."""
        if self.instance._state.adding:
            return
        lock_deck(deck)
        self.instance.refresh_from_db()
        try:
            require_unchanged(self.instance, self.cleaned_data["stamp"], *self.also_shown())
        except Refusal as refusal:
            self.add_error(
                None,
                _("%(detail)s Compare, then save again to keep yours.")
                % {"detail": refusal.detail},
            )
            for name in [name for name in self.fields if name != "stamp"]:
                if (stored := getattr(self.instance, name)) != self.cleaned_data[name]:
                    self.add_error(
                        name,
                        _("It is now: %(value)s") % {"value": _in_words(self.fields[name], stored)},
                    )
            self.data = copy(self.data)
            self.data["stamp"] = stamp_of(self.instance, *self.also_shown())  # type: ignore[index]


def _in_words(field: forms.Field, value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(value) or _("(blank)")
    labels = dict(getattr(field, "choices", [(True, _("ticked")), (False, _("not ticked"))]))
    return str(labels.get(value, value) or _("(blank)"))


class DeckForm(StampedForm):
    scope = forms.ChoiceField(
        label=gettext_lazy("League"),
        required=False,
        help_text=gettext_lazy(
            "A league's deck is listed and dealt only there, and its organizers may edit it."
        ),
    )

    class Meta:
        model = Deck
        fields = ["name", "kind", "language", "audience", "tags", "scope", "archived"]

    def clean(self) -> None:
        if not self.errors:
            self.check_stamp(self.instance.id)
        if not self.errors:
            with refusal_as_form_error(self):
                editing.check_deck(deck := _as_filled_in(self))
                if "name" in self.changed_data and (other := namesake_of(deck)):
                    raise Invalid(
                        "name",
                        _("Another %(game)s deck is called “%(deck)s”.")
                        % {"game": deck.needs.title, "deck": other},
                    )


class ExamplesField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 4, "class": "vTextField"})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return split_examples(super().clean(value))


class CardForm(StampedForm):
    examples = ExamplesField(
        label=gettext_lazy("Example answers"),
        required=False,
        help_text=gettext_lazy("One to a line, likeliest first. Bots answer from these."),
    )

    class Meta:
        model = Card
        fields = ["deck", "text", "list_name", "tags", "examples", "retired"]
        widgets = {"text": forms.TextInput(attrs={"class": "vLargeTextField", "dir": "auto"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(decks := self.fields.get("deck"), forms.ModelChoiceField):
            decks.choices = [("", "---------"), *deck_labels().items()]

    def also_shown(self) -> list[object]:
        return list(self.instance.rulings.values_list("id", flat=True))

    def clean(self) -> None:
        if not self.errors:
            self.check_stamp(self.instance.deck_id)
        if not self.errors:
            with refusal_as_form_error(self):
                editing.check_card(_as_filled_in(self))


class RulingForm(forms.ModelForm):
    b = forms.CharField(
        label=gettext_lazy("Other answer, for a pair"), max_length=MAX_ANSWER, required=False
    )
    same = forms.TypedChoiceField(
        label=gettext_lazy("Ruling"),
        choices=[
            (True, gettext_lazy("They match, or it counts")),
            (False, gettext_lazy("They never match, or it is out")),
        ],
        coerce=lambda value: value == "True",
        initial=True,
    )

    class Meta:
        model = CardRuling
        fields = ["a", "b", "same"]

    def clean(self) -> None:
        if not self.errors:
            with refusal_as_form_error(self):
                given = self.cleaned_data
                rulings.check_ruling(given["card"], given["a"], given["b"])


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Upload a file"), required=False, allow_empty_file=True
    )
    pasted = forms.CharField(
        label=gettext_lazy("Or paste cards"),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 12, "dir": "auto"}),
    )
    column = forms.CharField(
        label=gettext_lazy("Column of the cards (optional)"), max_length=200, required=False
    )
    header_row = forms.IntegerField(
        label=gettext_lazy("Header row (optional)"), min_value=0, max_value=1000, required=False
    )

    def clean(self) -> None:
        pasted = self.cleaned_data.get("pasted", "").strip()
        if not self.errors and bool(self.cleaned_data["file"]) == bool(pasted):
            raise forms.ValidationError(_("Either choose a file or paste cards."))


class PublishForm(forms.Form):
    note = forms.CharField(
        label=gettext_lazy("Note (optional)"), max_length=MAX_NOTE, required=False
    )
    revision = forms.IntegerField(required=False)
