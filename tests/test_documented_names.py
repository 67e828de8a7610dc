"""The Python names that the manual shows. Programs rely on them, so none may move or go."""

from importlib import import_module

import pytest

DOCUMENTED = {
    "game.engine.errors": "UnreadableError quoted",
    "game.engine.families": "Family",
    "game.engine.match": "Match MatchRules",
    "game.engine.options": "Option",
    "game.engine.piles": "PileSpec",
    "game.engine.ruleset": "Ruleset",
    "game.engine.scoring": "Scoring",
    "game.engine.session": "Session",
    "game.engine.shuffle": "shuffled",
    "game.render.compositor": "Layer",
    "game.render.layout": "Placement",
    "game.render.motion": "Motion",
    "game.render.shapes": "Size blit_at disc drawn filled outline rounded stroked",
    "game.render.skin": "font lettering",
    "game.rulesets.building": "BuildingGame",
    "game.rulesets.clearing": "ClearingGame UpOrDownGame wrap_option",
    "game.rulesets.described_game": "DescribedGame",
    "game.rulesets.description": "Build Description Gaps Goal Rows Together",
    "game.rulesets.layouts": "columns either_way fans foundations grid ring",
    "game.rulesets.registry": "register",
    "game.rulesets.talon": "Talon",
    "game.scenes.match.scene": "MatchScene",
    "game.solver.budget": "Budget",
    "game.solver.fair": "fair_advice",
    "game.solver.grades": "grade_of try_graded",
    "game.solver.solve": "shortage solve",
    "game.storage.daily": "daily_seed",
    "game.translation": "LANGUAGES N_ _ ngettext pgettext",
    "game.ui.building": "build",
    "game.ui.nodes": "Button Column Node Picture Row Space Text label",
    "game.ui.sheet": "columns cut_top",
}


@pytest.mark.parametrize("module", DOCUMENTED)
def test_a_documented_name_can_be_imported(module):
    assert set(DOCUMENTED[module].split()) <= vars(import_module(module)).keys()
