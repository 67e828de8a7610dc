import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from game.cli.main import run
from game.engine.errors import InputError
from game.kiosk.data.counts import MOST_DAYS, Counts, Day
from game.kiosk.data.opening_hours import is_open
from game.kiosk.data.plan import KioskPlan, kiosk_plan, read_kiosk
from game.kiosk.data.preferences import PREFERENCES
from game.render.art import BACKS
from game.render.styles import FELTS, all_styles, style_name
from game.rulesets.registry import GAMES
from game.storage.files.folder import Folder
from game.storage.settings import Settings
from game.translation import LANGUAGES

CLEAN = """games = ["forty_thieves", "golf"]
classic = false
style = "sci-fi"
idle_seconds = 45
sound = false
pin = "4711"
"""
PLAN = KioskPlan(("forty_thieves", "golf"), False, "sci-fi", 45, False, "4711")
LOOSE = """

Games = "Forty Thieves, GOLF, golf"
CLASSIC = "no"

Style = “Sci Fi”
idle-seconds = "45"
sound = False
PIN = 4711
"""


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    """Or the mistake would be shown on it, until it was mended."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.mark.parametrize("text", [CLEAN, LOOSE], ids=["clean", "loose"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_it_reads_as_people_save_it(tmp_path, text, encoding, ending):
    (tmp_path / "kiosk.toml").write_bytes(text.replace("\n", ending).encode(encoding))
    assert kiosk_plan(tmp_path, style_name) == PLAN


VENUE = """name = "St Mary’s <b>{0}</b> “Library”"
greeting = '''1 + 1 = TRUE,
  they say'''
