"""The switch for notifications, and the service worker."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import on_each_load
from tests.browser.family import forgive, press, set_hidden
from tests.browser.player import Player
from tests.hosting import eventually
from tests.pushing import push_service

# A real subscription would go to the browser's own push service, so the page is handed ours.
_PUSH_MANAGER = """(subscription) => {
  const bytes = (key) => Uint8Array.fromBase64(key, { alphabet: "base64url" }).buffer;
  const held = () => localStorage.pushKey ? {
    options: { applicationServerKey: bytes(localStorage.pushKey) },
    toJSON: () => subscription,
    unsubscribe: async () => delete localStorage.pushKey,
  } : null;
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.pushKey = applicationServerKey;
    return held();
  };
}"""
_TELL_WORKER = """async ([type, subscription]) => {
  let shown, done;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
  registration.showNotification = async (title, options) => { shown = options; };
  const data = { json: () => ({ title: "Golf", body: "It is your turn.", path: "t/abc" }) };
  dispatchEvent(Object.assign(new Event(type), { data, waitUntil: (promise) => { done = promise; } }));
  await done;
  return shown;
}"""


@pytest.fixture
def service(server, monkeypatch):
    with push_service(server, monkeypatch) as running:
        yield running


@pytest.fixture
def bo(server, service, open_page):
    page = open_page(new=True)
    on_each_load(page, f"({_PUSH_MANAGER})({json.dumps(service.subscription)})")
    player = Player(page, server.open("golf", people=2, by_turns=True), 1).sit()
    press(page, "More")
    return player


def switch(page):
    return page.get_by_label("Notify this device")


def switch_on(page):
    with page.expect_response(lambda reply: reply.request.method == "PUT"):
        switch(page).click()
    expect(switch(page)).to_be_enabled()


def test_the_worker_is_registered_renews_its_subscription_and_sounds_each_time(server, service, bo):
    page, table = bo.page, bo.table
    with page.context.expect_event("serviceworker") as started:
        switch_on(page)
    assert page.evaluate("navigator.serviceWorker.ready.then((ready) => ready.scope)") == f"{server.url}/"
    set_hidden(page, True)
    eventually(lambda: not server.run(lambda table: table.present, table.table), "Bo to be away")
    service.statuses = [410]
    table.play_all("0: peek", "0: take 1")
    assert [message["body"] for message in service.messages()] == ["It is your turn."]
    started.value.evaluate(_TELL_WORKER, ["pushsubscriptionchange", service.subscription])
    table.play_all("1: peek", "1: take 1", "0: take 1")
    assert len(service.messages()) == 2
    shown = started.value.evaluate(_TELL_WORKER, ["push", None])
    assert (shown["tag"], shown["renotify"]) == ("t/abc", True)


def test_the_switch_is_on_only_while_the_server_can_push(server, service, bo):
    page, notifier = bo.page, server.service.notifier

    def is_on_after_a_reload():
        bo.reload()
        press(page, "More")
        expect(switch(page)).to_be_visible()
        return switch(page).is_checked()

    switch_on(page)
    assert is_on_after_a_reload()
    page.evaluate("localStorage.pushKey = 'AnotherServersKey000'")
    assert not is_on_after_a_reload()
    switch_on(page)
    notifier.is_allowed = lambda endpoint: False
    assert not is_on_after_a_reload()
    switch_on(page)
    expect(switch(page)).not_to_be_checked()
    expect(page.locator("#more-sheet .error")).to_contain_text("only through the push services")
    assert page.evaluate("localStorage.pushKey") is None
    forgive(page, "400")
