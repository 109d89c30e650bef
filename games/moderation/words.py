"""The sentences that tell a player what staff decided."""

from django.utils.translation import gettext, gettext_lazy

from games import models

_NOTICES = {
    "warning": gettext_lazy("Staff have given you a warning. Next time, you may be banned."),
    "new_name": gettext_lazy("Staff took away your name and gave you a new one."),
    "void": gettext_lazy("Staff decided that one or more of your games do not count."),
    # This shows only after the ban. Until then, pages show a message based on `Player.banned`.
    "ban": gettext_lazy("Your ban is over. You can play again."),
    "report": gettext_lazy("Staff have dealt with your report. Thank you."),
}


def sentences(notice: models.Notice) -> tuple[str, str]:
    """Return what happened, followed by a warning's reason or the player's new name."""
    what = str(_NOTICES[notice.kind])
    if notice.kind == "new_name":
        # Unicode isolates stop a right-to-left name from changing the order of the sentence.
        name = f"\u2068{notice.player.name}\u2069"
        return what, gettext("Your name is now %(name)s.") % {"name": name}
    return what, why(notice) if notice.kind == "warning" else ""


def why(notice: models.Notice) -> str:
    return {
        "cheating": gettext("The reason is cheating."),
        "name": gettext("The reason is your name."),
        "stalling": gettext("The reason is that you kept others waiting."),
        "other": gettext("The reason is how you behaved in a game."),
    }.get(notice.about, "")
