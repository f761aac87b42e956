"""Changing a page's language. Things are found here by what they are, since the words change."""

import pytest
from playwright.sync_api import expect

from tests.web.seating import gather, phone_at

pytestmark = pytest.mark.sqlite


def switch(phone, name, language):
    phone.dialog_button(name).click()
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


def test_the_choice_is_remembered_and_keeps_what_was_typed(visitor):
    phone = visitor().open("/join/ABC123?lang=es#here")
    name = phone.page.locator("[name=name]")
    name.fill("Zoë")
    phone.page.locator(".masthead .language").click()
    phone.check("languages")
    switch(phone, "Deutsch", "de")
    expect(name).to_have_value("Zoë")
    assert phone.page.url.endswith("/join/ABC123#here")

    phone.open("/join/ABC123")
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")
    expect(name).to_have_value("")


def test_a_sheet_outlasts_a_switch_and_stays_in_the_decks_language(site, visitor):
    table = gather(site, "scattergories", "Ana", "Ben")
    table.start()
    table.draw()
    phone = phone_at(table, "Ana", visitor)
    first = phone.page.locator("#answer-0")
    first.fill("Half a wor")
    phone.check("sheet-with-switch")
    phone.button("Table").click()
    phone.dialog_button("Language").click()
    switch(phone, "Français", "fr")
    expect(first).to_have_value("Half a wor")
    expect(first).to_have_attribute("lang", "en")
    expect(phone.page.locator("[for=answer-0]")).to_have_attribute("lang", "en")