logo = "our logo.png"
games = ["klondike,draw=3", "Klondike", "freecell:617"]
languages = ["pt-BR", "Deutsch", "EN"]
language = "en"
rotate = 270
faces = "Jumbo"
text_size = "150%"
grade = "easy"
show_clock = false
"""


def test_the_venues_keys(tmp_path):
    (tmp_path / "kiosk.toml").write_text(VENUE, "utf-8")
    assert kiosk_plan(tmp_path, style_name) == KioskPlan(
        codes=("klondike,draw=3", "klondike", "freecell:617"),
        name="St Mary’s <b>{0}</b> “Library”",
        greeting="1 + 1 = TRUE, they say",
        logo=str(tmp_path / "our logo.png"),
        languages=("en", "pt_BR", "de"),
        rotate=270,
        preferences={"faces": "jumbo", "zoom": 1.5, "grade": "easy", "show_clock": False},
    )


def test_a_word_processors_quotes_and_one_string_of_games():
    plan = read_kiosk('name = “St Mary’s”\nsound = False\ngames = "spider, suits=2, golf"')
    assert (plan.name, plan.sound, plan.codes) == ("St Mary’s", False, ("spider,suits=2", "golf"))


def test_every_switch_of_the_settings_can_be_set():
    switches = {name for name, value in asdict(Settings()).items() if isinstance(value, bool)}
    switches -= {"sound", "maximised", "fullscreen", "told_uncompiled"}
    plan = read_kiosk("\n".join(f"{name} = true" for name in switches))
    assert plan.preferences == dict.fromkeys(switches, True) and "speak_moves" in switches


@pytest.mark.parametrize(
    ("hours", "open_at", "closed_at"),
    [
        ('"09:00-17:30"', ["Mon 09:00", "Sun 17:29"], ["Mon 08:59", "Wed 17:30"]),
        ('"9am to 5.30 p.m."', ["Mon 09:00", "Sun 17:29"], ["Mon 08:59", "Wed 17:30"]),
        ('"20:00–02:00"', ["Mon 01:59", "Tue 20:00"], ["Mon 02:00", "Tue 19:59"]),
        ('"Sun 22:00-2:00"', ["Sun 23:00", "Mon 01:00"], ["Sun 01:00", "Mon 23:00"]),
        ('"Fri - Mon 00:00-24:00"', ["Fri 00:00", "Mon 23:59"], ["Tue 00:00", "Thu 23:59"]),
        (
            '["Mon, Wednesday: 9:00-12:00, 14:00-17:00", "Sat 10-13"]',
            ["Mon 11:00", "Wed 14:00", "Sat 12:59"],
            ["Mon 13:00", "Tue 11:00", "Sat 14:00"],
        ),
        ('"Sun closed"', ["Mon 00:00", "Sat 23:59"], ["Sun 00:00", "Sun 23:59"]),
        ('"Sat noon to midnight"', ["Sat 12:00", "Sat 23:59"], ["Sat 11:59", "Sun 00:00"]),
        ('"10-12 noon and 2pm-17:00"', ["Mon 10:00", "Mon 16:59"], ["Mon 12:00", "Mon 17:00"]),
        ('"Open 24 hours on weekends"', ["Sat 00:00", "Sun 23:59"], ["Fri 23:59", "Mon 00:00"]),
    ],
)
def test_opening_hours(hours, open_at, closed_at):
    def is_open_at(moment):
        day = 1 + "MonTueWedThuFriSatSun".index(moment[:3]) // 3  # 2024 began on a Monday.
        now = datetime.fromisoformat(f"2024-01-0{day} {moment[4:]}")
        return is_open(read_kiosk(f"hours = {hours}").hours, now)

    assert all(map(is_open_at, open_at)) and not any(map(is_open_at, closed_at))


@pytest.mark.parametrize(
    "hours",
    [
        '["Mon-Fri 9am-5pm", "Sun closed"]',
        '["Monday to Friday: 9-5pm", "Sat & Sun: Closed."]',
        '["9am-5pm", "Closed on Saturdays and Sundays"]',
        '["Daily 0900-1700", "Sat/Sun - closed all day"]',
        '["Weekends closed", "Weekdays from 9 a.m. until 5 p.m."]',
        '"Mon, Tues, Weds 9am-5pm, Thurs-Fri 9am-5pm, Sat, Sun closed"',
        '"Sun closed, Mon-Fri - 9am-5pm;"',
        '"9am-5pm Monday through Friday, closed Sunday"',
        '"""\nMon-Thu 9:00-17:00\nFri 9:00-17:00\nSun closed\n"""',
    ],
)
def test_hours_as_they_stand_on_the_door(hours):
    assert read_kiosk(f"hours = {hours}").hours == read_kiosk('hours = "Mon-Fri 9:00-17:00"').hours


@pytest.mark.parametrize("name", ["kiosk.toml.txt", "kiosk.txt", "Kiosk.toml.rtf"])
def test_a_file_that_an_editor_renamed_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text('pin = "0451"')
    with pytest.raises(InputError, match=f"{name} has the wrong name: .* named kiosk.toml"):
        kiosk_plan(tmp_path, style_name)
    (tmp_path / "kiosk.toml").write_text('pin = "4711"')
    plan = kiosk_plan(tmp_path, style_name)
    assert plan.pin == "4711" and plan.problems[0].startswith(f"{name} is ignored")


def test_a_file_that_was_put_away_is_passed_over(tmp_path):
    (tmp_path / "kiosk.toml.bak").write_text('pin = "0451"')
    assert kiosk_plan(tmp_path, style_name).problems == ()


def test_rich_text_is_named():
    with pytest.raises(InputError, match="save it as plain text"):
        read_kiosk(r'{\rtf1\ansi pin = "0451"}')


def preview(folder, content):
    (folder / "kiosk.toml").write_bytes(content)
    picture = str(folder / "welcome.png")
    return run(["screenshot", "klondike", picture, "--kiosk", "--data-dir", str(folder)])


@pytest.mark.parametrize(
    ("line", "encoding", "status", "words"),
    [
        ('name = "中央図書館"', "cp932", 2, "save it as UTF-8"),
        ('name = "Городская библиотека"', "cp1251", 2, "save it as UTF-8"),
        ('name = "Médiathèque"', "cp1252", 0, "read as Windows-1252"),
        (r'logo = "logos\new.png"', "utf-8", 0, "logo: it is not shown, because a backslash"),
    ],
)
def test_the_preview_tells_of_a_misread_file(
    tmp_path, capfd, caplog, line, encoding, status, words
):
    assert preview(tmp_path, line.encode(encoding)) == status
    assert words in capfd.readouterr().err + caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_only_windows_1252_is_remarked_on(tmp_path, encoding):
    (tmp_path / "kiosk.toml").write_text('name = "Médiathèque"', encoding)
    plan = kiosk_plan(tmp_path, style_name)
    assert (plan.name, bool(plan.problems)) == ("Médiathèque", encoding == "cp1252")


EXAMPLE = (Path(__file__).parents[2] / "kiosk/kiosk.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Городская библиотека", "cp1251"),
        ("Дом книги", "cp1251"),
        ("Library на Неве", "cp1251"),
        ("Библиотека", "koi8_r"),
        ("Βιβλιοθήκη", "cp1253"),
        ("ספרייה", "cp1255"),
        ("Książnica Pomorska", "cp1250"),
        ("Biblioteka Łazy", "cp1250"),
        ("Městská knihovna", "cp1250"),
        ("Şişli Kütüphanesi", "cp1254"),
        ("中央図書館", "cp932"),
        ("中央图书馆", "gbk"),
        ("도서관", "cp949"),
    ],
)
def test_a_long_file_in_another_alphabet_gets_a_message_about_utf_8(tmp_path, words, encoding):
    (tmp_path / "kiosk.toml").write_text(f'{EXAMPLE}name = "{words}"', encoding)
    try:
        (message,) = kiosk_plan(tmp_path, style_name).problems
    except InputError as refusal:
        message = str(refusal)
    assert message.endswith("save it as UTF-8")


@pytest.mark.parametrize(
    "words",
    [
        "Bienvenue à la Médiathèque d’Évry — « Jouez ! »",
        "Stadtbücherei Gießen: Viel Spaß",
        "¡Bienvenido! ¿Una partida, señor? 2ª planta",
        "Fundação São João, nº 5",
        "Café #1 © 2024, £2 or 3 €",
        "Väinö, Tromsø, Città, Col·legi",
    ],
)
def test_a_western_file_in_windows_1252_still_runs(tmp_path, words):
    (tmp_path / "kiosk.toml").write_text(f'{EXAMPLE}greeting = "{words}"', "cp1252")
    assert kiosk_plan(tmp_path, style_name).greeting == words


def test_a_comment_in_another_alphabet_stops_nothing(tmp_path):
    (tmp_path / "kiosk.toml").write_text(f'{EXAMPLE}name = "Neva"  # Наше имя', "cp1251")
    assert kiosk_plan(tmp_path, style_name).name == "Neva"


@pytest.mark.parametrize("flags", [[], ["--open", "table"]])
def test_the_preview_works_whichever_games_are_offered(tmp_path, capfd, caplog, flags):
    (tmp_path / "kiosk.toml").write_text('games = ["golf", "fan"]')
    shot = ["screenshot", "klondike", str(tmp_path / "a.png"), "--kiosk", "--json", *flags]
    assert run([*shot, f"--data-dir={tmp_path}"]) == 0
    assert ("does not offer Klondike, so the picture shows Golf" in caplog.text) == bool(flags)
    shown = capfd.readouterr().out
    assert "Golf" in shown and "Klondike" not in shown


@pytest.mark.parametrize(
    ("value", "stored"),
    [('"If obvious"', None), ('"always"', True), ('"never"', False), ("false", False)],
)
def test_one_tap_takes_what_settings_offers(value, stored):
    assert read_kiosk(f"one_tap = {value}").preferences == {"one_tap": stored}


def test_the_counts_stay_bounded_even_when_the_clock_goes_back(tmp_path):
    counts = Counts(folder := Folder(tmp_path))
    days = [date(2030, 1, 1) + timedelta(n) for n in range(MOST_DAYS + 50)] + [date(1970, 1, 1)]
    for day in days:
        counts.add(day, "visits")
    folder.writer.flush()
    assert Counts(Folder(tmp_path)).days == dict.fromkeys(days[-MOST_DAYS:], Day(visits=1))


def test_stats_names_a_damaged_file_of_counts(tmp_path, capfd):
    stats = ["stats", "--kiosk", "--data-dir", str(tmp_path)]
    assert run(stats) == 0 and "no visit yet" in capfd.readouterr().out
    (tmp_path / "kiosk-counts.json").write_text('{"format": 1, "days": {"soon": {}}}')
    assert run(stats) == 2 and "kiosk-counts.json" in capfd.readouterr().err


def test_no_file_and_an_empty_one_give_the_defaults(tmp_path):
    defaults = KioskPlan(tuple(GAMES), True, "steampunk", 120, True, None)
    assert kiosk_plan(tmp_path / "nowhere", style_name) == read_kiosk("") == defaults


def test_the_example_states_the_defaults():
    assert read_kiosk(EXAMPLE, style_name) == KioskPlan()


def test_the_examples_settings_work_once_their_hash_signs_are_removed():
    plan = read_kiosk(re.sub(r"(?m)^# (?=\w+ = )", "", EXAMPLE), style_name)
    assert plan.name and plan.pin and plan.hours and len(plan.games) < len(GAMES)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('games = ["klondike", "poker"]', "games: unknown game 'poker'"),
        ("games = []", "games: [] is not a list of games"),
        ("games = 3", "games: 3 is not a list"),
        ('games = ["golf"', "games: there is a mistake on line 2"),
        ('style = "baroque"', "style: unknown style 'baroque'"),
        ("style = retro", "style: there is a mistake on line 2"),
        ("idle_seconds = 0", "idle_seconds: 0 is not a whole number from 5 to 86400"),
        ("idle_seconds = 7.5", "idle_seconds: 7.5 is not"),
        ("idle_seconds = true", "idle_seconds: True is not"),
        ("idle = 60", "unknown key 'idle'; did you mean idle_seconds?"),
        ('opening_hours = "9-17"', "did you mean hours?"),
        ("wifi = true", "unknown key 'wifi'; the keys are listed in the manual"),
        ("[kiosk]", "unknown key 'kiosk'; this file can't have [headings]"),
        ("classic = false", "classic is given twice: the second time is on line 2"),
        ('games = ["golf"]\ngames = [\n"fan"]', "games is given twice"),
        (r'logo = "C:\Users\x\logo.png"', "logo: there is a mistake on line 2: a backslash"),
        (r'logo = "pictures\logo.png"', "logo: there is a mistake on line 2: a backslash"),
        ('name = "Rosewood', "name: there is a mistake on line 2: the closing quote is missing"),
        ("name = 'Rosewood", "name: there is a mistake on line 2: the closing quote is missing"),
        ('name = "The "Rose" Inn"', "to put a quote inside your text"),
        ('name: "Rosewood"', "kiosk.toml: there is a mistake on line 2: write key = value"),
        ("; our settings", "kiosk.toml: there is a mistake on line 2: write key = value"),
        ("```toml", "line 2 isn't a setting: delete the lines"),
        ("idle seconds = 60", "no space in the key"),
        ("name =", "name: there is a mistake on line 2: the value after = is missing"),
        ('games = "golf", "fan"', "a list goes in square brackets"),
        ('games = ["golf" "fan"]', "a list needs a comma between its items"),
        ("games = [golf]", "put quotes around words and PINs"),
        ('hours = ["Sun 10:00-13:00", "Sun closed"]', "'sun 10:00-13:00' is on a day that is also"),
        ('hours = "Mon-Sun closed"', "hours: every day is closed"),
        ('hours = ["9am-5pm", "Holidays closed"]', "hours: 'holiday' is not a day"),
        ('hours = "9am-5pm, closed 12:00-13:00"', "hours: 'closed' is not a day"),
        ('hours = "9am-5"', "could mean morning or evening"),
        ('hours = "9am-05:00"', "could mean morning or evening"),
        ('hours = "8-midnight"', "could mean morning or evening"),
        ("a." * 2000 + "a = 1", "line 2 is longer than the limit of 2,000 characters"),
        ("a." * 45_000 + "a = 1", "longer than the limit of 20,000 characters"),
        ('sound = "loud"', "sound: 'loud' is not true or false"),
        ("pin = 0451", "pin: there is a mistake on line 2"),
        ('pin = "12"', "pin: it must be 4 to 12 digits"),
        ('pin = ""', "pin: it must be 4 to 12 digits"),
        ("CLASSIC = true", "classic is given twice"),
        ('games = ["klondike,draw=2"]', "games: option draw cannot be '2'"),
        ('greting = "Hello"', "unknown key 'greting'; did you mean greeting?"),
        ("name = 5", "name: 5 must be text in quotes"),
        (f'name = "{"n" * 61}"', "name: it has 61 characters, and the limit is 60"),
        ("logo = true", "logo: True is not the name of a file"),
        ('languages = ["en", "xx"]', "languages: unknown language 'xx'"),
        ('languages = ["en"]\nlanguage = "de"', "language: de is missing from your list"),
        ('hours = "9-5"', "hours: '9-5' could mean morning or evening"),
        ('hours = "1-5pm"', "hours: '1-5pm' could mean morning or evening"),
        ('hours = "09:00-25:00"', "hours: '25:00' is not a time of day"),
        ('hours = "09:00-09:00"', "hours: '09:00-09:00' closes as soon as it opens"),
        ('hours = ["T 09:00-17:00"]', "hours: 't' is not a day"),
        ("hours = 09:00:00", "hours: datetime.time(9, 0) was not understood; write"),
        ("rotate = 45", "rotate: 45 is not 0, 90, 180 or 270"),
        ('faces = "huge"', "faces: 'huge' is not one of "),
        ('felt = "pink"', "felt: 'pink' is not one of green,"),
        ('back = "tartan"', "back: 'tartan' is not one of clockwork,"),
        ("text_size = 150", "zoom: 150 is not a number from 0.8 to 2.0"),
        ("zoom = nan", "zoom: nan is not a number"),
        ("show_clock = 2", "show_clock: 2 is not true or false"),
        (
            'grade = "easy"\ndeals = "random"',
            "grade: it asks for easy deals, but deals asks for random",
        ),
        (
            'fair_deals = true\ndeals = "random"',
            "fair_deals: it asks for fair deals, but deals asks for random",
        ),
        ('fair_deals = true\ngrade = "hard"', "fair deals, but grade asks for hard ones"),
        ('one_tap = "maybe"', """one_tap: 'maybe' is not "always", "if obvious" or "never\""""),
        ('deals = "kind"', "deals: 'kind' is not one of winnable, fair, random, easy,"),
        ("fullscreen = false", "unknown key 'fullscreen'"),
        ("games = " + "[" * 1900, "nested too deeply"),
        ("idle_seconds = 0x" + "f" * 1900, "is not a whole number"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_reported_with_its_key_where_there_is_no_screen(tmp_path, capfd, line, words):
    (tmp_path / "kiosk.toml").write_text(f"classic = true\n{line}\n")
    assert run(["--kiosk", "--data-dir", str(tmp_path)]) == 2
    (message,) = capfd.readouterr().err.splitlines()
    assert words in message and "kiosk.toml" in message


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ('deals = "Fair"', ("winnable", None, True)),
        ("fair_deals = true", ("winnable", None, True)),
        ('deals = "easy"', ("winnable", "easy", False)),
        ('deals = "easy"\ngrade = "easy"', ("winnable", "easy", False)),
        ('deals = "winnable"\ngrade = "hard"', ("winnable", "hard", False)),
        ('deals = "random"\nfair_deals = false', ("random", None, False)),
    ],
)
def test_deals_takes_what_settings_offers_under_new_deals(text, deals):
    visitors = Settings(**read_kiosk(text).preferences)
    assert (visitors.deals, visitors.grade, visitors.fair_deals) == deals


