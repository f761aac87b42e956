"""The Kotlin and Swift models that OpenAPI Generator makes. They are read, not compiled."""

import re
import subprocess
from importlib.resources import files

import pytest

from tests.contract.guide import examples
from tests.contract.reference import OPENAPI, document
from tests.support.programs import need_on_path

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

UNIONS = ["GameEvent", "RoomEvent", "TournamentEvent", "FeedEntry"]


def generator(*arguments):
    need_on_path("java")
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", jar, *arguments, "-i", OPENAPI]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def models(folder, *options):
    only = ["--global-property", "models,modelDocs=false,modelTests=false"]
    generator("generate", *options, *only, "-o", folder)
    sources = (file for file in folder.rglob("*") if file.suffix in (".kt", ".swift"))
    return {file.stem: file.read_text(encoding="utf-8") for file in sources}


def as_the_guide_says(language):
    [commands] = examples("sh")
    return re.search(rf"-g {language}\w* -p \S+", commands)[0].split()


def members(union):
    """Each one's `type`, its name, and the name of its data's type."""
    schemas = document()["components"]["schemas"]
    for tag, ref in schemas[union]["discriminator"]["mapping"].items():
        name = ref.rpartition("/")[2]
        yield tag, name, schemas[name]["properties"]["data"]["$ref"].rpartition("/")[2]


def test_the_schema_is_valid():
    assert "[error]" not in generator("validate")


def test_in_kotlin_with_no_options_each_event_has_its_own_data(tmp_path):
    kotlin = models(tmp_path, "-g", "kotlin")
    for union in UNIONS:
        assert "val `data`: kotlin.Any" in kotlin[union]
        assert "val type: kotlin.String" in kotlin[union]
        for _, name, data in members(union):
            assert re.search(rf"val `data`: {data}\b", kotlin[name]), name
            assert f"class {data} " in kotlin[data]
    assert "val code: kotlin.String" in kotlin["Problem"]
    assert 'too_late("too_late")' in kotlin["ErrorCode"]


def test_in_kotlin_an_event_is_decoded_by_its_type(tmp_path):
    kotlin = models(tmp_path, *as_the_guide_says("kotlin"))
    for union in UNIONS:
        for tag, name, _ in members(union):
            assert re.search(rf'"{tag}" -> {{\s+.*\({name}\.serializer', kotlin[union]), name


def test_in_swift_an_event_is_decoded_by_its_type_and_a_new_one_is_no_error(tmp_path):
    swift = models(tmp_path, *as_the_guide_says("swift"))
    for union in UNIONS:
        assert re.search(r"default:\s+self = \.unknownDefault", swift[union])
        for tag, name, data in members(union):
            assert re.search(rf'case "{tag}":\s+.*try {name}\(from', swift[union]), name
            assert re.search(rf"var data: {data}\b", swift[name]), name
    assert "var code: String" in swift["Problem"]
    assert "var path: String" in swift["PatchStep"]
