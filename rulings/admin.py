"""The curators' page of the precedents that several leagues share."""

from django.contrib import admin
from django.utils.translation import gettext_lazy

from decks.admin import base
from rulings.models import Finding
from rulings.precedents import selectors
from scoring.cards.admin import PairsAdmin

base.TABS += [base.Tab(gettext_lazy("Precedents"), "rulings_finding_changelist")]


@admin.register(Finding)
class SharedPrecedentsAdmin(PairsAdmin):
    title = gettext_lazy("Shared precedents")
    template = "admin/rulings/shared.html"
    lines = staticmethod(selectors.shared)
