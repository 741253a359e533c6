from .amounts import counter_after
from .arrivals import marks_earned, rules_earned
from .conditions import Condition, Standing
from .does import read_steps
from .goals import CounterGoal, counter_goals
from .perils import Foresight, Peril
from .references import Refers
from .rule_words import RuleWords
from .steps.doors import OpenStep, ShutStep, SwitchStep
from .steps.evidence import NameStep, SeeStep, ShowCardStep, ShowHandStep, ShowStep
from .steps.hands import DealOutStep, GiveStep, SwapStep, TakeStep
from .steps.moving import GoStep, MoveAgainStep, RerollStep, StayStep, StepsStep, open_rooms
from .steps.questions import AskStep, DeclineStep
from .steps.step import Others, Step, Trait, every_step, meant_by, traits_of
from .steps.supplies import AddStep, DrawStep, PutBackStep, RemoveStep
from .steps.turns import (
    AllLoseStep,
    EndStep,
    ExtraTurnStep,
    MissTurnStep,
    OutStep,
    SuggestStep,
    WinStep,
)
from .steps.vocabulary import STEPS, ChooseStep, DoStep, SayStep
from .tables import (
    Counter,
    Deck,
    DeckCard,
    Die,
    Mechanics,
    Part,
    Power,
    Rule,
    mechanics_of,
    names_of,
)
from .triggers import TRIGGERS, moving_dice
from .using import options_out_of_turn

__all__ = [
    "STEPS",
    "TRIGGERS",
    "AddStep",
    "AllLoseStep",
    "AskStep",
    "ChooseStep",
    "Condition",
    "Counter",
    "CounterGoal",
    "DealOutStep",
    "Deck",
    "DeckCard",
    "DeclineStep",
    "Die",
    "DoStep",
    "DrawStep",
    "EndStep",
    "ExtraTurnStep",
    "Foresight",
    "GiveStep",
    "GoStep",
    "Mechanics",
    "MissTurnStep",
    "MoveAgainStep",
    "NameStep",
    "OpenStep",
    "Others",
    "OutStep",
    "Part",
    "Peril",
    "Power",
    "PutBackStep",
    "Refers",
    "RemoveStep",
    "RerollStep",
    "Rule",
    "RuleWords",
    "SayStep",
    "SeeStep",
    "ShowCardStep",
    "ShowHandStep",
    "ShowStep",
    "ShutStep",
    "Standing",
    "StayStep",
    "Step",
    "StepsStep",
    "SuggestStep",
    "SwapStep",
    "SwitchStep",
    "TakeStep",
    "Trait",
    "WinStep",
    "counter_after",
    "counter_goals",
    "every_step",
    "marks_earned",
    "meant_by",
    "mechanics_of",
    "moving_dice",
    "names_of",
    "open_rooms",
    "options_out_of_turn",
    "read_steps",
    "rules_earned",
    "traits_of",
]
