import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stonehenge_nb as sh
from tests.playing import played

FIXTURES = Path(__file__).parent / "fixtures" / "records"
MATCH = played(sh.Match("sun_moon", seats=["Zoë", "strong"], seed=5, track_length=12), 12)
TEXT = MATCH.to_json()


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


@pytest.mark.parametrize("name", sh.GAMES)
def test_a_saved_game_carries_on_as_the_original_would(name, tmp_path):
    original = played(sh.Match(name, seed=2), 15)
    from_a_position = played(sh.Match(original.state, seed=9), 5)
    for match in (original, from_a_position):
        match.save(tmp_path / "game.json")
        loaded = sh.Match.load(tmp_path / "game.json")
        assert loaded.to_json() == match.to_json()
        assert played(loaded, 10).state == played(match, 10).state


@pytest.mark.parametrize("name", sh.GAMES)
@pytest.mark.parametrize("kind", ["game", "position"])
def test_format_1_still_opens_and_deals_on_alike(name, kind):
    file = FIXTURES / f"{name}-{kind}-1.json"
    saved, match = json.loads(file.read_bytes()), sh.Match.load(file)
    assert list(map(str, match.history)) == saved["moves"]
    assert match.state.is_over
    moves = [m for m, told in zip(match.history, match.events(0)) if told.mover is not sh.CHANCE]
    match.rewind(0)
    for move in moves:
        match.play(move)
    assert list(map(str, match.history)) == saved["moves"]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TEXT), sort_keys=True, indent="\t").encode(),
        edited(moves=[str(move).upper() for move in MATCH.history], note="ours").encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "windows", "crlf", "sorted", "capitals"],
)
def test_a_record_saved_again_by_an_editor_opens(data):
    assert sh.Match.from_json(data).to_json() == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["Søren", "Siân", "O’Neil", "Иван", "田中"])
def test_a_name_is_never_taken_for_another_alphabet(name, encoding):
    data = TEXT.replace("Zoë", name).encode(encoding, errors="replace")
    assert sh.Match.from_json(data).to_json() == data.decode(encoding)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n", "not JSON"),
        ("[1]", 'no "format"'),
        ("[" * 100_000, "cannot be read"),
        (TEXT[:-40], "cut off"),
        (TEXT.encode("utf-16")[:-41], "cut off"),
        (TEXT.replace('"seed":', '"seed"'), "damaged at line 7"),
        (" " * 1_000_001, "limit of 1 MB"),
        (edited(format=2), "newer version"),
        (edited(game="chess"), "no game 'chess'"),
        (edited(players=3), "not 3"),
        (edited(seed="5"), '"seed" must be a whole number'),
        (edited(options={"track_length": 0}), "from 2 to 40"),
        (edited(seats=[{"name": "A", "bot": "wise"}] * 2), "no bot level 'wise'"),
        (edited(position={"players": 2}), "set-up is wrong"),
        (edited(moves=[*map(str, MATCH.history[:8]), "move red 20"]), "Move 9 .*'move red 20'"),
        (edited(moves=[7]), "Move 1 .* not text"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_bad_record_names_the_cause(data, words):
    with pytest.raises(sh.InvalidRecord, match=words):
        sh.Match.from_json(data)


@settings(max_examples=200)
@given(
    st.sampled_from(list(json.loads(TEXT))),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
        lambda inner: (
            st.lists(inner, max_size=2)
            | st.dictionaries(st.sampled_from(["name", "bot", "turn", "track_length"]), inner)
        ),
        max_leaves=4,
    ),
)
def test_any_edit_opens_or_is_refused_cleanly(key, value):
    try:
        match = sh.Match.from_json(edited(**{key: value}))
    except sh.InvalidRecord as error:
        assert "saved" in str(error)
    else:
        assert sh.Match.from_json(match.to_json()).state == match.state


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    file = tmp_path / "game.json"
    MATCH.save(file)

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(sh.StonehengeError, match="No space left"):
        sh.Match("stones").save(file)
    assert file.read_text(encoding="utf-8") == TEXT
    assert list(tmp_path.iterdir()) == [file]


def test_a_built_in_bot_is_saved_as_its_level_and_any_other_as_normal():
    seats = [sh.bot("stones", "strong"), sh.bot("stones", "strong", budget=1), " Random", max]
    loaded = sh.Match.from_json(sh.Match("stones", seats=seats).to_json())
    assert [seat.bot for seat in loaded.seats] == ["strong", "strong", "random", "normal"]


@pytest.mark.parametrize("wrong", [None, "/", {}])
def test_what_is_neither_a_file_nor_json_is_refused(wrong):
    for call in (MATCH.save, sh.Match.load, sh.Match.from_json):
        with pytest.raises(sh.StonehengeError):
            call(wrong)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(sh.InvalidRecord, match=r"nothing\.json"):
        sh.Match.load(tmp_path / "nothing.json")


def test_a_name_is_the_same_however_its_accent_was_saved():
    saved = sh.Match("beanfield", seats=["Zoë"], seed=1).to_json()
    apart = saved.replace("ë", "e\N{COMBINING DIAERESIS}")
    assert apart != saved
    assert sh.Match.from_json(apart).to_json() == saved
