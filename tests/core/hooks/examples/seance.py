"""Acts out of turn, moves cards, and ends the game for several players."""

import clue_core as clue


@clue.hookimpl
def clue_interrupt(game, player, moment):
    """Whoever is in the Library is left in peace."""
    if game.tokens[player] == "Library":
        yield clue.UseNow(player, "Do Not Disturb")
        if moment == "asked":
            yield clue.Decline(player)
        else:
            yield clue.Stay(player)


@clue.hookimpl
def clue_react(game, event):
    match event:
        case clue.Rolled(player, (1, 1)):
            yield clue.TellGuilt(player)
            yield clue.AskFor(player, ["Rope", "Knife"])
        case clue.Eliminated(player) if game.hands[player] and game.still_in:
            yield clue.Give(player, game.still_in[0], game.hands[player])
        case clue.Rolled(player, (6, 6)):
            yield clue.Together(clue.EndGame(it) for it in game.still_in if it != player)
        case clue.Turn() if game.round > 10:
            yield clue.AllLose()
