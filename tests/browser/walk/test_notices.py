"""What staff tell a player, in the made-up language."""

import pytest

NOTICE = """
INSERT INTO games_notice (player_id, kind, about, created_at) VALUES (?, ?, ?, '2026-01-01 00:00')
"""
BAN = "UPDATE games_player SET banned = 1, banned_until = '2999-01-01 00:00' WHERE id = ?"


@pytest.mark.slow
def test_notices_and_a_timed_ban(walker):
    guest = walker().become_guest()
    for kind in ("warning", "new_name", "void", "report", "ban"):
        guest.server.sql(NOTICE, guest.id, kind, "stalling")
    guest.open("/rules")
    guest.server.sql(BAN, guest.id)
    guest.open("/account")
