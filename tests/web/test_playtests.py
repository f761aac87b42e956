"""From an upload, through a playtest, to a retired card and a new version."""

import re

from playwright.sync_api import expect

from tests.support.decks import Curated, prompts
from tests.support.room import Room
from tests.support.services import eventually
from tests.web.visitors import PATIENCE_MS, PHONE, Visitor

expect.set_options(timeout=PATIENCE_MS)
