import json
from dataclasses import replace

import pytest

from game.engine.errors import InputError
from game.engine.statistics import Result
from game.formats.text import encoded
from game.rulesets.registry import ruleset
from game.storage.files.folder import Folder
from game.storage.records import CLASSIC_FILE, Records, read_ledger


def result(game_id, draw=1):
    options = ruleset("klondike", {"draw": draw}).options
    return Result(game_id, "klondike", options, 617, True, 100, 60_000, 500)


def ids(records):
    return "".join(result.id for result in records.results)


def test_a_deal_counts_once_across_restarts(start):
    for _ in range(2):
        records = Records(start())
        records.add(result("a"))
        records.add(result("a"))
        assert records.results == [result("a")]
    assert Records(start()).results == [result("a")]


def test_two_copies_of_the_game_keep_each_others_results(start):
    one, other = Records(start()), Records(start())
    for letter in "abcd":
        one.add(result(letter))
        other.add(result(letter.upper()))
    assert sorted(ids(Records(start()))) == sorted("abcdABCD")


def test_a_reset_clears_one_variant(start):
    records = Records(start())
    records.add(result("a"))
    records.add(result("b", draw=3))
    records.reset(ruleset("klondike"))
    assert ids(records) == ids(Records(start())) == "b"


def test_results_are_sorted_into_variants_however_they_are_spelled(start):
    records = Records(start())
    typed = replace(result("b"), game=" Klondike", options={"draw": "3", "hat": "tall"})
    newer = replace(result("c"), game="newer"), replace(result("d"), options={"draw": 7})
    for one in (result("a", draw=3), typed, *newer, result("e")):
        records.add(one)
    for seen in (records, Records(start())):
        assert [rules.options["draw"] for rules in seen.variants()] == [1, 3]
        assert seen.of(ruleset("klondike", {"draw": 3})) == [result("a", draw=3), typed]
        assert (seen.of(ruleset("golf")), ids(seen)) == ([], "abcde")
    records.reset(ruleset("klondike"))
    assert [rules.options["draw"] for rules in records.variants()] == [3]


def test_a_deal_that_two_copies_played_counts_once_and_stays_stored(start, tmp_path):
    won = replace(result("won"), once_a_deal=True)
    one, other = Records(start()), Records(start())
    one.add(replace(won, id="lost", won=False, helped=True))
    start()
    other.add(won)
    assert Records(start()).results == [replace(won, helped=True)]
    assert len(json.loads((tmp_path / "statistics.json").read_text())["results"]) == 2


def test_the_classic_table_has_results_of_its_own(start):
    Records(start(), CLASSIC_FILE).add(result("a"))
    assert (ids(Records(start())), ids(Records(start(), CLASSIC_FILE))) == ("", "a")


def test_a_reset_survives_what_another_copy_still_remembers(start):
    Records(start()).add(result("a"))
    one, other = Records(start()), Records(start())
    one.reset(ruleset("klondike"))
    other.add(result("b"))
    assert ids(Records(start())) == "b"


def test_a_retyped_result_is_read_and_an_absurd_one_is_not():
    typed = {key.upper(): value for key, value in json.loads(encoded(result("a"))).items()}
    assert read_ledger({"Format": "1", "Results": [typed | {"SEED": "617"}]}).results == [
        result("a")
    ]
    with pytest.raises(InputError, match="result 1 holds a number"):
        read_ledger({"format": 1, "results": [typed | {"SCORE": 10**100}]})


def test_one_bad_result_with_no_backup_costs_only_itself(tmp_path):
    sound = {"game": "golf", "options": {}, "seed": 1, "won": True, "moves": 9, "time_ms": 1}
    results = [{"id": "a", "score": None, **sound}, {"id": 1}, {"id": "b", "score": None, **sound}]
    content = json.dumps({"format": 1, "results": results})
    (tmp_path / "statistics.json").write_text(content)
    folder = Folder(tmp_path)
    assert [result.id for result in Records(folder).results] == ["a", "b"]
    assert "only part of it was recovered" in folder.notices[0]
    assert (tmp_path / "statistics.json.damaged-1").read_text() == content
