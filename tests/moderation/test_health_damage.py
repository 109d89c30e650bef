from games.runtime import problems
from mastermind_site import damage
from tests.support.staff import text_of


def test_the_health_card_tells_of_damage(boss, monkeypatch):
    monkeypatch.setattr(problems, "_found", {})
    damage.note("Page 7 is unreadable")
    assert "is damaged (Page 7 is unreadable). Stop the server." in text_of(boss.get("/admin/"))
