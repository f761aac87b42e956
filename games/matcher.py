"""Reaching the matcher: in this process or, once it has been moved out, in a child.

A child that dies or hangs is replaced, and the question is put again.
"""

import logging
import os
import sys
import threading
from functools import cache
from typing import Any

import matching
from games.matcher_process import Failed, Lost, MatcherProcess
from matching.doubts import names
from matching.folding import base_language
from matching.languages.lexicon import lexicon

log = logging.getLogger(__name__)

_HUNG_SECONDS = 20  # for one prompt. A room's, from cold, takes under one
_LONGEST_SECONDS = 300  # for loading a language, and for a second try

_lock = threading.Lock()
_child: MatcherProcess | None = None
# Before `config.affinity` pins the threads, since a child inherits the pinning.
_cores = os.sched_getaffinity(0) if sys.platform == "linux" else None


def move_out() -> None:
    """If there is a second core. Call it before English is loaded here."""
    global _child
    if (len(_cores) if _cores else os.cpu_count() or 1) < 2:
        return
    try:
        child = MatcherProcess(_cores)
        _load(child, "en")
        _child = child
    except (OSError, Lost, Failed):
        log.exception("The matcher's process did not start, so this one will judge")


def call(function: str, *args: Any, **options: Any) -> Any:
    """One of `matching`'s functions."""
    if _child is None:
        return getattr(matching, function)(*args, **options)
    try:
        return _ask(_HUNG_SECONDS, function, args, options)
    except Lost:
        return _ask(_LONGEST_SECONDS, function, args, options)


def warm_up(language: str) -> None:
    call("warm_up", language=language)


def is_warm(language: str) -> bool:
    if _child is None:
        return matching.is_warm(language)
    return not _child.is_lost and base_language(language) in _child.languages


def can_doubt(language: str) -> bool:
    """Drafts are doubted in this process, which needs the word lists but no more of the matcher.

    The first call starts loading them. Only English is quick enough to wait for.
    """
    if matching.is_warm(language):
        return True
    loading = _loading_word_lists(base_language(language))
    return base_language(language) == "en" or not loading.is_alive()


@cache
def _loading_word_lists(language: str) -> threading.Thread:
    thread = threading.Thread(target=lambda: (lexicon(language), names()), daemon=True)
    thread.start()
    return thread


def _ask(patience: float, function: str, args: Any, options: dict[str, Any]) -> Any:
    _load(child := _living(), options.get("language", "en"))
    return child.call(patience, function, *args, **options)


def _load(child: MatcherProcess, language: str) -> None:
    if base_language(language) not in child.languages:
        child.call(_LONGEST_SECONDS, "warm_up", language)
        child.languages.add(base_language(language))


def _living() -> MatcherProcess:
    global _child
    with _lock:
        assert _child
        if _child.is_lost:
            log.warning("The matcher's process died or hung, so another is started")
            _child = MatcherProcess(_cores)
        return _child
