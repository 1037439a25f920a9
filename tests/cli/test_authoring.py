import json
from pathlib import Path

import pytest

from cluedesk import __version__
from cluedesk.scripting.library import installed, installed_campaigns

COUNTS_ROLLS = """\
local limit = 3
{declared}
return {{ api = 1, extends = "classic", on = {{
  roll = function(game)
    {count} = ({count} or 0) + 1
    if {count} == limit then {effect} end
  end,
}} }}
"""


def test_version(cli):
    assert cli("--version") == (0, f"cluedesk {__version__}\n", "")


def test_a_new_scenario_passes_check_and_the_ai_uses_its_action(cli):
    assert cli("new", 'Zoë\'s "new" case' if Path("/").anchor == "/" else "Zoë's case").status == 0
    (folder,) = Path().iterdir()
    assert sorted(file.name for file in folder.iterdir()) == [".luarc.json", "cluedesk.d.lua", "scenario.lua"]
    assert cli("check", folder).out.startswith(f"{folder.name} is sound")
    cli("simulate", "--scenario", folder, "--games", 2, "--log", "log")
    assert "clue" in {json.loads(line)["type"] for line in Path("log").read_bytes().splitlines()}


def test_new_makes_a_single_file_or_fills_an_empty_folder(cli):
    Path("empty").mkdir()
    assert (cli("new", "one.lua").status, cli("new", "empty").status) == (0, 0)
    assert "Ask the butler" in Path("one.lua").read_text()
    assert Path("empty/scenario.lua").exists()


@pytest.mark.parametrize("path", ["mine", "mine/notes.lua", "mine/notes.lua/below"])
def test_new_never_overwrites(cli, path):
    Path("mine").mkdir()
    Path("mine/notes.lua").write_text("kept")
    ran = cli("new", path)
    assert ran.status == 1 and path in ran.err
    assert [file.read_text() for file in Path("mine").iterdir()] == ["kept"]


@pytest.mark.parametrize(
    "effect",
    ['game:announce("Three!")', "game.vars.done = true", "game:random(6)"],
    ids=["log", "vars", "dice"],
)
def test_check_finds_state_kept_in_a_local(cli, effect):
    Path("stray.lua").write_text(COUNTS_ROLLS.format(declared="local rolls", count="rolls", effect=effect))
    ran = cli("check", "stray.lua")
    assert ran.status == 1
    assert ran.err.startswith("stray.lua:2: Resumed from its save in round 1")
    assert "move the local 'rolls' into game.vars" in ran.err


def test_check_accepts_the_same_state_in_vars(cli):
    source = COUNTS_ROLLS.format(declared="", count="game.vars.rolls", effect='game:announce("Three!")')
    Path("kept.lua").write_text(source)
    assert cli("check", "kept.lua").status == 0


def test_check_tries_an_action_that_the_ai_would_not(cli):
    Path("trap.lua").write_text(
        'return { api = 1, extends = "classic", actions = { dig = { label = "Dig",\n'
        "perform = function(game) game:anounce('x') end } } }"
    )
    ran = cli("check", "trap.lua")
    assert ran.status == 1
    assert ran.err.startswith("trap.lua:2:") and "announce" in ran.err


@pytest.mark.parametrize(
    "name",
    [entry.id for entry in installed() if entry.shipped] + installed_campaigns(),
    ids=lambda name: Path(name).name,
)
def test_all_that_is_shipped_passes_check(cli, name):
    ran = cli("check", name)
    assert (ran.status, ran.err) == (0, "")


def test_install_and_list_and_a_broken_one_hides_no_other(cli, cluedesk_home):
    cli("new", "butler")
    assert cli("install", "butler").status == 0
    assert "--replace" in cli("install", "butler").err
    assert cli("install", "butler", "--replace").status == 0
    (cluedesk_home / "scenarios" / "bad.lua").write_text("return {")
    ran = cli("list")
    rows = {line.split()[0]: line for line in ran.out.splitlines()}
    assert ran.status == 0
    assert "3-6" in rows["classic"] and "The butler saw" in rows["butler"]
    assert "Broken: bad.lua:1" in rows["bad"]
