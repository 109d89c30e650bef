"""Sending the mail that resets a password.

An address with no account gets a mail too, which says so. The reset page warns when mail fails, so
if only accounts got mail, that warning would reveal which addresses have an account.
"""

from collections import defaultdict
from smtplib import SMTPDataError, SMTPException, SMTPRecipientsRefused

from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.encoding import force_str
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext

from games import models
from games.access.users import name_of
from games.accounts.actions import mail
from games.runtime import clock

# These SMTP replies to a recipient mean that the server is at fault, not the address.
_SERVER_FAULTS = (421, 451, 454, 530, 554)


class AddressRefused(SMTPException):
    """One address cannot be reached. `accounts.queries.held_up` matches this class's name."""


def send(job: models.Job) -> None:
    asked, site = job.data["address"], job.data["site"]
    links = defaultdict(list)
    for user in PasswordResetForm().get_users(asked):
        # The link goes to the stored address, since a look-alike may belong to a stranger.
        links[user.email].append((name_of(user), site + _link(user)))
    with translation.override(job.data["language"]):
        for address in list(links) or [asked]:
            context = {
                "site": site,
                "contact": settings.CONTACT,
                "links": links[address],
                "reset_page": site + reverse("reset_password"),
            }
            _deliver(address, render_to_string("accounts/reset_email.txt", context))
    mail.retry_failed(clock.now())


def _link(user: User) -> str:
    account = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("new_password", args=[account, default_token_generator.make_token(user)])


def _deliver(address: str, body: str) -> None:
    subject = gettext("Reset your %(site)s password") % {"site": settings.SITE_NAME}
    try:
        send_mail(subject, body, None, [address])
    except SMTPRecipientsRefused as refusal:
        ((code, reply),) = refusal.recipients.values()
        failure = SMTPException if code in _SERVER_FAULTS else AddressRefused
        raise failure(_answer(code, reply, address)) from None
    except SMTPDataError as refusal:
        raise SMTPException(_answer(refusal.smtp_code, refusal.smtp_error, address)) from None
    except ValueError:
        raise AddressRefused("The address cannot be written in a mail.") from None


def _answer(code: int, reply: bytes | str, address: str) -> str:
    """Return the server's reply without the email address, so that it can be logged."""
    return f"{code} {force_str(reply, errors='replace').replace(address, 'the recipient')}"
