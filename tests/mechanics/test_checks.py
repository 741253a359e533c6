"""An author's slips, each with its line."""

import pytest

from clue_core import BadFile, load_ruleset

TURN = '[rules.A]\non = "turn"\n'
KIT = "[decks.kit.cards.Lamp]\n"
ERRORS = [
    (TURN + 'do = [{ drow = "kit" }]', '3: rules.A.do: "drow" is not known here. Did you mean "draw"?'),
    (KIT + TURN + 'do = [\n"out",\n{ draw = "kitt" },\n]', '6: the rule "A": there is no deck "kitt". Did you mean "kit"?'),
    (TURN + "do = [{ add = { nerve = 1 } }]", '3: the rule "A": there is no counter "nerve". Define it as [counters.NAME].'),
    ("[counters.nerve]\n" + TURN + 'do = [{ choose = { Go = [\n{ say = "Boo.", unless = { at_most = { nerv = 1 } } }] } }]', '5: the rule "A": there is no counter "nerv". Did you mean "nerve"?'),
    ('[counters.nerve]\n[powers.P]\ndo = "win"\ncost = { Nerve = 1 }', '4: the power "P": there is no counter "Nerve". Did you mean "nerve"?'),
    ('board.marks.star = [[4, 7]]\n[rules.A]\non = { pass = "stra" }', '3: the rule "A": there is no mark "stra". Did you mean "star"?'),
    ('dice.omen.faces = ["raven"]\n[rules.A]\non = { face = "ravn" }', '3: the rule "A": no die has the face "ravn". Did you mean "raven"?'),
    (KIT + TURN + 'if = { holds = "Lamp" }', '4: the rule "A": there is no kept card "Lamp". Define it in a deck, with keep = true.'),
    (TURN + "do = [{ shut = [4, 7] }]", '3: the rule "A": shut has row 4, column 7, which has no door. Did you mean [4, 6]?'),
    (TURN + 'do = "remove"', '3: the rule "A": "remove" is about a card, so only a deck\'s cards can do it'),
    (TURN + 'do = [{ see = "last-shown", pick = "holder" }]', '3: the rule "A": nobody picks the card of see = "last-shown": leave pick out'),
    (KIT + 'when = "after-move"', '2: the card "Lamp": when is for kept cards: add keep = true, or leave it out'),
    ("[decks.kit]\ndeal = 1\ncards.Lamp = {}", '2: the deck "kit" is dealt, so all its cards must be kept ones: give "Lamp" keep = true'),
    (KIT + "keep = true\n[powers.Lamp]", '3: a player cannot tell the power "Lamp" and the card "Lamp" of the deck "kit" apart by name: rename one'),
    (KIT + 'keep = true\n[decks.bag.cards.Lamp]\nkeep = true\ndo = "win"', '3: a player cannot tell the card "Lamp" of the deck "bag" and the card "Lamp" of the deck "kit" apart by name: rename one'),
    ("[powers.P]\n[powers.p]", '1: a player cannot tell the power "p" and the power "P" apart by name: rename one'),
    (TURN + "do = [{ choose = { A = [], a = [] } }]", '3: the rule "A": choose has labels that a player cannot tell apart'),
    (TURN + 'do = "out"\nif = { guilty = true }', '4: the rule "A": only a power or a kept card may ask for guilty, so that not using one proves nothing'),
    (KIT + 'do = [{ say = "Boo.", unless = { guilty = true } }]', '2: the card "Lamp": only a power or a kept card may ask for guilty, so that not using one proves nothing'),
    (TURN + 'do = "out"\nif = { last = true }', '4: the rule "A": last is about a card, so only a deck\'s cards can ask it'),
    ('[powers.P]\ndo = "decline"', '2: the power "P": "decline" is only for a power or a kept card with when = "asked"'),
    (TURN + 'do = "stay"', '3: the rule "A": "stay" is only for a power or a kept card with when = "summoned"'),
    ('ending.most = "fmae"\n[counters.fame]', '1: there is no counter "fmae". Did you mean "fame"?'),
    ('ending.most = "fame"\ncounters.fame.shared = true', '1: ending.most is "fame", which is the whole table\'s: name a counter of each player'),
    ("[counters.round]", '1: a counter cannot be called "round", which conditions read as the round of play'),
    ("[dice.omen]\nfaces = []", '2: the die "omen" has no faces'),
    ("[counters.nerve]\n[powers.P]\ncost = { nerve = -1 }", '3: the power "P": a cost is from 0 to the limit of 10,000'),
    (TURN + "do = [{ choose = {} }]", '3: the rule "A": choose needs from 1 to the limit of 20 labels'),
    (TURN + "do = " + "{ do = " * 5 + '"out"' + " }" * 5, '3: the rule "A": groups and choices are nested past the limit of 4 deep'),
    (TURN + "do = [" + '"out", ' * 101 + "]", '3: the rule "A": it has more than the limit of 100 steps'),
    ("[counters]\n" + "".join(f"c{n} = {{}}\n" for n in range(21)), "1: 21 counters are more than the limit of 20"),
    ("[decks.kit]\ncards = { A.count = 1000, B.count = 1 }", "1: 1,001 cards in one deck are more than the limit of 1,000"),
    ("[decks.kit]\ndeal = 70", "1: 420 counters and cards to hand out to 6 players are more than the limit of 400"),
    ("[decks.kit.cards]\n" + "".join(f"c{n} = {{}}\n" for n in range(301)), "1: 301 kinds of card are more than the limit of 300"),
    ("".join(f"powers.p{n}.do = {['out'] * 100}\n" for n in range(21)), "1: 2,100 steps in all are more than the limit of 2,000"),
]  # fmt: skip
FOR_EVER = "for ever: add an if or an unless"
DRAW = TURN + 'do = [{ draw = "kit" }]\n'
CLOCK = (
    '[counters.ticks]\nshared = true\n[decks.kit.cards.Clock]\ncount = %d\ndo = [{ add = { ticks = 1 } }, { do = "remove", if = { at_most = { ticks = 7 } } },\n{ do = ["out", "put-back"], if = { at_least = { ticks = 8 } } }]\n'
    + DRAW
)
WARNINGS = [
    (CLOCK % 7, '6: warning: the card "Clock" waits for ticks to reach 8, and no game takes it above 7'),
    ('[counters.fame]\n[powers.P]\nuses = 2\nplayer = "plum"\ndo = { add = { fame = 2 } }\n[powers.Q]\nif = { at_least = { fame = 5 } }\ndo = "win"', '7: warning: the power "Q" waits for fame to reach 5, and no game takes it above 4'),
    ('setup.detectives = ["Ash", "Birch"]\n[powers.P]\nif.guilty = true\ndo = "win"', '3: warning: the power "P" can never act: the players are detectives and not suspects, so none of them is ever guilty'),
    (TURN + 'do = { see = "partners" }', '3: warning: the rule "A": "partners" finds nobody in a game with no teams: set setup.teams'),
    (TURN + 'do = { take = "aside" }', '3: warning: the rule "A": take = "aside" finds no card, since none is set aside: set setup.set_aside'),
    ('suggestion.summon = false\n[powers.P]\nwhen = "summoned"\ndo = "stay"', '3: warning: the power "P" can never be used: nothing fetches a player\'s token'),
    ("suggestion.allowed = false\n" + TURN + 'do = { say = "Boo." }', '1: warning: nobody suggests and no rule shows a card, so players can only guess: give a rule the step { ask = "rivals" }'),
    ('[rules.A]\non = { die = 7 }\ndo = "out"', '2: warning: the rule "A" can never fire: no die of "2d6" shows 7'),
    ('movement.dice = "9"\n[rules.A]\non = "doubles"\ndo = "out"', '3: warning: the rule "A" can never fire: doubles need two moving dice'),
    ('board = false\n[rules.A]\non = { land = "star" }\ndo = "out"', '3: warning: the rule "A" can never fire: this game has no board'),
    ('movement.passages = false\n[rules.A]\non = "passage"\ndo = "out"', '3: warning: the rule "A" can never fire: this game has no secret passage'),
    ('counters.nerve.start = 3\n[rules.A]\non = { zero = "nerve" }\ndo = "out"', '3: warning: the rule "A" can never fire: nerve never falls to 0'),
    ("counters.nerve.start = 3\n" + TURN + 'do = "out"\nif = { at_least = { nerve = 4 } }', '5: warning: the rule "A" can never fire: nerve is never at least 4'),
    (KIT + 'do = [{ draw = "kit", if = { in = "Hall" } }]', '1: warning: nothing draws from the deck "kit": give a rule that can fire the step { draw = "kit" }'),
    ('counters.nerve.start = 3\n[powers.P]\ncost = { nerve = 5 }\ndo = [{ add = { nerve = 9 } }]', '3: warning: the power "P" can never be paid for: it costs 5 nerve, which is never above 3'),
    (DRAW + KIT + "keep = true", '4: warning: the card "Lamp" is kept for nothing: it has no do, and no holds names it'),
    ('suggestion.summon = false\n[rules.A]\non = "summoned"\ndo = "out"', '3: warning: the rule "A" can never fire: nothing fetches a player\'s token'),
    ('[rules.A]\non = { enter = "Study" }\nif = { in = "Hall" }\ndo = "out"', '3: warning: the rule "A" can never fire: that move does not end in Hall'),
    (TURN + 'if.in = "Hall"\nunless.in = "Hall"\ndo = "out"', '4: warning: the rule "A" can never fire: its unless holds whenever it would'),
    ('[powers.P]\nuses = 0\ndo = "win"', '2: warning: the power "P" can never be used: uses is 0'),
    ('[powers.P]\nwhen = "before-roll"\ndo = "reroll"', '2: warning: the power "P" has no dice to reroll: use "after-roll"'),
    ("[counters.nerve]\n[counters.nerv]\n" + TURN + "do = [{ add = { nerve = 1 } }]", '2: warning: nothing uses the counter "nerv". Did you mean "nerve"?'),
    ('[dice.omen]\nfaces = "raven"', '1: warning: no rule fires on a face of the die "omen"'),
    ('[rules.A]\non = "start"\ndo = [{ steps = 2 }]', '3: warning: the rule "A": "steps" does nothing before the first turn: use on = "turn" with if.at_most.round = 1'),
    ('board.marks.star = [4, 7]\n[rules.A]\non = { land = "star" }\nif.in = "any"\ndo = "out"', '4: warning: the rule "A" can never fire: a walk to a marked square does not end in a room'),
    (TURN + 'do = [{ do = "miss-turn", who = "rivals" }]', f'3: warning: the rule "A" keeps the next player from playing {FOR_EVER}'),
    ('[rules.A]\non = "summoned"\ndo = [{ go = "Hall", who = "rivals" }, { go = "Study", who = "rivals" }]', f'3: warning: the rule "A" sets itself off {FOR_EVER}'),
    ('[rules.A]\non = "setup"\ndo = [{ shut = "Hall" }]\n[rules.B]\non = { enter = "Hall" }\ndo = [{ open = "Hall" }]', '3: warning: the rule "A" shuts Hall off for good: nothing opens the way again'),
    ("[powers.P]", '1: warning: the power "P" does nothing: give it steps with do = [...]'),
    ('[decks.kit]\ndeal = 1\ncards.Lamp = { keep = true, do = "win" }', '2: warning: the deck "kit" has 1 card, too few to deal 1 to each of 6 players'),
    ("board = false\n" + TURN + 'do = "reroll"', '4: warning: the rule "A": "reroll" does nothing in a game with no board'),
    (TURN + 'do = [{ see = "aside" }]', '3: warning: the rule "A": see = "aside" finds no card, since none is set aside: set setup.set_aside'),
    ("setup.set_aside = 2\n" + TURN + 'do = "show-card"', '1: warning: cards are set aside and no rule shows them, so nobody can be sure of the envelope: give a rule the step { see = "aside" }'),
    (TURN + 'do = "extra-turn"', f'3: warning: the rule "A" sets itself off {FOR_EVER}'),
    ('[rules.A]\non = { die = [1, 2, 3, 4, 5, 6] }\ndo = "reroll"', f'3: warning: the rule "A" sets itself off {FOR_EVER}'),
    ('[rules.A]\non = { enter = "Hall" }\ndo = [{ go = "Study" }]\n[rules.B]\non = { enter = "Study" }\ndo = [{ go = "Hall" }]', f'3: warning: the rule "A" and the rule "B" set each other off {FOR_EVER}'),
    ("counters.n.start = 1\n" + TURN + 'do = [{ add = { n = -1 } }]\n[rules.B]\non = { zero = "n" }\ndo = [{ add = { n = 2 } }, { add = { n = -2 } }]', f'7: warning: the rule "B" sets itself off {FOR_EVER}'),
    (DRAW + KIT + 'do = ["put-back", { draw = "kit" }]', '5: warning: the card "Lamp" sets itself off for ever, or until no card is left: add an if or an unless'),
    (TURN + 'do = [{ shut = "Hall" }]', '3: warning: the rule "A" shuts Hall off for good: nothing opens the way again'),
    ('[rules.A]\non = "setup"\ndo = [{ switch = ["Study", [17, 19]] }]', '3: warning: the rule "A" shuts Study and Kitchen off for good: nothing opens the way again'),
]  # fmt: skip
SOUND = [
    '[rules.A]\non = { enter = "Study" }\nif.in = "any"\ndo = "out"',
    'rename.Hall = "Start"\n' + TURN + 'do = [{ go = "Start" }, { go = "start" }]',
    'rename.Hall = "start"',  # With no steps, nothing can be misread.
    'rename.Rope = "next"\n' + TURN + 'do = [{ show = "next", who = "next" }]',
    '[rules.A]\non = "setup"\ndo = [{ shut = ["Hall", "Library"] }]\n[rules.B]\non = { enter = "Hall" }\ndo = [{ open = "Library" }]\n[powers.P]\nif.in = "Study"\ndo = [{ open = "Hall" }]',
    "".join(
        f'[decks.d{n}]\ndeal = 1\ncards.Lamp = {{ count = {n}, keep = true, do = "win", text = "{n}" }}\n'
        for n in (6, 7)
    ),
    TURN + 'do = [{ shut = "Study" }]',  # Its secret passage stays open.
    TURN + 'do = [{ switch = "Hall" }]',
    TURN + 'do = [{ shut = "Hall" }]\n[powers.Key]\ndo = [{ open = [4, 8] }]',
    TURN + 'do = [{ shut = "Hall" }]\n[powers.Ghost]\ndo = [{ go = "any-room" }]',
    TURN + 'do = "extra-turn"\nif = { in = "Hall" }',
    '[rules.A]\non = { enter = "any" }\ndo = [{ go = "Hall" }]',
    '[rules.A]\non = { die = 1 }\ndo = "reroll"',
    '[rules.A]\non = "summoned"\ndo = [{ go = "Hall", who = "next" }, { go = "Study" }]',
    DRAW + KIT + 'do = [{ draw = "kit" }]\n[decks.kit.cards.Dust]',
    "[counters.n]\n" + TURN + 'do = [{ add = { n = 1 } }]\n[powers.P]\ncost.n = 5\ndo = "win"',
    TURN + "do = " + "{ do = " * 4 + '"out"' + " }" * 4,
]


