"""Passwords are hashed a few at a time, into the hashes that Django's own hasher makes."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.access import hashers


def test_a_stored_hash_still_matches():
    stored = PBKDF2PasswordHasher().encode("right", "salt", iterations=10)
    assert [hashers.Hasher().verify(typed, stored) for typed in ("right", "wrong")] == [True, False]


def test_a_hash_takes_one_of_the_places_while_it_is_made(monkeypatch):
    def free_places(*_):
        free = sum(hashers._places.acquire(blocking=False) for _ in range(hashers.AT_ONCE))
        for _ in range(free):
            hashers._places.release()
        return free

    monkeypatch.setattr(PBKDF2PasswordHasher, "encode", free_places)
    assert hashers.Hasher().encode("password", "salt") == hashers.AT_ONCE - 1
    assert free_places() == hashers.AT_ONCE
