from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.names import clean_name, generate_name, is_reserved, name_key
from games.engine.refusals import BadRequest

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë O’Neil", "Дмитрий", "Οδυσσέας", "李雷", "さくら", "김민준", "محمد", "שרה", "प्रिया"),
        *("สมชาย", "Nguyễn Thị Ánh", "ሰላም", "علی\u200cرضا", "ශ්\u200dරී ලංකා", FAMILY * 2),
        *("李", "श्री", "A", FAMILY, "x" * 24, "🇳🇿" * 24, "<b>&amp;"),
        *("D´Souza", "น้ำผึ้ง", "ຄຳ", f"Isla {SCOTLAND}", WALES * 2, "Ada™️ ‼️ ℹ️", "Mª José", "ㅋㅋ"),
    ],
)
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Amber   Otter\n", "Amber Otter"),
        ("Zoe\u0308", "Zoë"),
        ("Ａｄａ\u3000Ｌ", "Ada L"),
        ("Ada\xa0L", "Ada L"),
        ("ｶﾞｸ 𝐀𝐝𝐚", "ガク Ada"),
    ],
)
def test_names_are_normalised(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "at least one") for name in ("", "   ", "\u0301", "\u200d\u200d")),
        *((name, "at most 24") for name in ("x" * 25, "x" * 100_000)),
        *((f"Ad{c}a", "control") for c in "\x00\t\n\x1b\x7f\u2028\ud800\ue000"),
        *((f"Ad{c}a", "direction") for c in "\u202e\u200f\u2066\u061c"),
        *((f"Ad{c}a", "invisible") for c in "\u200b\xad\ufeff\u3164\u2800"),
        *((name, "invisible") for name in ("Ada\U000e0067", "🏴\U000e0068\U000e007f")),
        ("Ada" + "\u0316" * 6, "accents"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_refusal_gives_its_reason(name, reason):
    with pytest.raises(BadRequest, match=reason):
        clean_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", " ａDA "),
        ("Straße", "STRASSE"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("дмитрий", "ДМИТРИЙ"),
        ("ışık", "IŞIK"),
        ("İpek", "ipek"),
        *(("O'Neil", f"O{mark}Neil") for mark in "’‘ʼ´`＇"),
        ("D´Souza", "D \u0301Souza"),
        ("Van ´t Hoff", "Van 't Hoff"),
        ("Ann--Marie", "Ann—Marie"),
        ('Al "Ace"', "Al „Ace“"),
        ("约翰·史密斯", "约翰・史密斯"),
        ("น้ำ", "น้\u0e4d\u0e32"),
        ("Ada", "A\u200dda\ufe0f"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


def test_accents_tell_names_apart():
    assert name_key("Zoe") != name_key("Zoë")
    assert name_key("Zoé") != name_key("Zoe'")


def test_flags_tell_names_apart():
    assert name_key(SCOTLAND) != name_key(WALES)


@given(st.text(max_size=30))
def test_any_text_is_refused_or_becomes_a_name_whose_key_ignores_case(text):
    try:
        name = clean_name(text)
    except BadRequest:
        return
    assert clean_name(name) == name
    assert name_key(name.upper()) == name_key(name.lower()) == name_key(name)


def test_the_names_of_bots_are_reserved_and_generated_ones_are_not():
    assert all(map(is_reserved, ("Glass Owl", "TIN MAGPIE 2", "steel heron3", "former player")))
    rng = Random(1)
    assert not any(is_reserved(clean_name(generate_name(rng))) for _ in range(300))
