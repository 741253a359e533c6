"""A game night in Chromium, on phones, behind the nginx of docs/hosting.md."""

import re
import socket
import subprocess
import time
from pathlib import Path

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.steady import PATIENCE
from tests.web.browsing import PHONE, SMALL, Person, axe, broken_words, need_browser, release_timers
from tests.web.hosting import SCARLETT
from tests.web.serving import recorded

RECIPE = Path(__file__).parents[2] / "docs" / "hosting.md"
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off; {folders}
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def proxied(serve, stack):
    """Starts `clue serve` behind nginx, under /clue/. With `bare`, nginx has only `proxy_pass`."""
    nginx = need_browser(("nginx", "/usr/sbin/nginx"), "nginx")

    def start(*flags, bare=False):
        port, own_port = free_port(), free_port()
        location = re.search(r"```nginx\n(.*?)```", RECIPE.read_text(encoding="utf-8"), re.S)[1]
        location = "location /clue/ { proxy_pass http://127.0.0.1:2583; }" if bare else location
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        location = location.replace("2583", str(own_port))
        Path("nginx.conf").write_text(NGINX.format(port=port, folders=folders, location=location))
        proxy = subprocess.Popen([nginx, "-p", Path.cwd(), "-c", "nginx.conf", "-e", "stderr"])
        stack.enter_context(proxy)
        stack.callback(proxy.terminate)
        # Chromium takes any name under .localhost to be this machine, without looking it up.
        public = f"http://{'127.0.0.1' if bare else 'games.localhost'}:{port}/clue/"
        server = serve(*flags, "--port", own_port, "--public-url", public, new=False)
        while not Path("nginx.pid").exists():
            assert proxy.poll() is None
            time.sleep(0.05)
        assert all(link.startswith(f"{public}s/") for link in server.links.values())
        return server

    return start


