"""The curators' page of the precedents that several leagues share."""

from django.contrib import admin

from decks.admin import base
from rulings.models import Finding
from rulings.precedents import selectors
from scoring.cards.admin import PairsAdmin

base.TABS += [base.Tab("Precedents", "rulings_finding_changelist")]


@admin.register(Finding)
class SharedPrecedentsAdmin(PairsAdmin):
    title = "Shared precedents"
    template = "admin/rulings/shared.html"
    lines = staticmethod(selectors.shared)
