import pytest

from games import models
from games.accounts.actions.tokens import MOST_TOKENS, issue_token
from tests.support.visitors import Visitor, account, complaint

pytestmark = pytest.mark.django_db


def ask_with(token):
    return Visitor().get("/api/v1/me", headers={"Authorization": f"Bearer {token}"})


def test_a_token_is_shown_once_and_works_until_its_owner_revokes_it():
    ada = account("Ada")
    made = ada.post("/account/tokens", {"label": "My bot"})
    token, stored = made.context["token"], models.Token.objects.values().get()
    assert token in made.text
    assert "no-store" in made["Cache-Control"]
    assert token not in ada.get("/account/tokens").text + str(stored)
    account("Grace").post(f"/account/tokens/{stored['id']}/revoke")
    assert ask_with(token).json()["player"]["name"] == "Ada"
    ada.post(f"/account/tokens/{stored['id']}/revoke")
    assert ask_with(token).status_code == 401


def test_a_guest_is_asked_to_sign_in():
    guest = Visitor()
    guest.rename("Gus")
    assert guest.post("/account/tokens", {"label": "Bot"}).url.startswith("/account/sign-in")
    assert not models.Token.objects.exists()


def test_there_is_a_limit():
    ada = account("Ada")
    player = ada.player
    for _ in range(MOST_TOKENS):
        issue_token(player, 0)
    assert "Revoke one first" in complaint(ada.post("/account/tokens", {"label": "One more"}))
