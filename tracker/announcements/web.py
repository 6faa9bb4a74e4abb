"""The page on which an owner keeps the group's channels."""

from contextlib import suppress

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tracker.announcements import channels
from tracker.common import access
from tracker.common.errors import ConflictError
from tracker.models.channels import URL_LENGTH, Channel
from tracker.models.groups import Role
from tracker.web.forms import refusals_on
from tracker.web.pages import SignedInRequest, form_page, posted

EXAMPLES = [
    ("Telegram", "tgram://BOT_TOKEN/CHAT_ID"),
    ("Discord", "https://discord.com/api/webhooks/ID/TOKEN"),
    ("ntfy", "ntfys://ntfy.sh/TOPIC"),
    ("Home Assistant", "hassio://HOST:8123/TOKEN"),
    (gettext_lazy("E-mail address"), "mailtos://USER:PASSWORD@HOST?to=ADDRESS"),
    (gettext_lazy("Webhook"), "jsons://HOST/PATH"),
]


class ChannelForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=60)
    url = forms.CharField(
        label=gettext_lazy("Address"),
        max_length=URL_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}),
    )


@form_page
@never_cache
def channels_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group, form = access.group(request.user, group_id, Role.OWNER), ChannelForm(posted(request))
    if form.is_bound:
        channels.require_administrator(request.user)
    if form.is_valid():
        with refusals_on(form):
            channels.add_channel(group, request.user, **form.cleaned_data)
            return redirect("channels", group.pk)
    listed = [(channel, channels.is_working(channel)) for channel in channels.channels_of(group)]
    context = {"group": group, "form": form, "channels": listed, "examples": EXAMPLES}
    return render(request, "announcements/channels.html", context)


@login_required
@require_POST
def test(request: SignedInRequest, channel_id: str) -> HttpResponse:
    channel = _channel(request, channel_id)
    # The channel itself shows that it is paused, or why the message did not arrive.
    with suppress(ConflictError):
        channels.send_test(channel)
        messages.success(request, _("The test message is sent."))
    return redirect("channels", channel.group_id)


@login_required
@require_POST
def resume(request: SignedInRequest, channel_id: str) -> HttpResponse:
    channel = _channel(request, channel_id)
    channels.require_administrator(request.user)
    channels.resume(channel, request.user)
    return redirect("channels", channel.group_id)


@login_required
@require_POST
def remove(request: SignedInRequest, channel_id: str) -> HttpResponse:
    channel = _channel(request, channel_id)
    channels.remove_channel(channel)
    return redirect("channels", channel.group_id)


def _channel(request: SignedInRequest, channel_id: str) -> Channel:
    return access.find(Channel.objects.all(), request.user, channel_id, Role.OWNER)


urlpatterns = [
    path("groups/<slug:group_id>/channels/", channels_page, name="channels"),
    path("channels/<slug:channel_id>/test/", test, name="test-channel"),
    path("channels/<slug:channel_id>/resume/", resume, name="resume-channel"),
    path("channels/<slug:channel_id>/remove/", remove, name="remove-channel"),
]
