"""Further dice, counters, decks, powers and rules, written in a ruleset."""
