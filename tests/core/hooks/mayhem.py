"""A plugin that uses every rule hook and every effect, at random and always legally."""

import clue_core as clue


@clue.hookimpl
def clue_roll(game):
    return [game.random.randint(1, 12)] if game.random.random() < 0.2 else None


@clue.hookimpl
def clue_destinations(game, places):
    return game.random.choice([None, None, None, [], [*places, *game.ruleset.layout.rooms]])


@clue.hookimpl
def clue_actions(game, actions):
    if game.random.random() < 0.2:
        return {kind: options[:3] for kind, options in actions.items() if kind != "passage"}
    return None


@clue.hookimpl
def clue_choose_disproval(game, matches):
    return game.random.choice([None, matches, matches[-1:]])


@clue.hookimpl
def clue_wrong_accusation(game):
    return game.random.choice([None, "forgiven", "hand-shown"])


@clue.hookimpl
def clue_interrupt(game, player):
    return game.random.choice([None] * 8 + [[clue.Decline(player)], [clue.Stay(player)]])


@clue.hookimpl
def clue_react(game, event):
    random, layout = game.random, game.ruleset.layout
    if isinstance(event, clue.Began):
        yield clue.LayCards(random.choice(list(layout.rooms)), game.set_aside)
        yield clue.Ask(game.players[-1], "Ready?", ["Yes", "No"])
    if game.round > 4:
        yield clue.EndGame(random.choice([None, *game.players]))
    if random.random() < 0.15:
        one, other = random.sample(game.players, 2)
        room, cell = random.choice(list(layout.rooms)), random.choice(sorted(layout.corridor))
        effects = [
            clue.Reveal(one, [random.choice(game.hands[one])], random.choice([None, [other]])),
            clue.AskFor(
                one, random.sample(game.ruleset.cards.all, 2), random.choice([None, [other]])
            ),
            clue.TellGuilt(one, [other]),
            clue.Reveal(None, [random.choice(game.set_aside)], [one]),
            clue.MovePiece(random.choice([one, game.current]), random.choice([room, cell])),
            clue.MovePiece(random.choice(game.ruleset.cards.weapons), room),
            clue.ExtraTurn(one),
            clue.SkipTurn(one),
            clue.Announce("Boo!", [other]),
            clue.Ask(one, "Which?", random.choice([game.players, game.hands[one], [room, "No"]])),
        ]
        yield clue.Eliminate(one) if random.random() < 0.03 else random.choice(effects)