MANUAL = (Path(__file__).parents[2] / "docs/kiosk.md").read_text("utf-8")


def test_the_manual_names_every_key():
    assert [key for key in PREFERENCES if f"`{key}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("key", "names"),
    [
        ("style", all_styles()),
        ("felt", [*FELTS, "style"]),
        ("back", [*BACKS, "style"]),
        ("languages", LANGUAGES),
    ],
)
def test_the_manual_lists_the_names_that_a_key_takes(key, names):
    (row,) = re.findall(rf"(?m)^\| `{key}` .*", MANUAL)
    assert set(re.findall(r'`"(.*?)"`', row)) == set(names)


def test_the_manual_lists_every_game_and_its_variants_work():
    section = MANUAL.partition("### Games")[2].partition("\n#")[0]
    codes = re.findall(r'`"(.*?)"`', section)
    assert {code for code in codes if code.isidentifier()} == set(GAMES)
    assert len(read_kiosk(f"games = {codes}").codes) == len(set(codes))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["spider"], "does not offer Spider"),
        (["--classic"], "does not offer the classic table"),
        (["--size", "800x600"], "--size cannot go with --kiosk"),
    ],
)
def test_the_command_line_cannot_ask_for_what_is_not_offered(tmp_path, capfd, arguments, words):
    (tmp_path / "kiosk.toml").write_text('games = ["golf"]')
    assert run(["--kiosk", "--data-dir", str(tmp_path), *arguments]) == 2
    assert words in capfd.readouterr().err


