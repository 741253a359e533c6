"""Lays ruleset files over one another, remembering which file each value came from."""

from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any

import attrs

from clue_core.errors import BadFile, Finding, KeyPath, Problem
from clue_core.reading.checker import GONE, Checker, Whole, any_text
from clue_core.reading.convert import plain
from clue_core.reading.key_kinds import BAD, as_key, key_types
from clue_core.reading.kinds import Names
from clue_core.reading.names import fold, matching_names
from clue_core.ruleset import faults
from clue_core.ruleset.audit import too_many_cards
from clue_core.ruleset.framing import framing_keys
from clue_core.ruleset.list_places import NoSuchPlace, missing_lists, with_whole_lists
from clue_core.ruleset.model import Layer, category_named
from clue_core.ruleset.slots import CLAIM_SLOT
from clue_core.ruleset.sources import CLASSIC, Setting, Source
from clue_core.ruleset.translations import with_written_names
from clue_core.text import closest_name

Data = dict[str, Any]

MAX_PROBLEMS = 200


class Layers:
    """The merged data so far. Each layer is checked as it comes, and its bad values left out."""

    def __init__(self, cls: type, options: Callable[[str], type | None]) -> None:
        """`cls` is that of a whole file: `Layer`, or that with the tables of plugins."""
        self.data: Data = {}
        self.problems: list[Problem] = []
        self.faulted: set[KeyPath] = set()  # Top tables with a problem, such as ("plugins", name).
        self.files: dict[KeyPath, str] = {}  # The files that the merged data names.
        self.shown: list[tuple[KeyPath, str]] = []  # Its names and texts that can be translated.
        self.ever_shown: set[str] = set()  # Those of every layer, even if a later one drops them.
        self.languages: dict[Source, str | None] = {}  # What each layer says that it is written in.
        self._cls = cls
        self._options = options  # The class of a plugin's options, by the plugin's name.
        self._origins: dict[KeyPath, Source] = {}
        self._names = _names_in({})
        self._renames: list[dict[str, str]] = []
        # Where each new name was given, and for what.
        self._renamed: dict[str, tuple[Source, str]] = {}

    def add(self, source: Source) -> None:
        """Put a layer on top."""
        checker = Checker(partial=True, root=self._cls, is_name=any_text)  # No name is known yet.
        data = self._reaching_into_lists(source) if isinstance(source, Setting) else source.data
        layer = self._walk(_with_flat_sentences(data), checker)
        if checker.findings and isinstance(source, Setting):
            checker.findings[:] = [*missing_lists(self.data, data)] or checker.findings
        self.problems += map(source.place, checker.findings)
        self.ever_shown.update(text for _, text in checker.shown)
        if not source.text.strip():
            self.problems.append(source.place(faults.EMPTY_LAYER.at(())))
        self.faulted |= {it.key[:2] for it in checker.findings}
        self.languages[source] = self._language_of(layer, source)
        layer.pop("extends", None)
        self._rename(layer.pop("rename", {}), source)
        self._origins[()] = source if source.folder else self._origins.get((), source)
        before, extras = self._names[Names.ANY], [*self.data.get("cards", {}).get("extra", ())]
        if "grid" in (layer.get("board") or ()):
            self._drop_board(source)
        if "words" in layer:
            layer["words"] = {_word_key(key): word for key, word in layer["words"].items()}
        # Cards and rooms come first, since they decide what this layer's other names mean.
        defining = {"cards": layer.get("cards", {})}
        if "detectives" in layer.get("setup", ()):
            defining["setup"] = {"detectives": layer["setup"]["detectives"]}
        if layer.get("board") is False:
            defining["board"] = False
        elif "rooms" in layer.get("board", ()):
            defining["board"] = {"rooms": layer["board"]["rooms"]}
        self._merge(self.data, defining, (), source)
        self._names = _names_in(self.data)
        if finding := too_many_cards(sum(map(len, _categories(self.data).values()))):
            raise BadFile([source.place(finding)])
        self._forget(set(before) - set(self._names[Names.ANY]))
        self._forget_categories([it for it in extras if it not in self.data["cards"]["extra"]])

        def spelt_out(name: str, kind: Names, path: KeyPath) -> str:
            if as_key(name) in map(as_key, checker.words):
                return name  # It may be one of the key's own words, which `finish` decides.
            full = self._spelt_out(name, kind, path)
            if path[-1] == name:
                source.typed[(*path[:-1], full)] = path
            return full

        checker = Checker(partial=True, on_name=spelt_out, is_name=any_text)
        self._merge(self.data, self._walk(layer, checker), (), source)

    def finish(self) -> Data:
        """The merged data, less each name that names nothing."""
        for name, given in self.data.get("plugins", {}).items():
            self.data["plugins"][name] = self._default_options(name) | given
        checker: Checker = Checker(
            on_name=lambda name, kind, at: self._must_exist(name, kind, at, checker.words),
            is_name=self._is_name,
        )
        data = self._walk(self.data, checker)
        self.files, self.shown = checker.files, checker.shown
        self.ever_shown.update(text for _, text in checker.shown)
        # A value that was refused is missing now, which would be the same problem twice.
        new = [it for it in checker.findings if it.key[:2] not in self.faulted]
        self.problems += map(self.place, new)
        self.faulted |= {it.key[:2] for it in new}
        return data

    def translated(self, data: Data, texts: Mapping[str, str]) -> tuple[Data, Checker]:
        """The finished data with some texts replaced, and the checker that has been through it."""
        checker = Checker(is_name=self._is_name, translations=texts)
        return self._walk(data | {"translations": {}}, checker), checker

    def named_by(self, card: str, category: str) -> Source:
        """The layer that gave a card its name."""
        if card in self._renamed:
            return self._renamed[card][0]
        is_extra = category in self.data["cards"].get("extra", ())
        return self.origin(("cards", "extra", category) if is_extra else ("cards", category))

    def origin(self, path: KeyPath) -> Source:
        """The layer that last wrote a value, or the table around it."""
        while path not in self._origins:
            path = path[:-1]
        return self._origins[path]

    def place(self, finding: Finding) -> Problem:
        """A finding about a merged value, placed in the layer that wrote it."""
        path = finding.key
        if path[:1] == ("cards",) and isinstance(path[-1], int):
            cards = _categories(self.data).get(str(path[-2]), [])
            if renamed := self._renamed.get(next(iter(cards[path[-1] :]), "")):
                source, old = renamed
                return source.place(finding._replace(key=("rename", old)))
        return self.origin(path).place(finding)

    def _language_of(self, layer: Data, source: Source) -> str | None:
        if isinstance(source, Setting):
            return None
        builds_on_others = layer.get("extends") not in (None, [], CLASSIC, [CLASSIC])
        inherited = self.data.get("language", "en") if builds_on_others else "en"
        return str(layer.get("language", inherited))

    def _reaching_into_lists(self, setting: Setting) -> Data:
        try:
            return with_whole_lists(self.data, with_written_names(setting.data, self.data))
        except NoSuchPlace as error:
            self.problems.append(setting.place(error.finding))
            return {}

    def _matching(self, typed: str, kind: Names) -> list[str]:
        names = self._names[kind]
        if typed in names:
            return [typed]
        looks = self.data.get("look", {}).items()
        aliases = tuple((it, name) for name, look in looks for it in look.get("aliases", ()))
        return matching_names(typed, names, aliases)

    def _is_name(self, text: str) -> bool:
        return text in self._names[Names.ANY]

    def _default_options(self, plugin: str) -> Data:
        """A plugin's defaults lie below every layer, so every rename reaches them."""

        def renamed(name: str, *_: object) -> str:
            return reduce(lambda old, new: new.get(old, old), self._renames, name)

        cls = self._options(plugin)
        if cls is None:
            return {}
        fields = attrs.fields(cls)
        fixed = [
            it
            for it in fields
            if it.default is not attrs.NOTHING and not hasattr(it.default, "factory")
        ]
        defaults = plain({it.name: it.default for it in fixed})
        checked = Checker(partial=True, on_name=renamed).check(defaults, cls)
        return dict(checked)

    def _report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MAX_PROBLEMS:  # The search for each likely fix takes time.
            last = faults.STOPPED.at((), limit=MAX_PROBLEMS).in_file(problem.file, problem.line)
            raise BadFile([*self.problems, last])

    def _walk(self, data: Data, checker: Checker) -> Data:
        checked = checker.check(data, self._cls)
        if checked is BAD:
            return {}
        for name, options in list(checked.get("plugins", {}).items()):
            if options is not GONE and (kind := self._options(name)):
                checked["plugins"][name] = checker.check(options, kind, ("plugins", name))
                if checked["plugins"][name] is BAD:
                    del checked["plugins"][name]
        return dict(checked)

    def _map_names(self, data: Data, change: Callable[[str, Names, KeyPath], str]) -> Data:
        return self._walk(data, Checker(partial=True, on_name=change, is_name=any_text))

    def _merge(self, below: Data, above: Data, path: KeyPath, source: Source) -> None:
        for key in above.keys() & below.keys():  # A new picture has a focus of its own.
            for framing in framing_keys((*path, key)):
                below.pop(str(framing[-1]), None)
        for key, value in above.items():
            here = (*path, key)
            if value is GONE:
                # A plugin or a start may be absent from some editions. This is likelier a slip.
                if below.pop(key, None) is None and here[0] not in key_types(Layer):
                    idle = faults.REMOVES_NOTHING.at(
                        here, path=here, meant=closest_name(key, below)
                    )
                    self.problems.append(source.place(idle))
            elif isinstance(value, dict):
                if isinstance(value, Whole) or not isinstance(below.get(key), dict):
                    below[key] = Whole() if isinstance(value, Whole) else {}
                if value or here not in self._origins:
                    self._origins[here] = source
                self._merge(below[key], value, here, source)
            else:
                below[key], self._origins[here] = value, source

    def _rename(self, renames: Mapping[str, str], source: Source) -> None:
        new: dict[str, str] = {}
        for old, name in renames.items():
            if len(fitting := self._matching(old, Names.ANY)) == 1:
                new[fitting[0]] = name
                self._renamed[name] = (source, old)
            else:
                unclear = self._unclear(old, Names.ANY, ("rename",), [])
                self._report(source.place(unclear._replace(key=("rename", old))))
        taken = {fold(name) for name in self._names[Names.ANY] if name not in new}
        for old, name in list(new.items()):
            if fold(name) in taken:
                self._report(
                    source.place(faults.RENAME_DUPLICATE.at(("rename", old), old=old, new=name))
                )
                del new[old]
            taken.add(fold(name))
        if new:
            self._renames.append(new)
            self.data = self._map_names(self.data, lambda name, *_: new.get(name, name))
            self._names = _names_in(self.data)
            for old, name in new.items():  # Those of the old name would be wrong.
                look = self.data.get("look", {}).get(name, {})
                look.pop("forms", None)
                if name != old:  # `clue new` lists every name, ready to be changed.
                    look.pop("aliases", None)
            self._origins = {
                (*path[:1], *(new.get(str(key), key) for key in path[1:])): origin
                for path, origin in self._origins.items()
            }

    def _forget(self, gone: set[str]) -> None:
        """An edition with its own cards does not inherit the looks and starts of the old ones."""
        looks, starts = self.data.get("look", {}), (self.data.get("board") or {}).get("starts", {})
        for name in gone & looks.keys():
            del looks[name]
        taken = set(map(fold, self._names[Names.ANY]))
        for look in looks.values():  # Nor an alias that it makes the name of a card.
            if "aliases" in look:
                look["aliases"] = [it for it in look["aliases"] if fold(it) not in taken]
        for name in (gone | {*self._names[Names.CARD]} - {*self._names[Names.PLAYER]}) & {*starts}:
            del starts[name]

    def _forget_categories(self, categories: list[str]) -> None:
        """One that is removed takes its name with it, its place, and a sentence that names it."""
        cards, words = self.data["cards"], self.data.get("words", {})
        if "order" in cards:
            cards["order"] = [it for it in cards["order"] if not category_named(it, categories)]
        for key, word in list(words.items()):
            named = [it[0] for it in CLAIM_SLOT.findall(word)] if key == "suggestion" else [key]
            if any(category_named(name, categories) for name in named):
                del words[key]

    def _drop_board(self, source: Source) -> None:
        self.data.get("theme", {}).pop("board", None)  # The drawing of another house.
        if self.data.pop("board", None) is False and not self.origin(("board",)).get("cards"):
            undone = faults.BOARD_COMES_BACK.at(("board",), layer=Path(source.name).name)
            self.problems.append(self.place(undone))

    def _spelt_out(self, name: str, kind: Names, path: KeyPath) -> str:
        if kind is Names.CARD_OR_CATEGORY and name not in self._names[Names.CARD]:
            name = category_named(name, _categories(self.data)) or name
        if kind is not Names.NEW:
            fitting = self._matching(name, kind)
        elif path[0] == "board":
            fitting = [room for room in self._names[Names.ROOM] if fold(room) == fold(name)]
        else:
            return name
        return fitting[0] if len(fitting) == 1 else name

    def _must_exist(self, name: str, kind: Names, path: KeyPath, words: list[str]) -> Any:
        # Without a board, no rule looks at a room that had no card.
        if kind is Names.NEW or (self.data.get("board") is False and kind is Names.ROOM):
            return self._spelt_out(name, kind, path)
        if len(fitting := self._matching(name, kind)) == 1:
            return fitting[0]
        self._report(self.place(self._unclear(name, kind, path, words)))
        self.faulted.add(path[:2])
        return BAD

    def _unclear(self, name: str, kind: Names, path: KeyPath, words: list[str]) -> Finding:
        """Of a name that fits several, or none. `words` may stand in place of a name."""
        if several := self._matching(name, kind):
            return faults.AMBIGUOUS_NAME.at(path, path=path, name=name, names=several)
        meant = closest_name(name, [*words, *self._names[kind]])
        values = {"path": path, "kind": kind.value, "name": name, "meant": meant}
        if words:
            return faults.UNKNOWN_NAME_OR_WORD.at(path, words=words, **values)
        return faults.UNKNOWN_NAME.at(path, **values)


