"""Plays a scene at random."""

import clue_core as clue

ANSWERS = {"choose": clue.Choose, "show": clue.Show, "use": clue.Use, "passage": clue.Passage}


def any_action(scene, random, use=3):
    """Anything legal, but seldom an accusation. `use` is the weight of a power or a card."""
    actions = scene.question.actions
    weights = {"accuse": 0.02, "use": use, "suggest": 3}
    [kind] = random.choices(list(actions), [weights.get(kind, 1) for kind in actions])
    if kind in ANSWERS:
        return ANSWERS[kind](random.choice(actions[kind]))
    if kind == "move":
        places = scene.question.destinations
        return clue.Move(random.choice(places.rooms) if places.rooms else places.pick(random))
    if kind in ("roll", "end"):
        return clue.Roll() if kind == "roll" else clue.End()
    suspects, weapons, _ = scene.ruleset.cards.categories.values()
    cards = [random.choice(pool) for pool in (suspects, weapons, actions[kind])]
    return clue.Suggest(cards) if kind == "suggest" else clue.Accuse(cards)
