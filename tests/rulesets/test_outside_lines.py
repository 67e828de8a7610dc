"""Other solvers' wins are a second opinion on the rules."""

import json

from game.engine.actions import parse_action
from game.engine.ruleset import wins
from game.formats.positions import read_position, write_position


def records(folder, pattern):
    for path in sorted(folder.glob(pattern)):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
            yield f"{path.name}:{number}", json.loads(line)


def test_every_winning_line_replays_to_a_win(deals_folder):
    results = {
        place: wins(*read_position(record), map(parse_action, record["moves"]))
        for place, record in records(deals_folder, "*.jsonl")
        if record.get("moves")
    }
    assert results
    assert [place for place, won in results.items() if not won] == []


def test_deals_of_the_other_games_are_laid_out_as_ours(deals_folder):
    def shape(position):
        return {name: [card.down for card in pile] for name, pile in position.piles.items()}

    deals = list(records(deals_folder, "more/*.jsonl"))
    assert deals
    for place, record in deals:
        rules, position = read_position(record)
        assert shape(position) == shape(rules.deal(1)), place
        # A record may leave out an option that is at its default.
        options = type(rules)().options | record["options"]
        whole = record | {"options": options}
        assert write_position(rules, position, begun=False).items() <= whole.items(), place
        if record.get("moves"):
            assert wins(rules, position, map(parse_action, record["moves"])), place


def test_freecell_numbers_give_those_deals(deals_folder):
    numbered = list(records(deals_folder, "freecell.jsonl"))
    assert numbered
    for place, record in numbered:
        rules, position = read_position(record)
        assert rules.deal(record["seed"]) == position, place