def warnings_of(path):
    problems = []
    load_ruleset(path, warn=problems.append)
    return list(map(str, problems))


@pytest.mark.parametrize(("toml", "message"), ERRORS, ids=range(len(ERRORS)))
def test_an_error(toml, message, write):
    with pytest.raises(BadFile) as raised:
        load_ruleset(write("a.toml", toml))
    assert str(raised.value) == f"a.toml:{message}"


@pytest.mark.parametrize(("toml", "message"), WARNINGS, ids=range(len(WARNINGS)))
def test_a_warning(toml, message, write):
    assert warnings_of(write("a.toml", toml)) == [f"a.toml:{message}"]


@pytest.mark.parametrize("toml", SOUND, ids=range(len(SOUND)))
def test_what_only_looks_like_a_slip_is_let_be(toml, write):
    assert warnings_of(write("a.toml", toml)) == []


@pytest.mark.parametrize(
    ("toml", "name"),
    [
        ('rename.Hall = "start"', "start"),
        ('rename.Hall = "any-room"', "any-room"),
        ('rename.Rope = "any"', "any"),
        ('rename.Rope = "weapons"', "weapons"),
        ('rename."Mrs. White" = "me"', "me"),
        ('setup.detectives = ["Ash", "next"]', "next"),
        ('cards.extra.any = ["Greed", "Envy"]', "any"),
    ],
)
def test_a_name_that_a_step_would_read_as_a_word_is_refused(toml, name, write):
    with pytest.raises(BadFile) as raised:
        load_ruleset(write("a.toml", f'\n{toml}\n{TURN}do = "show-card"'))
    assert str(raised.value) == (
        f'a.toml:2: the name "{name}" is also a word in the steps of rules, cards and powers: '
        f'write it "{name.capitalize()}", or use another'
    )


