import os
import tempfile

# Never the developer's own data, Redis or mail server.
for name in [n for n in os.environ if n.startswith("WORDNIGHT_") and "_TEST_" not in n]:
    del os.environ[name]
os.environ.pop("REDIS_URL", None)
os.environ.pop("EMAIL_URL", None)
os.environ.pop("DATABASE_URL", None)
_folder = tempfile.TemporaryDirectory(prefix="wordnight-tests-", ignore_cleanup_errors=True)
os.environ["WORDNIGHT_DATA_DIR"] = _folder.name
if os.environ.get("WORDNIGHT_TEST_STACK") == "postgres":
    os.environ["DATABASE_URL"] = "postgres://postgres@127.0.0.1/postgres"  # conftest sets the port

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

if os.environ.pop("DATABASE_URL", None) is None:
    # A file, as in production: threads cannot race on a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder.name}/test.sqlite3"}
IDLE_TRANSACTION_SECONDS = 0  # a whole test runs in one transaction
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
