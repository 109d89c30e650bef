"""The list of features leaves nothing out."""

import tomllib
from collections import Counter

from django.db.models import ForeignObjectRel

from games import features, models
from tests.support.server import ROOT


def test_one_feature_says_what_happens_to_each_foreign_key_to_a_player():
    relations = models.Player._meta.get_fields(include_hidden=True)
    keys = [key.field for key in relations if isinstance(key, ForeignObjectRel)]
    listed = [rows.model._meta.get_field(rows.column) for rows in features.player_rows()]
    assert Counter(map(str, listed)) == Counter(map(str, keys))


def test_every_feature_package_is_listed():
    assert {file.parent.name for file in ROOT.glob("games/*/feature.py")} == set(features.NAMES)


def test_the_import_contract_has_the_features_in_the_order_of_the_list():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    between, inside, *_ = project["tool"]["importlinter"]["contracts"]
    last_first = list(reversed(features.NAMES))
    assert [layer for layer in between["layers"] if layer in features.NAMES] == last_first
    assert inside["containers"] == [f"games.{name}" for name in last_first]


def test_no_two_features_use_one_name_for_a_job_or_a_download():
    names = [name for each in features.installed() for name in (*each.jobs, *each.downloads)]
    assert len(names) == len(set(names))
