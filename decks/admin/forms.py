"""The forms check by the same services as the API, and show their refusals beside the field."""

from copy import copy
from typing import Any

from django import forms
from django.db.models import Model

from decks import editing, rulings
from decks.admin.base import refusal_as_form_error
from decks.models import Card, CardRuling, Deck
from decks.text import MAX_NOTE, split_examples


def _as_filled_in(form: forms.ModelForm) -> Any:
    row: Model = copy(form.instance)
    for name in form.fields.keys() & form.cleaned_data.keys() - {"id", "DELETE"}:
        setattr(row, name, form.cleaned_data[name])
    return row


class DeckForm(forms.ModelForm):
    class Meta:
        model = Deck
        fields = ["name", "kind", "language", "audience", "tags", "archived"]

    def clean(self) -> None:
        if not self.errors:
            with refusal_as_form_error(self):
                editing.check_deck(_as_filled_in(self))


class ExamplesField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 4, "class": "vTextField"})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return split_examples(super().clean(value))


class CardForm(forms.ModelForm):
    examples = ExamplesField(
        label="Example answers",
        required=False,
        help_text="One to a line, likeliest first. Bots answer from these.",
    )

    class Meta:
        model = Card
        fields = ["deck", "text", "list_name", "tags", "examples", "retired"]
        widgets = {"text": forms.TextInput(attrs={"class": "vLargeTextField", "dir": "auto"})}

    def clean(self) -> None:
        if not self.errors:
            with refusal_as_form_error(self):
                editing.check_card(_as_filled_in(self))


class RulingForm(forms.ModelForm):
    same = forms.TypedChoiceField(
        label="Ruling",
        choices=[(True, "They match"), (False, "They never match")],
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
    file = forms.FileField(label="Upload a file", required=False, allow_empty_file=True)
    pasted = forms.CharField(
        label="Or paste cards",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 12, "dir": "auto"}),
    )

    def clean(self) -> None:
        pasted = self.cleaned_data.get("pasted", "").strip()
        if not self.errors and bool(self.cleaned_data["file"]) == bool(pasted):
            raise forms.ValidationError("Either choose a file or paste cards.")


class PublishForm(forms.Form):
    note = forms.CharField(label="Note (optional)", max_length=MAX_NOTE, required=False)
