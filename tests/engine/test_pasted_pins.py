"""A PIN is pasted with whatever a chat message had around it."""

import pytest

from games.engine.parties.names import read_pin


@pytest.mark.parametrize(
    "text", ["PIN 670729", "PIN: 670 729.", "PIN码670729。", "الرمز ٦٧٠٧٢٩", "Class 7b, PIN 670729"]
)
def test_words_around_a_pin_are_ignored(text):
    assert read_pin(text) == "670729"


@pytest.mark.parametrize("text", ["PIN", "PIN 6707290", "670o729", "1670729x", "670729 or 670728"])
def test_no_pin_is_guessed_at(text):
    assert read_pin(text) is None
