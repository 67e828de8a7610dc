import pytest


def nodes(cascade, *flags):
    (report,) = cascade(
        "screenshot", "golf:1", "out.png", "--open", "menu", "--json", *flags
    ).objects
    return {node["name"]: node["words"] for node in report["nodes"]}


@pytest.mark.parametrize("spelling", ["pt_BR", " PT-br", "pt"])
def test_the_flag_changes_the_words_but_not_the_names(cascade, spelling):
    english, other = nodes(cascade), nodes(cascade, "--language", spelling)
    assert (english["undo"], other["undo"]) == ("Undo", "Desfazer")
    assert "settings" in english.keys() & other.keys()


def test_an_unknown_language_is_english_whatever_the_systems(cascade, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert nodes(cascade, "--language", "tlh")["undo"] == "Undo"


def test_the_command_line_stays_english(cascade, monkeypatch):
    english = cascade("hint", "freecell:617"), cascade("games"), cascade("solve", "snap:1")
    monkeypatch.setenv("LANGUAGE", "de")
    assert english == (
        cascade("hint", "freecell:617"),
        cascade("games"),
        cascade("solve", "snap:1"),
    )
