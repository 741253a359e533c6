"""A further die, a question, a kept card and a counter."""

import clue_core as clue


@clue.hookimpl
def clue_faces(game):
    return {"weather": game.random.choice(["storm", ""])}


@clue.hookimpl
def clue_barred_cards(game):
    """Nobody can see the Rope while any door is shut."""
    return ["Rope"] if game.shut else []


@clue.hookimpl
def clue_offers(game, player):
    if game.state.get(player) and game.turn.must_move:
        yield clue.Offer("Lantern", deck="kit", does=["reroll"])


@clue.hookimpl
def clue_react(game, event):
    match event:
        case clue.Rolled(player, faces={"weather": "storm"}):
            yield clue.Trigger(player, "Storm")
            yield clue.OneByOne(storm(game, player))
        case clue.Used(player, "Lantern"):
            game.state[player] -= 1
            yield clue.Reroll()
        case clue.Moved(player, "Study") if game.state.get(player):
            yield clue.ShowKept(player, "Lantern")
            yield clue.ExtraSuggestion()
            yield clue.ExtraMove()


def storm(game, player):
    yield clue.ShutDoors([door for door in game.ruleset.layout.doors if "Hall" in door])
    if "Rope" not in game.hands[player]:
        yield clue.Lack(player, ["Rope"])
    does = {"Hurry": [{"steps": 2}], "Find a lantern": [{"draw": "kit"}]}
    if (yield clue.Ask(player, "A storm! What now?", list(does), does=does)) == "Hurry":
        yield clue.ChangeRoll(2)
    else:
        game.state[player] = game.state.get(player, 0) + 1
        yield clue.Draw(player, "kit", "Lantern", keep=True)
        yield clue.Count(player, "lanterns", game.state[player])
