"""Who is in a group: roles, invitations and leaving."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tracker import access
from tracker.actions.members import change_role, remove_member
from tracker.models.groups import Membership, Role
from tracker.models.links import Invitation
from tracker.queries.members import Departure, departure, members, membership_in
from tracker.web.forms import refusals_as_messages, refusals_on
from tracker.web.posting import form_page, posted
from tracker.web.requests import SignedInRequest


class LeaveForm(forms.Form):
    """The last owner names the next."""

    def __init__(self, request: SignedInRequest, leaving: Departure) -> None:
        super().__init__(posted(request))
        self.others = {other.pk: other for other in leaving.others}
        if leaving.heir:
            choices = [(other.pk, other.user.username) for other in leaving.others]
            self.fields["heir"] = forms.ChoiceField(label=_("The new owner"), choices=choices, initial=leaving.heir.pk)

    def heir(self) -> Membership | None:
        return self.others.get(self.cleaned_data.get("heir", ""))


@login_required
@require_safe
def members_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    waiting = Invitation.objects.live().filter(group=group).order_by("created_at") if group.may_manage else None
    context = {"group": group, "members": members(group), "invitations": waiting, "roles": Role.choices}
    return render(request, "members/list.html", context)


@login_required
@require_POST
def set_role(request: SignedInRequest, member_id: str) -> HttpResponse:
    membership = access.find(Membership.objects.all(), request.user, member_id, Role.OWNER)
    if request.POST.get("role") in Role.values:
        with refusals_as_messages(request):
            change_role(membership, Role(request.POST["role"]))
    return redirect("members", membership.group_id)


@login_required
@require_POST
def remove(request: SignedInRequest, member_id: str) -> HttpResponse:
    membership = access.find(Membership.objects.all(), request.user, member_id, Role.OWNER)
    if membership.user_id == request.user.pk:
        return redirect("leave-group", membership.group_id)
    with refusals_as_messages(request):
        remove_member(membership)
    return redirect("members", membership.group_id)


@form_page
def leave(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    leaving = departure(membership_in(group, request.user))
    form = LeaveForm(request, leaving)
    if form.is_valid():
        with refusals_on(form):
            remove_member(leaving.membership, form.heir())
            messages.success(request, _("You have left %(name)s.") % {"name": group.name})
            return redirect("home")
    return render(request, "members/leave.html", {"group": group, "form": form, "alone": leaving.alone})


urlpatterns = [
    path("groups/<slug:group_id>/members/", members_page, name="members"),
    path("groups/<slug:group_id>/leave/", leave, name="leave-group"),
    path("members/<slug:member_id>/role/", set_role, name="set-role"),
    path("members/<slug:member_id>/remove/", remove, name="remove-member"),
]
