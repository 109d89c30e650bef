"""The forms of the account pages, and the view that they share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.decorators import method_decorator
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from games.access import limits
from games.access.names import name_for, open_to
from games.accounts.actions import users
from games.engine import Refusal
from games.engine.names import LONGEST
from games.engine.refusals import RateLimited
from games.models import Player
from games.runtime.language import translated
from games.web.addresses import way_back

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PASSWORD_HELP = gettext_lazy(
    "At least 8 characters, and not a common password, a number or your name."
)


@contextmanager
def as_form_error() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(translated(refusal), refusal.code) from None


class FormPage(FormView):  # type: ignore[type-arg]
    """Shows an action's refusal on the form, with what was typed still in place."""

    success_url = "/account"

    @method_decorator([sensitive_post_parameters(), never_cache])
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = self.get_form()
        try:
            with as_form_error():
                if form.is_valid():
                    return self.form_valid(form)
        except forms.ValidationError as error:
            form.add_error(None, error)
        response = self.form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, RateLimited.code):
            response.status_code = 429
        return response

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(sends_email=bool(settings.EMAIL_URL), **kwargs)
        return context | {"next": way_back(self.request)}


class NeedsEmail(FormPage):
    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        if not settings.EMAIL_URL:
            raise Http404("This site sends no email.")
        super().setup(request, *args, **kwargs)


def _name_field(autocomplete: str, help_text: "StrOrPromise" = "") -> forms.CharField:
    attributes = {"autocomplete": autocomplete, "spellcheck": "false", "dir": "auto"}
    return forms.CharField(
        label=gettext_lazy("Name"), help_text=help_text, widget=forms.TextInput(attributes)
    )


def _email_field() -> forms.EmailField:
    return forms.EmailField(
        label=gettext_lazy("Email (optional)"),
        required=False,
        max_length=254,
        help_text=gettext_lazy("Used only to reset your password. Nobody but staff sees it."),
        widget=forms.EmailInput({"autocomplete": "email", "dir": "ltr"}),
    )


class NameForm(forms.Form):
    name = _name_field("nickname")

    def __init__(self, player: Player | None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.player = player
        help_text = gettext("Up to %(most)s characters, in any script.")
        self.fields["name"].help_text = help_text % {"most": LONGEST}
        self.initial["name"] = player.name if player else ""

    def clean_name(self) -> str:
        with as_form_error():
            return name_for(self.player, self.cleaned_data["name"])


class SignUpForm(auth_forms.SetPasswordMixin, forms.Form):  # type: ignore[type-arg]
    name = _name_field(
        "username", gettext_lazy("Rivals see it, and you sign in with it. Any script will do.")
    )
    password1, password2 = auth_forms.SetPasswordMixin.create_password_fields(
        gettext_lazy("Password"), gettext_lazy("Password again")
    )
    password1.help_text, password2.help_text = PASSWORD_HELP, ""
    email = _email_field()

    def __init__(self, guest: Player | None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.guest = guest
        self.initial["name"] = guest.name if guest else ""
        if not settings.EMAIL_URL:
            del self.fields["email"]

    def clean_name(self) -> str:
        with as_form_error():
            return open_to(self.guest, self.cleaned_data["name"])

    def clean(self) -> None:
        typed = self.cleaned_data
        self.user = User(first_name=typed.get("name", ""), email=typed.get("email", ""))
        self.validate_passwords()
        self.validate_password_for_user(self.user, "password1")


class SignInForm(auth_forms.AuthenticationForm):
    username = _name_field("username")
    username.widget.attrs["autofocus"] = True

    def get_invalid_login_error(self) -> forms.ValidationError:
        return forms.ValidationError(
            gettext("That name and password do not match."), "invalid_login"
        )


class ConfirmedForm(forms.Form):
    """Asks an account for its password, in case the browser was left signed in."""

    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User | None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user
        if user is None:
            del self.fields["password"]

    def clean_password(self) -> None:
        assert self.user is not None
        with as_form_error():
            limits.spend("sign_in", f"user {self.user.pk} {self.user.password}")
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That is not your password."))


class EmailForm(ConfirmedForm):
    email = _email_field()
    field_order = ["email"]


class DeletionForm(ConfirmedForm):
    sure = forms.BooleanField(label=gettext_lazy("I understand that this cannot be undone"))


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    new_password1, new_password2 = auth_forms.SetPasswordMixin.create_password_fields(
        gettext_lazy("New password"), gettext_lazy("New password again")
    )
    new_password1.help_text, new_password2.help_text = PASSWORD_HELP, ""

    def save(self, commit: bool = True) -> Any:
        users.set_password(self.user, self.cleaned_data["new_password1"])
        return self.user


class PasswordChangeForm(NewPasswordForm, ConfirmedForm):
    field_order = ["password"]

    def __init__(self, user: User, **kwargs: Any) -> None:
        ConfirmedForm.__init__(self, user, **kwargs)


class TokenForm(forms.Form):
    label = forms.CharField(label=gettext_lazy("What is it for?"), max_length=40)
    program = forms.BooleanField(
        label=gettext_lazy("A program chooses the guesses"),
        help_text=gettext_lazy("Its games then say so, and are never rated."),
        required=False,
    )
