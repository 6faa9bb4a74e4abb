"""Making an invitation, and joining by one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tracker import access
from tracker.actions.invitations import MOST_DAYS, MOST_USES, USUAL_DAYS, accept, invite, revoke_invitation
from tracker.errors import ConflictError
from tracker.models.groups import Role
from tracker.models.links import Invitation
from tracker.models.users import User
from tracker.queries.secrets import invitation_for
from tracker.web.posting import form_page, get_or_post, posted
from tracker.web.requests import SignedInRequest
from tracker.web.sign_in.entrance import SignUp
from tracker.web.unlisted import unlisted
from tracker.web.ways_in import way_in

ROLES = {
    Role.MEMBER: gettext_lazy("Member: records and corrects matches"),
    Role.VIEWER: gettext_lazy("Viewer: only looks"),
    Role.OWNER: gettext_lazy("Owner: also manages the group"),
}


class InviteForm(forms.Form):
    role = forms.TypedChoiceField(
        label=gettext_lazy("Role"), choices=ROLES.items(), coerce=Role, initial=Role.MEMBER, widget=forms.RadioSelect
    )
    uses = forms.IntegerField(label=gettext_lazy("For how many people?"), min_value=1, max_value=MOST_USES, initial=1)
    days = forms.IntegerField(
        label=gettext_lazy("For how many days?"), min_value=1, max_value=MOST_DAYS, initial=USUAL_DAYS
    )


@form_page
def new_invitation(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, Role.OWNER)
    form = InviteForm(posted(request))
    if form.is_valid():
        return redirect("invitation", invite(group, request.user, **form.cleaned_data).pk)
    return render(request, "members/invite.html", {"group": group, "form": form})


@login_required
@require_safe
@never_cache
def invitation_page(request: SignedInRequest, invitation_id: str) -> HttpResponse:
    invitation = access.find(Invitation.objects.live(), request.user, invitation_id, Role.OWNER)
    context = {
        "group": invitation.group,
        "invitation": invitation,
        "text": _("Join %(name)s on Meldbook") % {"name": invitation.group.name},
        **way_in(request, invitation.get_absolute_url()),
    }
    return render(request, "members/invitation.html", context)


@login_required
@require_POST
def revoke(request: SignedInRequest, invitation_id: str) -> HttpResponse:
    invitation = access.find(Invitation.objects.all(), request.user, invitation_id, Role.OWNER)
    revoke_invitation(invitation)
    messages.success(request, _("The link no longer works."))
    return redirect("members", invitation.group_id)


@unlisted
@never_cache
@get_or_post
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends it: chats fetch a link to preview it."""
    invitation = invitation_for(secret)
    if invitation is None:
        return _spent(request)
    context = {"invitation": invitation, "may": ROLES[Role(invitation.role)]}
    if not isinstance(request.user, User):
        sign_up = InvitedSignUp.as_view(extra_context=context, success_url=_landing(invitation))
        return sign_up(request, invitation=invitation)  # type: ignore[no-any-return]
    if request.method != "POST":
        return render(request, "members/join.html", context)
    try:
        accept(invitation, request.user)
    except ConflictError:
        return _spent(request)
    return redirect(_landing(invitation))


class InvitedSignUp(SignUp):
    template_name = "members/join.html"

    def is_open(self) -> bool:
        return True

    def closed(self) -> Any:
        return _spent(self.request)

    def admit(self, user: User) -> None:
        accept(self.kwargs["invitation"], user)


def _landing(invitation: Invitation) -> str:
    """A new member is asked first which player they are."""
    return reverse("group" if invitation.role == Role.VIEWER else "players", args=[invitation.group_id])


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "members/spent.html", status=404)


urlpatterns = [
    path("groups/<slug:group_id>/invite/", new_invitation, name="invite"),
    path("invitations/<slug:invitation_id>/", invitation_page, name="invitation"),
    path("invitations/<slug:invitation_id>/revoke/", revoke, name="revoke-invitation"),
    path("join/<slug:secret>/", join, name="join"),
]
