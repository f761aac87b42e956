"""A game in Safari's engine, which Playwright can drive only in a build of its own."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.support.programs import need_on_path
from tests.web.seating import gather
from tests.web.visitors import PATIENCE_MS

pytestmark = [pytest.mark.sqlite, pytest.mark.slow]


@pytest.fixture
def display():
    need_on_path("Xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    need_on_path("WebKitWebDriver")
    env = {"DISPLAY": display, "HOME": str(tmp_path), "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no graphics card
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), Service(env=env)) as driver:
        yield Phone(driver)


class Phone:
    def __init__(self, driver):
        self.driver = driver
        # A redraw may take an element away between finding it and using it.
        self.wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1, [WebDriverException])

    def until(self, xpath, then=lambda element: None):
        def found(driver):
            element = driver.find_element(By.XPATH, xpath)
            return element.is_displayed() and element.is_enabled() and [then(element), element]

        return self.wait.until(found, xpath)[1]

    def sees(self, text):
        return self.until(f"//main//*[contains(., '{text}')]")

    def tap(self, label):
        self.until(f"//button[normalize-space() = '{label}']", lambda button: button.click())

    def type(self, field, *keys):
        self.until(field).send_keys(*keys)


def test_a_game_from_the_code_to_the_podium(site, webkit):
    table = gather(site, "double_ditto", "Ana", "Ben", rounds=1)
    webkit.driver.get(f"{site.url}/join/{table.game()['code']}")
    webkit.type("//input[@name = 'name']", "Zoe", Keys.ENTER)
    webkit.sees("3 players")

    table.start().draw()
    webkit.type("(//main//input)[1]", "Pizza", Keys.ENTER)
    webkit.type("(//main//input)[2]", "Tractor")
    webkit.tap("I’m done")
    table.write(Ana="pizza, violin", Ben="glacier, tractors")
    matched = webkit.until("//*[contains(@class, 'answer ditto')]")
    assert matched.value_of_css_property("text-decoration-line") == "line-through"

    webkit.tap("I’m ready")
    table.do("Ana", "rounds/1/ready").do("Ben", "rounds/1/ready")
    webkit.sees("You win")
    assert not webkit.driver.find_element(By.ID, "failure").is_displayed()
