import os
import shutil

import pytest


def need(missing):
    """Skip for want of these programs. CI installs them all, so there it is a failure."""
    if missing:
        reason = f"{' and '.join(missing)} must be installed"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need_on_path(*programs):
    need([program for program in programs if not shutil.which(program)])
