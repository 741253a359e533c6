"""The editions, house rules, bots and languages on a form, and the game that it asks for."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from clue_core import (
    LANGUAGES,
    MAX_OWN_NAME,
    BadFile,
    ClueError,
    Plugins,
    Problem,
    Ruleset,
    TomlFile,
    Wording,
    load_ruleset,
    quoted,
)
from clue_web.link import Refused, Request, words_in
from clue_web.lobby.guests import likely_teams
from clue_web.lobby.house_rules import HouseRules
from clue_web.lobby.plan import Plan

OWN = "own"  # The edition of `--ruleset`.
CLASSIC = "classic"


@frozen
class Recipe:
    """A ruleset as the flags would give it."""

    layers: tuple[str, ...]
    settings: tuple[str, ...]

    def load(self, plugins: Plugins, warn: Callable[[Problem], object] = lambda _: None) -> Ruleset:
        """Read and check its files."""
        return load_ruleset(*self.layers, settings=self.settings, plugins=plugins, warn=warn)


class Choices:
    """What there is to choose from. A request can name only these, and so never a file."""

    def __init__(
        self, own: Recipe, plugins: Plugins, programs: Sequence[str] = (), *, shipped: bool = True
    ) -> None:
        """The layers of `own`, if any, are the first edition, and its settings go on top of all."""
        self.plugins, self._settings = plugins, own.settings
        self.bots = [*plugins.bots(), *programs]
        self.editions: dict[str, tuple[str, ...]] = {OWN: own.layers} if own.layers else {}
        self.files: dict[str, dict[str, Any]] = {}  # What each shipped ruleset's own file says.
        for name, path in sorted(plugins.rulesets().items()) if shipped else ():
            with suppress(BadFile):
                self.files[name] = TomlFile.read(path).data
        self.rules = [name for name, data in self.files.items() if "name" not in data]
        for name in sorted(self.files.keys() - self.rules, key=self._place):
            self.editions.setdefault(name, (str(plugins.rulesets()[name]),))

    def _place(self, edition: str) -> tuple[object, ...]:
        """The classic game comes first, then the editions named after it, and then the rest."""
        name = str(self.files[edition]["name"])
        return edition != CLASSIC, not name.startswith("Clue"), name, edition

    def recipe(self, plan: Plan) -> Recipe:
        """The layers and settings that a plan stands for."""
        asked = [(self.editions, plan.edition), *((self.rules, rule) for rule in plan.rules)]
        for known, name in [*asked, *((self.bots, bot) for bot in plan.bots)]:
            if name not in known:
                raise Refused(422, f"{quoted(name)} is not on offer.")
        rules = [rule for rule in self.rules if rule in plan.rules]
        language = [f"language={plan.language}"] if plan.language else []
        # By name, so that a saved table outlives the folder that the engine is installed in.
        layers = self.editions[OWN] if plan.edition == OWN else (plan.edition,)
        return Recipe((*layers, *rules), (*self._settings, *language))

    def ruleset(self, plan: Plan, words: Wording) -> Ruleset:
        """The ruleset of a game that has begun, even if one of its house rules does nothing."""
        try:
            return self.recipe(plan).load(self.plugins)
        except BadFile as error:
            raise _broken(error, words) from None

    def playable(self, plan: Plan, words: Wording) -> Ruleset:
        """A new game's ruleset, if its house rules and its number of players fit."""
        house_rules = self._house_rules(plan, words)
        self._expect_fit(plan, house_rules, words)
        ruleset = house_rules.ruleset
        if plan.people + len(plan.bots) not in (counts := ruleset.player_counts):
            sentence = "lobby.players.range" if len(counts) > 1 else "lobby.players.exactly"
            sentence = "lobby.players.one" if counts[-1] == 1 else sentence
            raise Refused(422, words.say(sentence, least=counts[0], most=counts[-1]))
        return ruleset

    def preview(self, request: Request) -> dict[str, Any]:
        """The route that tells a form which house rules fit, and how many can then play."""
        plan, words = Plan.read(request.json()), words_of(request)
        house_rules = self._house_rules(plan, words)
        house_rules.try_others(self.rules)
        self._expect_fit(plan, house_rules, words)
        return _seats(house_rules.ruleset) | _remarks(house_rules, words)

    def teams(self, request: Request) -> dict[str, Any]:
        """The route that tells a form who would be partners, given the people's characters."""
        plan, asked = Plan.read(request.field("plan", dict)), request.field("characters", list)
        ruleset = self.ruleset(plan, words_of(request))
        taken = [character for character in ruleset.characters if character in asked]
        return {"teams": likely_teams(ruleset, taken, plan.people + len(plan.bots))}

    def _house_rules(self, plan: Plan, words: Wording) -> HouseRules:
        def load(rules: Sequence[str], warn: Callable[[Problem], object]) -> Ruleset:
            return self.recipe(evolve(plan, rules=tuple(rules))).load(self.plugins, warn)

        self.recipe(plan)  # Refuses whatever is not on offer.
        try:
            return HouseRules(load, [rule for rule in self.rules if rule in plan.rules])
        except BadFile as error:
            raise _broken(error, words) from None

    def _expect_fit(self, plan: Plan, house_rules: HouseRules, words: Wording) -> None:
        for rule in house_rules.unfit:
            if rule in plan.rules:
                title = form_words(words).get(f"lobby.rule.{rule.replace('-', '_')}", rule)
                message = words.say("lobby.misfit", rule=title)
                raise Refused(422, message, **_remarks(house_rules, words))

    def load_editions(self, warn: Callable[[str], object]) -> dict[str, Ruleset]:
        """Every edition by name. One that fails is withdrawn."""
        loaded = {}
        for name in list(self.editions):
            try:
                loaded[name] = self.recipe(Plan(name)).load(self.plugins)
            except ClueError as error:
                if name == OWN or (name == CLASSIC and OWN not in self.editions):
                    raise
                del self.editions[name]
                warn(f"warning: {name} is not offered: {error}")
        return loaded

    def describe(self, loaded: Mapping[str, Ruleset]) -> dict[str, Any]:
        """All that the form shows, given what `load_editions` gave."""
        editions = []
        for name, ruleset in loaded.items():
            about = {"id": name, "name": ruleset.name, "description": ruleset.description}
            languages = {"language": ruleset.language, "notices": notices_of(ruleset)}
            editions.append(about | languages | _seats(ruleset))
        rules = [{"id": it, "description": self.files[it].get("description")} for it in self.rules]
        words = {language: form_words(words_in(language)) for language in LANGUAGES}
        bots = {"bots": self.bots, "usual_bot": self.plugins.usual_bot()}
        return {
            "editions": editions,
            "rules": rules,
            **bots,
            "words": words,
            "longest_name": MAX_OWN_NAME,
        }


