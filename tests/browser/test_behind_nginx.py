"""Two servers on PostgreSQL, behind real nginx with HTTPS and a sub-path."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from cardnight.web.access.addresses import Addresses
from cardnight.web.access.limits import Limits
from tests.browser.family import expect_remark, forgive, join, press
from tests.hosting import FROZEN, HostedTable, Server, eventually
from tests.nginx import Nginx


@pytest.fixture
def site(tmp_path, postgres):
    database = postgres.new_database()
    with Nginx(tmp_path, servers=2) as nginx, ExitStack() as running:
        limits = Limits(tables_per_hour=2, spares_this_computer=False)
        settings = {"database": database, "limits": limits, "phrase": "snap", "proxies": ["127.0.0.1"]}
        servers = [Server(tmp_path, FROZEN, Addresses(nginx.url), **settings) for _ in nginx.server_ports]
        for server, port in zip(servers, nginx.server_ports, strict=True):
            server.port = port
            running.enter_context(server)
        yield SimpleNamespace(nginx=nginx, servers=servers)


@pytest.mark.slow
def test_a_family_plays_and_outlasts_a_server(site, open_page):
    ann, bo, television = [open_page(ignore_https_errors=True) for _ in range(3)]
    asked = []
    ann.on("request", lambda request: asked.append(request.url))
    ann.goto(site.nginx.url)
    ann.locator("a[href='games/war']").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_role("button", name="Open the table").click()
    ann.get_by_label("Pass phrase").fill("Snap")
    ann.get_by_role("button", name="Carry on").click()
    invitation = ann.get_by_label("Invitation link").input_value()
    assert invitation.startswith(f"{site.nginx.url}/t/")
    table_id = invitation.rpartition("/")[2]

    join(bo, f"{invitation}/", "Bo")
    press(ann, "Start with us")
    television.goto(ann.locator("#watch-link").input_value())
    for page in (ann, bo, television):
        expect(page.locator("#board")).to_be_visible()
    (holder,) = [server for server in site.servers if table_id in server.service.cache]
    with holder.stopped():
        (heir,) = set(site.servers) - {holder}
        eventually(lambda: table_id in heir.service.cache, "a page to reach the other server")
        table = HostedTable(heir, table_id).table
        eventually(lambda: table.present == {0, 1}, "both players to be back")
        press(ann, "Chat", "Well played!")
        for page in (bo, television):
            expect_remark(page, "Well played!")
        cookies = {(each["path"], each["secure"], each["httpOnly"]) for each in ann.context.cookies()}
        for page in (ann, bo, television):
            page.close()
            forgive(page, "WebSocket")
    forgive(ann, "403")
    assert cookies == {("/night", True, True)}
    assert [url for url in asked if not url.startswith(site.nginx.url)] == []
    assert table_id not in site.nginx.access_log


def test_limits_follow_the_visitors_own_address_which_they_cannot_forge(site):
    def open_table(address, **headers):
        with site.nginx.client(address) as http:
            return http.post(
                "api/tables", json={"game": "war", "pass_phrase": "snap"}, headers=headers
            ).status_code

    forged = {"X-Forwarded-For": "192.0.2.7"}
    statuses = [open_table("127.0.0.2"), open_table("127.0.0.2"), open_table("127.0.0.2", **forged)]
    assert [*statuses, open_table("127.0.0.3")] == [201, 201, 429, 201]
