"""The flags of `clue serve`, its links and its limits."""

import socket
from pathlib import Path
from types import SimpleNamespace

import pytest
import segno

from clue_core import ClueError, Lineup, load_ruleset
from clue_web import Server
from clue_web.address import read_public_url
from clue_web.allowance import Allowance
from clue_web.server import network
from clue_web.server.app import BURST, PER_SECOND
from clue_web.server.invitation import Invitations

EVERYWHERE = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 2583))


def adapter(name, *addresses):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--resume --players 3", "--players is for a new game"),
        ("--replay a.jsonl --resume", "--resume does not go with --replay"),
        ("--as plum", "--as goes with --replay"),
        ("--replay a.jsonl --as plum --spoil", "not both"),
        ("--lobby --players 3", "--players does not go with --lobby"),
        ("--lobby --resume", "--resume does not go with --lobby"),
        ("--deduce --seed 1", "--seed does not go with --deduce"),
        ("--resume --names Ann", "--names is for a new game"),
        ("--names Ann,Bo", "more names than people"),
        ("--public-url games.example.org", "expected a whole address, such as https://"),
        ("--public-url ftp://example.org", "expected a whole address"),
        ("--public-url http://example.org:99999", "expected a whole address"),
        ("--public-url http://example.org/?a", "ends with its path"),
        ("--port 70000", "not in the range"),
        ("--pace nan", "--pace"),
        ("--players human,exprt", 'Did you mean "expert"?'),
    ],
)
def test_bad_usage(clue, flags, message):
    result = clue("serve", *flags.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_busy_port_is_an_error_that_leaves_no_record(clue):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = clue("serve", "--port", port, "--record", "game.jsonl")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"port {port} is in use.")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("saved", ['{"port": "80"}', '{"onlooker": "a"}', '{"seats": []}', "3"])
def test_a_damaged_seat_file_is_named(clue, write, saved):
    with Lineup(load_ruleset(), "human,human") as lineup:
        lineup.table(record=Path("game.jsonl")).close()
    write("game.jsonl.seats.json", f'{{"browser": {saved}}}')
    result = clue("serve", "--resume", "game.jsonl")
    assert result.exit_code == 1
    assert result.stderr.startswith('game.jsonl.seats.json: its "browser" part is damaged')


def test_on_a_network_links_have_its_address_and_a_qr_code(monkeypatch, capsys):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    Invitations(EVERYWHERE, None).print({"Plum": "KEY"})
    printed, link = capsys.readouterr().out, "http://192.168.1.20:2583/s/KEY/"
    assert f"  Plum  {link}\n" in printed
    assert "try 172.17.0.1:2583 in its link" in printed

    rows = [row[2:] for row in printed.splitlines() if "█" in row or "▀" in row]
    dark = [[int(c not in light) for c in row] for row in rows for light in ("█▀", "█▄")]
    modules = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    assert dark[: len(modules)] == modules


def test_on_windows_the_wifi_comes_before_virtual_adapters(monkeypatch):
    adapters = [
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("Hyper-V Virtual Ethernet Adapter", "192.168.176.1"),
        adapter("Microsoft Wi-Fi Direct Virtual Adapter #2", "169.254.3.4"),
        adapter("TAP-Windows Adapter V9", "10.8.0.2"),
        adapter("Software Loopback Interface 1", "127.0.0.1"),
        adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.network_addresses()[0] == "10.0.0.23"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (10048, "port 2600 is in use."),
        (10013, "port 2600 is in use."),
        (10049, "port 2600: that is no address of this machine."),
    ],
)
def test_windows_errors_are_put_in_words(monkeypatch, code, message):
    def refuse(*_, **__):
        raise OSError(code, "Unknown error")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(ClueError, match=message):
        Server(port=2600)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://games.example.org/clue", "https://games.example.org/clue/"),
        (" HTTPS://Games.Example.org:443 ", "https://games.example.org/"),
        ("http://[::1]:8080/a b//", "http://[::1]:8080/a%20b/"),
        ("https://bücher.example/soirée/", "https://xn--bcher-kva.example/soir%C3%A9e/"),
    ],
)
def test_a_public_address_is_read_as_a_browser_writes_it(typed, url):
    assert read_public_url(typed) == read_public_url(url) == url


@pytest.mark.parametrize(("seed", "warned"), [("1", True), ("x" * 23, True), ("x" * 24, False)])
def test_a_short_seed_gets_a_warning(clue, monkeypatch, seed, warned):
    monkeypatch.setattr(Server, "run", lambda *_: None)
    result = clue("serve", "--port", 0, "--seed", seed, "--names", "Ann")
    assert ("any player or outside bot can work out the deal" in result.stderr) == warned
    assert "  Ann (Miss Scarlett)  http://127.0.0.1:" in result.stdout


def test_a_machine_with_no_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr(network, "network_addresses", list)
    Invitations(EVERYWHERE, None).print({"Plum": "KEY"})
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:2583/s/KEY/" in printed
    assert "on no network" in printed


def test_a_link_has_a_thousand_requests_and_then_a_hundred_a_second():
    clock = [0.0]
    allowance = Allowance(BURST, PER_SECOND, lambda: clock[0])
    assert sum(allowance.take() for _ in range(1100)) == 1000
    clock[0] = 0.5
    assert sum(allowance.take() for _ in range(100)) == 50