def form_words(words: Wording) -> dict[str, str]:
    """The sentences of the lobby's and the site's own pages."""
    return words.templates("lobby") | words.templates("host")


def notices_of(ruleset: Ruleset) -> dict[str, list[str]]:
    """What a form says of an edition's text in other languages, in each of the form's own."""
    return {it: words_in(it).foreign_text_notices(ruleset) for it in LANGUAGES}


def words_of(request: Request) -> Wording:
    """The words of the page that asks. A lobby has no language of its own."""
    return words_in(*request.query.get("language", ()))


def _seats(ruleset: Ruleset) -> dict[str, Any]:
    counts = ruleset.player_counts
    seats = {"players": [counts[0], counts[-1]], "characters": ruleset.characters}
    return seats | {"has_teams": ruleset.setup.teams > 1}


def _remarks(house_rules: HouseRules, words: Wording) -> dict[str, Any]:
    return {
        "unfit": {rule: words.say(why) for rule, why in house_rules.unfit.items()},
        "cautions": {rule: words.say(why) for rule, why in house_rules.cautions.items()},
    }


def _broken(error: BadFile, words: Wording) -> Refused:
    problem = next(it for it in error.problems if not it.warning)
    file = Path(problem.file).name
    detail = str(problem._replace(file=file))
    return Refused(422, words.say("lobby.edition.broken", file=file), detail=detail)