KEYS = st.sampled_from(
    ["games", "classic", "style", "idle_seconds", "sound", "pin", "a.b", "[x]"]
    + ["name", "logo", "languages", "hours", "rotate", "zoom", "faces"]
)
VALUES = st.text(max_size=20) | st.sampled_from(
    ["[]", "[[1]]", "{a=1}", "nan", "-inf", "1e400", "1979-05-27", '"golf"', '[""]', "99999"]
)


@settings(deadline=None, derandomize=True, database=None)
@given(st.text() | st.lists(st.tuples(KEYS, VALUES).map(" = ".join)).map("\n".join))
def test_any_text_gives_a_usable_plan_or_a_refusal(text):
    with suppress(InputError):
        plan = read_kiosk(text, style_name)
        assert plan.games and set(plan.games) <= set(GAMES) and plan.idle_seconds >= 5


def test_an_accent_is_the_same_however_it_was_typed():
    assert read_kiosk('name = "' + "e\u0301" * 60 + '"').name == "é" * 60


def test_hours_that_open_at_night_still_run_and_are_pointed_out(tmp_path):
    (tmp_path / "kiosk.toml").write_text('hours = "Sun 1-5"')
    plan = kiosk_plan(tmp_path, str)
    assert plan.hours == ((6 * 24 * 60 + 60, 4 * 60),)
    assert plan.problems == ("hours: it opens at 1:00 in the morning; for afternoons, add pm",)
