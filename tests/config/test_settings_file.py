import os
import re
import sys

import pytest

from config import environment, settings_file
from config.environment import BadSetting
from tests.hosting.guide import CHECKOUT


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    return tmp_path / "parlor.env"


def test_the_file_in_the_venv_fills_in_what_the_environment_leaves_out(file):
    assert settings_file.load() is None
    file.write_text(
        "\ufeff# Ours\r\n\r\nPARLOR_OPERATOR=St Mary's École\r\nPARLOR_URL=http://file\r\n"
        "PARLOR_CONTACT='Room #2'\r\nXAI_API_KEY=a#b${c}=\r\nPARLOR_PROXIES=\r\n",
        "utf-8",
    )
    os.environ.update(PARLOR_URL="http://variable", PARLOR_CONTACT="")
    assert settings_file.load() == file
    assert {name: os.environ[name] for name in settings_file.NAMES & set(os.environ)} == {
        "PARLOR_OPERATOR": "St Mary's École",
        "PARLOR_URL": "http://variable",
        "PARLOR_CONTACT": "Room #2",
        "XAI_API_KEY": "a#b${c}=",
    }


def test_a_file_that_is_named_takes_its_place_and_must_be_there(file):
    file.write_text("PARLOR_OPERATOR=the venv's")
    other = file.with_name("other")
    os.environ["PARLOR_SETTINGS"] = str(other)
    with pytest.raises(BadSetting, match=r"cannot read the settings in .*other"):
        settings_file.load()
    other.write_text("PARLOR_OPERATOR=the other's")
    settings_file.load()
    assert environment.text("PARLOR_OPERATOR") == "the other's"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file.mkdir(),
        lambda file: file.symlink_to("gone"),
        lambda file: file.write_text("PARLOR_PROXIES=1", "utf-16"),
    ],
)
def test_a_file_that_cannot_be_read_is_never_passed_over(file, spoil):
    spoil(file)
    with pytest.raises(BadSetting, match="cannot read the settings"):
        settings_file.load()


@pytest.mark.parametrize(
    "line",
    [
        "hush-hush",
        "DATABASE_URL hush-hush",
        'XAI_API_KEY="hush-hush',
        "XAI_API_KEY=hush-hush\0",
        "PARLOR_DATADIR=/hush-hush",
        "PARLOR_DATA_DIR=hush-hush",
        "PARLOR_DATA_DIR=~/hush-hush",
    ],
)
def test_a_bad_line_is_named_by_its_number_alone(file, line):
    file.write_text(f"PARLOR_PROXIES=1\n\n{line}\n")
    with pytest.raises(BadSetting, match="line 3") as refusal:
        settings_file.load()
    assert "hush-hush" not in str(refusal.value)


def test_the_file_takes_every_setting_that_the_guide_lists():
    page = (CHECKOUT / "docs" / "hosting.md").read_text("utf-8")
    first_cells = " ".join(re.findall(r"^\| (`[A-Z][^|]*)", page, re.MULTILINE))
    assert set(re.findall(r"\w+", first_cells)) == settings_file.NAMES
