"""The form on a case's page, which gives the verdict and its consequence together."""

from typing import Any, cast, get_args

from django import forms

from games.models.moderation import CONSEQUENCES, Consequence
from games.moderation.actions.judging import Ruling, voidable
from games.moderation.admin.erasing import is_someone
from games.moderation.queries.cases import Case, accused_in, has_name_to_reset
from games.staff.pages import Context, ReasonForm
from games.staff.rights import concerns

# Each choice pairs a verdict with a consequence, so nobody can dismiss a case and also punish.
CHOICES = {
    "dismissed": "Dismiss: it is unfounded",
    "upheld": "Uphold, and do nothing more",
    **{key: f"Uphold, with {label.lower()}" for key, label in CONSEQUENCES.items()},
}


class VerdictForm(ReasonForm):
    verdict = forms.ChoiceField(
        choices=list(CHOICES.items()), error_messages={"required": "Choose a verdict."}
    )
    void = forms.BooleanField(required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        # This drops the field's autofocus, which would scroll the page past the evidence.
        self.fields["reason"].widget.attrs = {"rows": 2}

    def ruling(self) -> Ruling:
        choice, void = self.cleaned_data["verdict"], self.cleaned_data["void"]
        if choice in CONSEQUENCES:
            return Ruling("upheld", cast(Consequence, choice), void)
        return Ruling(choice, None, void)


def offer(case: Case, own_players: frozenset[str]) -> Context:
    """Return what this moderator may choose. `judging.judge` checks it again under its locks."""
    player, games = accused_in(case), voidable(case)
    is_rival = concerns(player, own_players)
    barred = set(get_args(Consequence)) if is_rival or not is_someone(player) else set()
    if not has_name_to_reset(player):
        barred.add("new_name")
    has_stake = any(concerns(game, own_players) for game in games)
    return {
        "choices": {key: label for key, label in CHOICES.items() if key not in barred},
        "voidable": 0 if has_stake else len(games),
        "is_rival": is_rival,
    }
