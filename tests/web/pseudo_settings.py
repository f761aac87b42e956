"""An installation that also speaks the pseudo-language."""

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, LANGUAGES, LOCALE_PATHS
from tests.support.catalogues import PSEUDO

LANGUAGES = [*LANGUAGES, (PSEUDO, "Pseudo")]
LOCALE_PATHS = [*LOCALE_PATHS, DATA_DIR.parent / "locale"]