@pytest.mark.parametrize("rules", ["", TURN + 'do = "show-card"'])
def test_a_mark_that_no_rule_uses_is_a_warning(rules, clue, write):
    result = clue("check", write("a.toml", f"board.marks.star = [4, 7]\n{rules}"))
    assert (result.exit_code, result.stderr) == (
        0,
        'a.toml:1: warning: nothing uses the mark "star". Give a rule on = { land = "star" }.\n',
    )


@pytest.mark.parametrize("clock", [CLOCK % 8, (CLOCK % 2).replace("ticks = 7", "ticks = 1")])
def test_a_threshold_that_a_game_can_reach_gets_no_warning(clock, write):
    warnings = []
    load_ruleset(write("clock.toml", clock), warn=warnings.append)
    assert warnings == []


def test_a_threshold_behind_one_that_is_never_reached_is_never_reached_either(write):
    toml = """[counters.fame]
        [powers]
        P = { uses = 1, player = "plum", do = { add = { fame = 2 } } }
        Q = { uses = 1, player = "plum", if.at_least.fame = 2, do = { add = { fame = 2 } } }
        R = { if.at_least.fame = 5, do = { add = { fame = 2 } } }
        S = { if.at_least.fame = 9, do = "win" }
    """
    assert [it.split("warning: ")[1] for it in warnings_of(write("a.toml", toml))] == [
        'the power "R" waits for fame to reach 5, and no game takes it above 4',
        'the power "S" waits for fame to reach 9, and no game takes it above 4',
    ]
