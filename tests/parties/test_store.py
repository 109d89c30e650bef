import pytest

from games import models, store
from games.parties import store as parties
from games.runtime.clock import as_datetime
from tests.support.parties import HOST, random_course, random_evening
from tests.support.tables import PEOPLE, START


@pytest.mark.parametrize("seed", range(4))
def test_every_revision_of_a_party_reads_back_as_it_was_saved(db, django_user_model, seed):
    for person in (HOST, *PEOPLE):
        user = django_user_model.objects.create(username=person.id) if person.account else None
        models.Player.objects.create(
            id=person.id, name=person.name, user=user, created_at=as_datetime(START)
        )
    evening = random_evening(seed)
    before, games = evening.party, {}
    parties.save(None, before)
    for _ in random_course(evening):
        parties.save(before, evening.party)
        pairs = ((games.get(key), game) for key, game in evening.games.items())
        store.save([(old, new) for old, new in pairs if new is not old])
        before, games = evening.party, dict(evening.games)
        assert parties.load_one(before.id) == before