def _with_flat_sentences(data: Data) -> Data:
    """An id has dots, so one that is typed with no quotes is read as tables inside tables."""

    def flat(table: Data, prefix: str) -> Iterator[tuple[str, Any]]:
        for key, it in table.items():
            yield from flat(it, f"{prefix}{key}.") if isinstance(it, dict) else [(prefix + key, it)]

    given = data.get("sentences")
    return data | {"sentences": dict(flat(given, ""))} if isinstance(given, dict) else data


def _categories(data: Data) -> dict[str, list[str]]:
    cards = data.get("cards", {})
    usual = {key: cards.get(key, []) for key in ("suspects", "weapons", "rooms")}
    return usual | {name: it for name, it in cards.get("extra", {}).items() if name not in usual}


def _names_in(data: Data) -> dict[Names, list[str]]:
    """The names of each kind, a name in two letter cases counting once."""
    categories = _categories(data)
    suspects, weapons, rooms, *_ = categories.values()
    on_board = list((data.get("board") or {}).get("rooms", {}).values())
    detectives = data.get("setup", {}).get("detectives", [])
    deck = [card for category in categories.values() for card in category]
    groups = {
        Names.SUSPECT: suspects + detectives,
        Names.PLAYER: detectives or suspects,
        Names.WEAPON: weapons,
        Names.ROOM: rooms + on_board,
        Names.CARD: deck,
        Names.CARD_OR_CATEGORY: [*deck, *categories],
        Names.ANY: deck + on_board + detectives,
    }
    return {
        kind: list({fold(name): name for name in reversed(names)}.values())[::-1]
        for kind, names in groups.items()
    }


def _word_key(key: str) -> str:
    word = fold(key)
    if word in ("suspect", "weapon", "room"):
        return word + "s"
    return word if word in ("suspects", "weapons", "rooms", "case", "suggestion") else key
