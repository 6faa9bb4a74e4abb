"""Who is in a group: roles, leaving, making an invitation and joining by one."""

from collections.abc import Callable
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.decorators import rate_limit
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tracker.accounts.actions import free_name_of_lost_account, join_as
from tracker.accounts.web.sign_in import SignUp
from tracker.common import access
from tracker.groups.members import (
    MOST_DAYS,
    MOST_USES,
    USUAL_DAYS,
    accept,
    change_role,
    invite,
    invite_again,
    players_offered,
    remove_member,
    revoke_invitation,
)
from tracker.groups.queries import Departure, departure, invitation_for, members, membership_in
from tracker.matches.web.unsaved_entries import ask_about_entries
from tracker.models.groups import Membership, Role
from tracker.models.links import Invitation
from tracker.models.users import User
from tracker.sharing import open_links
from tracker.sharing.kinds import titles
from tracker.sharing.links import links_of
from tracker.web.forms import refusals_as_messages, refusals_on
from tracker.web.pages import SignedInRequest, form_page, get_or_post, posted, unlisted
from tracker.web.qr import link_and_qr

ROLES = {
    Role.MEMBER: gettext_lazy("Member: records and corrects matches"),
    Role.VIEWER: gettext_lazy("Viewer: only looks"),
    Role.OWNER: gettext_lazy("Owner: also manages the group"),
}


class LeaveForm(forms.Form):
    """Confirms leaving a group. The last owner also chooses the next."""

    def __init__(self, request: SignedInRequest, leaving: Departure) -> None:
        super().__init__(posted(request))
        self.others = {other.pk: other for other in leaving.others}
        if leaving.next_owner:
            choices = [(other.pk, other.user.username) for other in leaving.others]
            self.fields["heir"] = forms.ChoiceField(
                label=_("The new owner"), choices=choices, initial=leaving.next_owner.pk
            )

    def next_owner(self) -> Membership | None:
        return self.others.get(self.cleaned_data.get("heir", ""))


@login_required
@require_safe
@never_cache
def members_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    waiting = Invitation.objects.live().filter(group=group).order_by("created_at") if group.may_manage else None
    context = {"group": group, "members": members(group), "invitations": waiting, "roles": Role.choices}
    return render(request, "groups/members/list.html", context)


@login_required
@require_POST
def set_role(request: SignedInRequest, member_id: str) -> HttpResponse:
    membership = access.find(Membership.objects.all(), request.user, member_id, Role.OWNER)
    if request.POST.get("role") in Role.values:
        with refusals_as_messages(request):
            change_role(membership, Role(request.POST["role"]))
    return redirect("members", membership.group_id)


@form_page
def remove(request: SignedInRequest, member_id: str) -> HttpResponse:
    def take_out(membership: Membership) -> HttpResponse:
        remove_member(membership)
        messages.success(request, _("%(name)s is no longer a member.") % {"name": membership.user.username})
        return redirect("members", membership.group_id)

    return _taking_out(request, member_id, "groups/members/remove.html", _("Remove"), take_out)


@form_page
def again(request: SignedInRequest, member_id: str) -> HttpResponse:
    def take_out(membership: Membership) -> HttpResponse:
        lost, invitation = membership.user, invite_again(membership, request.user)
        free_name_of_lost_account(lost)
        return redirect("invitation", invitation.pk)

    return _taking_out(request, member_id, "groups/members/again.html", _("Invite again"), take_out)


def _taking_out(
    request: SignedInRequest, member_id: str, template: str, label: str, take_out: Callable[[Membership], HttpResponse]
) -> HttpResponse:
    """Asks which links go with a member who is taken out of the group, and then does both."""
    try:
        membership = access.find(Membership.objects.select_related("user"), request.user, member_id, Role.OWNER)
    except Http404:
        # Back leads here once the member is gone. The address names their group for that.
        return redirect("members", access.group(request.user, request.GET.get("group", "")).pk)
    group = membership.group
    if membership.user_id == request.user.pk:
        return redirect("leave-group", group.pk)
    if request.method != "POST":
        theirs = titles(group, links_of(group).filter(created_by=membership.user_id)).items()
        context = {
            "group": group,
            "member": membership.user,
            "links": theirs,
            "open_links": open_links.open_links(group),
        }
        return render(request, template, context)
    revoked = request.POST.getlist("revoke")
    if asking := ask_about_entries(request, open_links.matches_at(group, revoked), label, request.get_full_path()):
        return asking
    with refusals_as_messages(request), transaction.atomic():
        response = take_out(membership)
        open_links.revoke(group, revoked)
        return response
    return redirect("members", group.pk)