def looks_right(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert (axe(page), broken_words(page, ".panel, .title")) == ([], [])


def test_a_game_night_behind_a_proxy(proxied, serve, visit):
    server = proxied("--lobby", "night")
    host = visit(server.links["Lobby"], PHONE, locale="fr")
    host.click("summary")
    host.check("[value=snooping]")
    host.select_option("[name=edition]", "opera")
    expect(host.locator(".status")).to_contain_text("Décochez")
    expect(host.locator(".rule:has([value=snooping]) .wrong")).to_contain_text("un autre plateau")
    expect(host.locator("[value=everyone-answers]")).to_be_disabled()
    looks_right(host)
    host.select_option("[name=language]", "de")
    host.click("[data-count=people] [data-by='1']")
    host.select_option("[name=edition]", "classic")
    host.check("[value=two-player]")
    expect(host.locator(".status")).to_contain_text("se joue à 2,")
    expect(host.locator("[data-count=people] output")).to_have_text("3")
    host.uncheck("[value=two-player]")
    expect(host.locator(".status .wrong")).to_have_count(0)
    host.click("[data-count=people] [data-by='-1']")
    host.click("[data-count=logic] [data-by='1']")
    host.click("[data-count=logic] [data-by='1']")
    expect(host.get_by_text("ne sont pas traduits")).to_be_visible()
    host.click("[data-count=expert] [data-by='1']")
    host.get_by_role("button", name="Créer l’invitation").click()
    invitation = host.input_value(".address input")
    assert invitation.startswith(server.links["Lobby"].partition("/s/")[0])
    host.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")

    ann, bo = (visit(invitation, SMALL) for _ in range(2))
    ann.fill("[name=name]", "<i>Ann</i>")
    ann.click(f"[data-card='{SCARLETT}']")
    ann.get_by_role("button", name="Mitspielen").click()
    expect(ann.locator("#step h2")).to_have_text(f"Du bist {SCARLETT}")
    expect(host.locator(".joined")).to_contain_text("<i>Ann</i>")
    ann.goto(invitation)
    expect(ann.locator("#step h2")).to_have_text(f"Du bist {SCARLETT}")
    expect(bo.locator(f"[data-card='{SCARLETT}']:disabled")).to_contain_text("<i>Ann</i>")
    looks_right(bo)
    bo.fill("[name=name]", "Bo")
    bo.click("[data-card='Mrs. Peacock']")
    bo.get_by_role("button", name="Mitspielen").click()
    expect(host.locator("#sheet")).to_be_hidden()
    Person(ann).press("roll")
    expect(bo.locator(".die")).to_have_count(2)
    seated = next(line for line in recorded("night/table-1.jsonl") if line["event"] == "seated")
    assert sorted(seated["seats"].values()) == ["expert", "human", "human", "logic"]

    seat = bo.url
    bo.goto(invitation)
    bo.wait_for_url(seat)

    host.click(f"[data-player='{SCARLETT}'] [data-do=hand_over]")
    expect(host.locator(f"[data-player='{SCARLETT}'] .badge")).to_have_text("Un robot joue")
    looks_right(host)
    ann.get_by_role("button", name="Wieder selbst spielen").click()
    expect(host.locator(f"[data-player='{SCARLETT}'] .badge")).to_have_count(0)

    frozen = psutil.Process(server.process.pid)
    frozen.suspend()
    release_timers(bo)
    expect(bo.locator("[data-connection=lost] #trouble")).to_contain_text("Keine Verbindung")
    frozen.resume()
    expect(bo.locator("#trouble")).to_be_hidden()

    server.kill()
    expect(bo.locator("#trouble")).to_be_visible()
    assert serve("--lobby", "night", new=False).links == server.links
    expect(bo.locator("[data-connection=live] #game")).to_be_visible()


def test_one_browser_always_finds_its_one_seat(serve, visit, stack):
    lobby = serve("--lobby", "night", "--port", 0, "--seed", "1", new=False).links["Lobby"]
    host = stack.enter_context(httpx.Client(base_url=lobby, trust_env=False, timeout=PATIENCE))
    plan = {"edition": "classic", "rules": ["teams"], "people": 2, "bots": ["logic"]}
    invitation = host.post("tables", json=plan).json()["url"]

    def join():
        ann.fill("[name=name]", "Ann")
        ann.click(f"[data-card='{SCARLETT}']")
        expect(ann.locator("#teams")).to_contain_text(f"Team 1: {SCARLETT} and Mrs. White")
        ann.get_by_role("button", name="Join the game").click()
        expect(ann.locator("#step h2")).to_have_text(f"You are {SCARLETT}")
        expect(ann.locator("#company")).to_contain_text("Team 1: Ann and Mrs. White")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ann = visit(invitation, PHONE)
    other_tab = ann.context.new_page()
    other_tab.goto(invitation)
    ann.route("**/join", lose_the_reply, times=1)
    join()
    other_tab.wait_for_url(ann.url)
    other_tab.close()

    host.post("tables/1/remove", json={"player": SCARLETT})
    expect(ann.locator("h1")).to_have_text("Your seat has been freed.")
    assert axe(ann) == []
    ann.get_by_role("link", name="Back to the invitation").click()
    join()

    host.post("tables/1/start", json={})
    Person(ann)
    new_link = host.post("tables/1/new-link", json={"player": SCARLETT}).json()["url"]
    ann.goto(invitation)
    expect(ann.locator("#step h2")).to_have_text("The game has begun.")
    ann.goto(new_link)
    Person(ann)
    ann.goto(invitation)
    ann.wait_for_url(new_link)

    host.post("tables/1/close", json={})
    for link in (new_link, invitation):
        ann.goto(link)
        expect(ann.locator("h1")).to_have_text("This table has been closed.")


def test_a_proxy_that_keeps_the_path_and_changes_the_host_works_too(proxied, watch):
    server = proxied("--players", "human,logic", bare=True)
    link = server.links[SCARLETT]
    screen = watch(link)
    origin = {"Origin": link.partition("/clue/")[0]}
    roll = {"id": screen.until("ask")["id"], "do": "roll"}
    assert screen.http.post("answer", json=roll, headers=origin).status_code == 204
    assert screen.until(event="rolled")["player"] == SCARLETT
    assert screen.http.get("../../static/js/main.js").status_code == 200
    assert (
        httpx.get(link.rstrip("/"), follow_redirects=True, timeout=PATIENCE, trust_env=False).url
        == link
    )


def test_the_form_tells_of_text_in_another_language_in_the_page_s_own(serve, visit, write):
    write("fete.toml", 'extends = "french"\ntheme.story = "The cake is gone."')
    lobby = serve("--lobby", "night", "--port", 0, "--ruleset", "fete.toml", new=False)
    page = visit(lobby.links["Lobby"], PHONE, locale="de")
    notice = page.get_by_text(
        "auf Französisch eingestellt, aber ein Teil seiner Texte ist auf Englisch"
    )
    expect(notice).to_be_visible()
    page.select_option("[name=edition]", "german")
    expect(notice).to_have_count(0)


def test_ticks_that_outrun_the_host_are_asked_about_together(serve, visit):
    page = visit(serve("--lobby", "night", "--port", 0, new=False).links["Lobby"], PHONE)
    held, asked = [], []
    page.route("**/preview*", lambda route: held.append(route), times=1)
    page.on("request", lambda it: "/preview" in it.url and asked.append(it.post_data_json["rules"]))
    with page.expect_request("**/preview*"):
        page.click("summary")
    for rule in ("holder-chooses", "short-moves", "show-all"):
        page.check(f"[value={rule}]")
    held[0].continue_()
    expect(page.locator(".status")).to_contain_text("Untick")
    assert asked == [[], ["holder-chooses", "short-moves", "show-all"]]
