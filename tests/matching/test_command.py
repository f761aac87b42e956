import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

GOOD = b'{"prompt": "Pets", "answers": ["hamster", "Hamsters", "JFK", "John F. Kennedy"]}\n'
REPLY = {"groups": [[0, 1], [2], [3]], "suggestions": [[2, 3]]}


def match(lines, *options):
    out = io.StringIO()
    call_command("match", *options, stdin=io.BytesIO(lines), stdout=out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_it_answers_each_line_as_it_comes_and_stores_nothing(tmp_path):
    environment = os.environ | {"WORDNIGHT_DATA_DIR": str(tmp_path)}
    command = [sys.executable, "manage.py", "match"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, bufsize=0, **pipes) as process:
        for _ in range(2):
            process.stdin.write(GOOD)
            assert json.loads(process.stdout.readline()) == REPLY
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


def test_a_file_saved_on_windows_reads_like_a_clean_one():
    saved = b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n\r\n") + GOOD.rstrip()
    assert match(saved) == [REPLY, REPLY]


def test_explain_gives_the_reasons():
    [reply] = match(GOOD, "--explain")
    assert reply["dittos"] == [{"a": 0, "b": 1, "reason": "word_form"}]
    assert reply["suggestions"] == [{"a": 2, "b": 3, "reason": "abbreviation"}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hamster, parrot", "not JSON"),
        (b'{"\\ud800": 1}', "surrogates"),
        (b'{"prompt": "Pets"}', "missing required field `answers`"),
        (b'{"answers": ["a", 7]}', "$.answers[1]"),
        (b'{"answers": ["%s"]}' % (b"a" * 101), "length <= 100"),
        (b'{"answers": ["caf\xe9"]}', "UTF-8"),
        (b'{"answers": ["a"], "players": []}', "one player for each answer"),
        pytest.param(b'{"answers": [%s""]}' % (b'"a", ' * 50_000), "64 KiB", id="long"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_still_judged(line, cause):
    out, err = io.StringIO(), io.StringIO()
    with pytest.raises(CommandError, match="1 of the lines"):
        call_command("match", stdin=io.BytesIO(GOOD + line + b"\n" + GOOD), stdout=out, stderr=err)
    before, fault, after = map(json.loads, out.getvalue().splitlines())
    assert before == after == REPLY
    assert cause in fault["error"]
    assert err.getvalue() == f"Line 2: {fault['error']}\n"