@form_page
def leave(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    leaving = departure(membership_in(group, request.user))
    form = LeaveForm(request, leaving)
    if form.is_valid():
        with refusals_on(form):
            remove_member(leaving.membership, form.next_owner())
            messages.success(request, _("You have left %(name)s.") % {"name": group.name})
            return redirect("home")
    return render(request, "groups/members/leave.html", {"group": group, "form": form, "alone": leaving.alone})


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
    return render(request, "groups/members/invite.html", {"group": group, "form": form})


@login_required
@require_safe
@never_cache
def invitation_page(request: SignedInRequest, invitation_id: str) -> HttpResponse:
    invitation = access.find(Invitation.objects.live(), request.user, invitation_id, Role.OWNER)
    context = {
        "group": invitation.group,
        "invitation": invitation,
        "text": _("Join %(name)s on Meldbook") % {"name": invitation.group.name},
        **link_and_qr(request, invitation.get_absolute_url()),
    }
    return render(request, "groups/members/invitation.html", context)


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
    """Shows an invitation, and accepts it only on a POST, since chats fetch a link to preview it."""
    invitation = invitation_for(secret)
    if invitation is None:
        # Someone who has joined often opens the link in the chat again, to get to the group.
        group = access.groups(request.user).filter(invitations__secret=secret).first()
        return redirect(group) if group else _spent(request)
    context: dict[str, Any] = {"invitation": invitation, "may": ROLES[Role(invitation.role)]}
    if not isinstance(request.user, User):
        context["players"] = players_offered(invitation) if invitation.role != Role.OWNER else []
        sign_up = InvitedSignUp.as_view(extra_context=context, success_url=_landing(invitation))
        return sign_up(request, invitation=invitation)  # type: ignore[no-any-return]
    if request.method != "POST":
        return render(request, "groups/members/join.html", context)
    with refusals_as_messages(request):
        accept(invitation, request.user)
        return redirect(_landing(invitation))
    return redirect(invitation)


@unlisted
@require_POST
@rate_limit(action="signup")  # type: ignore[untyped-decorator]
def join_by_name(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = invitation_for(secret)
    if invitation is None:
        return _spent(request)
    signed_in = request.user if isinstance(request.user, User) else None
    with refusals_as_messages(request):
        user = join_as(invitation, request.POST.get("player", ""), signed_in)
        if not signed_in:
            get_adapter().login(request, user)
        return redirect(invitation.group)
    return redirect(invitation)


class InvitedSignUp(SignUp):
    template_name = "groups/members/join.html"

    def is_open(self) -> bool:
        return True

    def closed(self) -> Any:
        return _spent(self.request)

    def admit(self, user: User) -> None:
        accept(self.kwargs["invitation"], user)


def _landing(invitation: Invitation) -> str:
    """Where someone goes after joining: a member to the players, to say which they are."""
    is_settled = invitation.role == Role.VIEWER or invitation.player_id
    return reverse("group" if is_settled else "players", args=[invitation.group_id])


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "groups/members/spent.html", status=404)


urlpatterns = [
    path("groups/<slug:group_id>/members/", members_page, name="members"),
    path("groups/<slug:group_id>/leave/", leave, name="leave-group"),
    path("members/<slug:member_id>/role/", set_role, name="set-role"),
    path("members/<slug:member_id>/remove/", remove, name="remove-member"),
    path("groups/<slug:group_id>/invite/", new_invitation, name="invite"),
    path("invitations/<slug:invitation_id>/", invitation_page, name="invitation"),
    path("invitations/<slug:invitation_id>/revoke/", revoke, name="revoke-invitation"),
    path("join/<slug:secret>/", join, name="join"),
    path("join/<slug:secret>/as/", join_by_name, name="join-by-name"),
    path("members/<slug:member_id>/again/", again, name="invite-again"),
]
