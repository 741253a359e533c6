"""What has happened so far in the turn in play."""

from clue_core import (
    Event,
    Moved,
    MoveGained,
    Notebook,
    Question,
    RollChanged,
    Rolled,
    Suggested,
    SuggestionGained,
    Turn,
    Used,
)


class Phase:
    """How far the turn in play has come, for a notebook's owner."""

    def __init__(self, notebook: Notebook, question: Question) -> None:
        self.mine = notebook.current == notebook.you
        self.roll = 0  # One that is not yet walked.
        self.may_move = self.mine and notebook.ruleset.layout is not None
        self.spare_suggestions = 0  # Those that a rule gave. They cost no move.
        self.used: list[str] = []
        own_move, own_suggestion = self.may_move, True
        for event in _this_turn(notebook) if self.mine else ():
            match event:
                case Rolled(dice=dice) if dice:
                    self.roll, self.may_move, own_move = event.total, False, False
                case RollChanged(total=int(total)):
                    self.roll = total
                case Moved():
                    self.roll, self.may_move, own_move = 0, False, False
                case MoveGained():
                    self.may_move = True
                case SuggestionGained():
                    self.spare_suggestions += 1
                case Suggested() if self.spare_suggestions and (own_move or not own_suggestion):
                    self.spare_suggestions -= 1
                case Suggested():
                    own_suggestion = self.may_move = own_move = False
                case Used(name=name):
                    self.used.append(name)
        self.suggested = not own_suggestion and not self.spare_suggestions  # So that none is left.
        if "choose" not in question.actions:
            self.may_move = "roll" in question.actions or "passage" in question.actions
            self.roll = self.roll if "move" in question.actions else 0


def _this_turn(notebook: Notebook) -> list[Event]:
    events = notebook.events
    for n in range(len(events) - 1, -1, -1):
        if type(events[n]) is Turn:
            return events[n + 1 :]
    return []
