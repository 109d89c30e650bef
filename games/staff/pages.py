"""The base class of admin pages whose records can be read and acted on, but never edited."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import UUID, uuid4, uuid5

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst

from games.engine import Refusal
from games.models.moderation import LONGEST_NOTE
from games.runtime import clock
from games.staff.orders import OWN_CASE, Order, carry_out, is_done
from games.staff.rights import MAY_MODERATE, MAY_REVIEW, concerns, own_players, signature
from games.staff.tags import admin_url, moment

Context = dict[str, Any]


class Preview(NamedTuple):
    """What an act will remove and what it will leave, or the obstacle that stands in its way."""

    goes: Sequence[str]
    stays: Sequence[str]
    # Each pair is a record that stays, and the text that somebody else wrote in it.
    written: Sequence[tuple[Model, str]] = ()
    obstacle: str | None = None


def counted(counts: Mapping[str, int]) -> list[str]:
    return [f"{what}: {count:,}" for what, count in counts.items() if count]


class Act(NamedTuple):
    """Something that staff can do, once they have confirmed it and given a reason."""

    label: str
    consequence: str
    done: str
    applies: Callable[[Any], bool]
    carry_out: Callable[[Any, Order], None]
    permission: str = MAY_MODERATE
    preview: Callable[[Any], Preview] | None = None
    # If set, this builds the response, such as a download, in place of the usual redirect.
    respond: Callable[[HttpRequest, Any], HttpResponseBase] | None = None


def column(heading: str, cell: Callable[[Any], object], ordering: str | None = None) -> Any:
    """Return a column for `list_display`. `cell` is given a row, and `ordering` is a field."""
    return admin.display(lambda _, row: cell(row), description=heading, ordering=ordering)


def time_column(heading: str, field: str = "created_at") -> Any:
    return column(f"{heading} (UTC)", lambda row: moment(getattr(row, field)), field)


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=LONGEST_NOTE,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
        help_text="Kept in the log for good. Players do not see it.",
        error_messages={"required": "Give a reason: it is kept in the log."},
    )
    key = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)


class HistoryAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A read-only admin. It drops Django's pages and lookups, which follow relations to secrets."""

    acts: Mapping[str, Act] = {}
    heading = ""
    detail_template = ""
    # After an act, staff go to the list if this is true, and otherwise to the subject's page.
    returns_to_list = False
    change_list_template = "staff/list.html"
    actions = None
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def detail(self, request: HttpRequest, subject: Any) -> Context:
        """Return the context for `detail_template`. A `template` key selects another template."""
        return {}

    def prepare_rows(self, request: HttpRequest, rows: Sequence[Any]) -> None:
        """Prefetch whatever the columns need for one page of the list."""

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        """Return the rows that match the text in the search box, which is not blank."""
        return rows

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found = self.matching(request, queryset, search_term) if search_term.strip() else queryset
        return found, False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(MAY_REVIEW)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return any(lookup in getattr(each, "parameters", ()) for each in self.list_filter)

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return False

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        listing = super().get_changelist_instance(request)
        listing.title = self.heading or capfirst(str(self.opts.verbose_name_plural))
        if not listing.query:
            # Django would count the results twice over, and offer to clear an empty search.
            listing.full_result_count = listing.result_count
        self.prepare_rows(request, listing.result_list)
        return listing

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.changelist_view, "changelist"),
            self.route("<str:key>/change/", self.detail_view, "change"),
            self.route("<str:key>/act/<str:name>/", self.act_view, "act"),
            self.route("<str:key>/", self.detail_view, "short"),
        ]

    def route(self, pattern: str, view: Callable[..., Any], name: str) -> URLPattern:
        def for_reviewers(request: HttpRequest, **parts: str) -> Any:
            if not self.has_view_permission(request):
                raise PermissionDenied
            return view(request, **parts)

        full_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(for_reviewers), name=full_name)

    def detail_view(self, request: HttpRequest, key: str) -> HttpResponse:
        subject = self._find(request, key)
        offered = {
            f"{admin_url(subject).removesuffix('change/')}act/{name}/": act
            for name, act in self.acts.items()
            if request.user.has_perm(act.permission) and act.applies(subject)
        }
        context: Context = {"title": str(subject), "acts": offered}
        if offered and concerns(subject, own_players(request)):
            context |= {"acts": {}, "own_case": OWN_CASE}
        context |= self.detail(request, subject)
        return self._render(
            request, context.get("template", self.detail_template), subject, context
        )

    def act_view(self, request: HttpRequest, key: str, name: str) -> HttpResponseBase:
        if (act := self.acts.get(name)) is None:
            raise Http404
        if not request.user.has_perm(act.permission):
            raise PermissionDenied
        form = ReasonForm(request.POST if request.method == "POST" else None)
        order = order_from(request, **form.cleaned_data) if form.is_valid() else None
        the_list = reverse(f"admin:games_{self.opts.model_name}_changelist")
        if order and is_done(order) and not self.get_object(request, key):
            # The form was sent twice, and the first one has removed its subject.
            return redirect(the_list)
        subject = self._find(request, key)
        if order:
            try:
                # Every download must be logged, so drop the key that would skip a repeated order.
                carry_out(
                    act.carry_out, subject, order._replace(key=None) if act.respond else order
                )
            except Refusal as refusal:
                form.add_error(None, refusal.message)
            else:
                if act.respond:
                    return act.respond(request, subject)
                say_once(request, act.done)
                to_list = self.returns_to_list or not self.get_object(request, key)
                return redirect(the_list if to_list else admin_url(subject))
        preview = act.preview(subject) if act.preview else None
        context = {"title": f"{act.label}: {subject}", "act": act, "form": form, "preview": preview}
        return self._render(request, "staff/confirm.html", subject, context)

    def _find(self, request: HttpRequest, key: str) -> Model:
        subject: Model | None = self.get_object(request, key) if key.isprintable() else None
        if subject is None:
            raise Http404
        return subject

    def _render(
        self, request: HttpRequest, template: str, subject: Model, context: Context
    ) -> HttpResponse:
        frame = {**self.admin_site.each_context(request), "opts": self.opts, "subject": subject}
        return TemplateResponse(request, template, frame | context)


def order_from(request: HttpRequest, reason: str, key: UUID | None) -> Order:
    for_this_act = uuid5(key, request.path) if key else None
    return Order(signature(request), reason, clock.now(), for_this_act, own_players(request))


def say_once(request: HttpRequest, text: str) -> None:
    """Show a message once, even if a form that was sent twice has already queued it."""
    waiting = [message for message in messages.get_messages(request) if message.message != text]
    for message in waiting:
        messages.add_message(request, message.level, message.message)
    messages.success(request, text)
