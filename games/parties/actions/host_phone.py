"""Letting a host's phone see who is stuck.

The whole room can read the projector, so a secret link cannot be shown there. Instead the phone
shows a number, and the host types it into the big screen.
"""

from django.utils.crypto import salted_hmac

from games import models
from games.engine.refusals import BadRequest, Forbidden
from games.parties import store
from games.runtime.transactions import atomic

DIGITS = 8
# Every number is a multiple of 11, so a wrong digit or two swapped neighbours are always noticed.
CHECK = 11


def number_of(browser: str) -> str:
    """Return the number that this browser shows. Only the server can work it out."""
    digest = salted_hmac("host phone", browser, algorithm="sha256").hexdigest()
    return f"{int(digest, 16) % (10**DIGITS // CHECK) * CHECK:0{DIGITS}}"


@atomic
def connect(party_id: str, player: str, typed: str) -> None:
    """Make the browser that shows this number the host's phone, in place of any other."""
    if store.load_one(party_id).host != player:
        raise Forbidden("Only the host can do that.")
    digits = "".join(typed.split())
    if not (len(digits) == DIGITS and digits.isdecimal() and int(digits) % CHECK == 0):
        raise BadRequest("That is not the number on your phone. Check all 8 digits.")
    hosted = models.Party.objects.filter(host=player)
    hosted.exclude(host_phone="").update(host_phone="")
    hosted.filter(id=party_id).update(host_phone=f"{int(digits):0{DIGITS}}")
