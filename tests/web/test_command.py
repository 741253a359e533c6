"""The flags of `clue serve`, its links and its limits."""

import socket
from pathlib import Path
from types import SimpleNamespace

import pytest
import segno

from clue_core import Lineup, load_ruleset
from clue_web import network
from clue_web.guard import Allowance
from clue_web.invitation import invite


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--resume --players 3", "--players is for a new game"),
        ("--replay a.jsonl --resume", "--resume does not go with --replay"),
        ("--as plum", "--as goes with --replay"),
        ("--replay a.jsonl --as plum --spoil", "not both"),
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
    def adapter(name, *addresses):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    invite(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 2583)), {"Plum": "KEY"})
    printed, link = capsys.readouterr().out, "http://192.168.1.20:2583/s/KEY/"
    assert f"  Plum  {link}\n" in printed
    assert "try 172.17.0.1:2583 in its link" in printed

    rows = [row[2:] for row in printed.splitlines() if "█" in row or "▀" in row]
    dark = [[int(c not in light) for c in row] for row in rows for light in ("█▀", "█▄")]
    modules = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    assert dark[: len(modules)] == modules


def test_a_machine_with_no_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr(network, "network_addresses", list)
    invite(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 2583)), {"Plum": "KEY"})
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:2583/s/KEY/" in printed
    assert "on no network" in printed


def test_a_link_has_a_thousand_requests_and_then_a_hundred_a_second():
    clock = [0.0]
    allowance = Allowance(lambda: clock[0])
    assert sum(allowance.take() for _ in range(1100)) == 1000
    clock[0] = 0.5
    assert sum(allowance.take() for _ in range(100)) == 50
