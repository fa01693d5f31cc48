"""Browsers that Playwright cannot drive, through Selenium. `scripts/test-engines` runs these."""

import os
import shutil

import pytest
from django.conf import settings
from selenium import webdriver

from tests.browser.engines.window import Window

os.environ["SE_OFFLINE"] = "true"


def firefox(version):
    programs = settings.BASE_DIR / f".tools/firefox-{version}/bin"
    options = webdriver.FirefoxOptions()
    options.binary_location = str(programs / "FirefoxApp/firefox")
    driver = webdriver.Firefox(options, webdriver.FirefoxService(str(programs / "geckodriver")))
    assert driver.capabilities["browserVersion"].startswith(f"{version}.")
    return driver


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


ENGINES = {"firefox-96": lambda: firefox(96), "firefox-99": lambda: firefox(99), "webkit": webkit}


@pytest.fixture
def window(site, engine):
    with ENGINES[engine]() as driver:
        driver.set_window_size(1280, 800)
        yield Window(driver, site, engine)
