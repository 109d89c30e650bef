"""The manual's examples do what it says, and its links lead somewhere."""

import csv
import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.manual import blocks, run_script
from tests.support.server import ROOT, Server

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROMPT = re.compile(r"^(Guess \d+ of \d+: )(.*)\n", re.MULTILINE)


def terminal_examples():
    runs = "".join(blocks("terminal.md", "console")).split("$ mastermind ")[1:]
    return dict(run.split("\n", 1) for run in runs)


@pytest.mark.parametrize("command", terminal_examples())
@pytest.mark.slow
def test_the_terminal_examples(command):
    shown = terminal_examples()[command]
    done = subprocess.run(
        [sys.executable, "-m", "mastermind_site", *shlex.split(command)],
        input="".join(f"{typed}\n" for _, typed in PROMPT.findall(shown)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=ROOT,
        env={
            **os.environ,
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        },
    )
    assert done.stdout.split()[-len(words := PROMPT.sub(r"\1", shown).split()) :] == words


@pytest.mark.slow
def test_the_administration_examples(tmp_path):
    site = Server(tmp_path)
    script = "".join(blocks("administration.md", "sh"))
    # With nobody to ask, fewer games to wait for, and a name that some of them have.
    script = script.replace("createsuperuser", "createsuperuser --no-input --username boss")
    script = script.replace("fill_demo 2000", "fill_demo 30 --seed 1")
    script = script.replace('"Amber Otter"', "e")
    env = site.env | {"DJANGO_SUPERUSER_EMAIL": "boss@example.org"}
    done = run_script(f"set -e\n{script}", tmp_path, env)
    assert done.returncode == 0, done.stderr
    assert site.sql("SELECT username FROM auth_user WHERE is_superuser") == [("boss",)]
    with (tmp_path / "games.csv").open(encoding="utf-8-sig") as games:
        assert {game["mode"] for game in csv.DictReader(games)} == {"duel"}
    guesses = (tmp_path / "guesses.jsonl").read_text("utf-8").splitlines()
    assert min(json.loads(guess)["row"] for guess in guesses) == 1


def test_the_python_example():
    failed, attempted = doctest.testfile(str(ROOT / "docs/compatibility.md"), module_relative=False)
    assert attempted > failed == 0


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
