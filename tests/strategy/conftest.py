import pytest

from clue_core import Plugins
from clue_strategy import decide

BOTS = Plugins().bots()


def chooser(name):
    """What a bot, or with "hint" the hints, would answer in a scene."""

    def choose(scene):
        you = scene.question.player
        if name == "hint":
            return decide(scene.notebook(you), scene.question).action
        bot = BOTS[name](you, 0)
        bot.see(scene.seen_by(you))
        return bot.act(scene.question)

    return choose


@pytest.fixture(params=["logic", "expert", "hint"])
def choice(request):
    return chooser(request.param)


@pytest.fixture(params=["novice", "casual", "logic", "expert", "hint"])
def anyones_choice(request):
    return chooser(request.param)
