"""A list gives the same names however it was saved or typed."""

import pytest

from games.engine.name_lists import read_names
from games.engine.refusals import BadRequest

CLASS = ["Zoe Smith", "Liam O’Brien", "Ana María Ruiz"]


def names_in(text, reading=""):
    return [entry.text for entry in read_names(text, reading).names]


@pytest.mark.parametrize(
    "text",
    [
        "Zoe Smith\nLiam O’Brien\nAna María Ruiz",
        "\ufeff  Zoe   Smith \r\n\r\n\u200eLiam\xa0O’Brien\r\rAna María Ruiz\n\n",
        "1. Zoe Smith\n2) Liam O’Brien\n- Ana María Ruiz",
        "Class 5B\n\nZoe Smith\nLiam O’Brien\nAna María Ruiz\nTotal: 3",
        "Our class, spring term\nName\nZoe Smith\nLiam O’Brien\nAna María Ruiz",
        "Register\t\n\t\nSurname\tFirst name\nSmith\tZoe\nO’Brien\tLiam\n\t\nRuiz\tAna María",
        "sep=;\nNr;Name;Vorname\n1;Smith;Zoe\n2;O’Brien;Liam\n3;Ruiz;Ana María",
        "Nombre,Apellidos,\nZoe,Smith,\nLiam,O’Brien,\nAna María,Ruiz,",
        'Name,Age\n"Smith, Zoe",9\n"O’Brien, Liam" ,10\n"Ruiz, Ana María",9',
        "1\tZoe Smith\tz@example.org\n2\tLiam O’Brien\t\n3\tAna María Ruiz\ta@example.org",
        "|Name|Age|\n|---|---|\n|Zoe Smith|9|\n|Liam O’Brien|9|\n|Ana María Ruiz|9|",
    ],
)
def test_a_clear_list_raises_no_doubt(text):
    assert (names_in(text), read_names(text).doubt) == (CLASS, None)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Smith, Zoe\nO’Brien, Liam\nRuiz, Ana María", "comma"),
        ("Name\nSmith, Zoe\nLiam O’Brien\nRuiz, Ana María", "comma"),
        ("Zoe\tSmith\nLiam\tO’Brien\nAna María\tRuiz", "columns"),
        ("Zoe,Smith\nLiam,O’Brien\nAna María,Ruiz", "columns"),
        ("Zoe Smith;red\nLiam O’Brien;blue\nAna María Ruiz;red", "columns"),
        ("Zoe Smith, Liam O’Brien, Ana María Ruiz", "one_line"),
    ],
)
def test_an_unclear_list_says_why(text, doubt):
    assert (names_in(text), read_names(text).doubt) == (CLASS, doubt)


def test_another_reading_can_be_chosen():
    text = "Smith\tZoe\nRuiz\tAna"
    assert read_names(text).readings["1 0"] == "Zoe Smith"
    assert names_in(text, "1") == ["Zoe", "Ana"]
    assert names_in(text, "nonsense") == ["Smith Zoe", "Ruiz Ana"]


def test_names_that_look_like_titles_or_headings_are_kept():
    assert names_in("Pupil 1\nPupil 2") == ["Pupil 1", "Pupil 2"]
    assert names_in("Smith, Zoe\nChild, Lee") == ["Zoe Smith", "Lee Child"]


def test_a_chinese_surname_stays_in_front():
    assert names_in("姓\t名\n王\t小明") == names_in("王\t小明\n李\t华")[:1] == ["王小明"]


@pytest.mark.parametrize(
    ("text", "why"),
    [(" \n", "no names"), ("Name", "no names"), ('Zoe\n"Bo\nCy', "Line 2"), ("a\n" * 1001, "long")],
)
def test_a_list_that_cannot_be_read_is_refused(text, why):
    with pytest.raises(BadRequest, match=why):
        read_names(text)


def test_a_missing_name_is_not_made_up_from_another_column():
    assert names_in("Name,House\nZoe,Red\n,Blue") == ["Zoe", ""]
