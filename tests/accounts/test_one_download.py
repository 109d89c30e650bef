"""The zip that holds all of a player's files."""

import io
import zipfile
from random import Random

import pytest
from asgiref.sync import async_to_sync

from games import downloads, features
from tests.support.visitors import Visitor, body_of, secret_of

pytestmark = pytest.mark.django_db


def pieces_of(response):
    async def gather():
        return [piece async for piece in response.streaming_content]

    return async_to_sync(gather)()


def archive_of(response):
    return zipfile.ZipFile(io.BytesIO(b"".join(pieces_of(response))))


@pytest.mark.parametrize("separator", ["comma", "semicolon"])
def test_the_zip_holds_every_features_files_as_they_are_served_alone(club, separator):
    ana = club.guest("Ana")
    game = club.duel({ana: 2, club.guest("Ben"): 3})
    browser, query = club.browser(ana), f"?separator={separator}"
    response = browser.get(f"/account/data.zip{query}")
    assert response["Content-Disposition"] == 'attachment; filename="mastermind.zip"'
    archive = archive_of(response)
    names = [name for feature in features.installed() for name in feature.downloads]
    assert archive.namelist() == names
    for name in names:
        assert archive.read(name).decode() == body_of(browser.get(f"/account/{name}{query}"))
    assert game.id in archive.read("guesses.csv").decode()


def test_the_zip_does_not_give_away_a_code_in_play():
    visitor = Visitor()
    game = visitor.create(mode="solo", pegs=8)
    archive = archive_of(visitor.get("/account/data.zip"))
    everything = b"".join(map(archive.read, archive.namelist())).decode()
    assert game in everything
    assert secret_of(game) not in everything


def test_a_stranger_is_sent_to_the_account_page():
    assert Visitor().get("/account/data.zip").url == "/account"


def test_a_large_zip_is_sent_in_small_pieces():
    noise = Random(0)
    lines = [noise.randbytes(1000) for _ in range(1000)]
    pieces = pieces_of(downloads.download_zip([("a", lines), ("b", [])], "large", 1.9e9))
    assert max(map(len, pieces)) < 200_000
    archive = zipfile.ZipFile(io.BytesIO(b"".join(pieces)))
    assert (archive.read("a"), archive.read("b")) == (b"".join(lines), b"")
