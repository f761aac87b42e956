import pytest
from playwright.sync_api import expect

from tests.support.table import double_ditto
from tests.web.visitors import PHONE, Visitor


@pytest.mark.sqlite
def test_an_open_phone_goes_back_with_its_restored_game(browser, own_site, tmp_path):
    server = own_site.serve()
    table = double_ditto(server.api, "ana", "ben", "cy", write_seconds=300, review_seconds=600)
    table.draw()
    own_site.run("backup", file := tmp_path / "backup")
    ana = Visitor(browser, own_site, PHONE, table["ana"]).open(table.path)
    with ana.context:
        table.write(ana="brie", ben="brie", cy="edam")
        expect(ana.text("edam")).to_be_visible()

        server.kill()
        own_site.env["WORDNIGHT_DATA_DIR"] = str(tmp_path / "restored")
        own_site.run("restore", file)
        server.start()
        expect(ana.field("Answer 1")).to_be_editable()
