"""Every walkthrough can be finished, teaches every rule, and points at things that exist."""

import json
from pathlib import Path

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import art, picks_to, scene_of, svg
from stonehenge_nb.learning.examples import examples_of, stages
from stonehenge_nb.learning.puzzles.attempt import Attempt
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_nb.learning.walkthroughs.tutor import Tutor
from stonehenge_widgets.screens.achievements import Progress
from tests.tab import Tab

pytestmark = pytest.mark.parametrize("name", sh.GAMES)


def next_task(tutor):
    while tutor.is_moving_itself:
        tutor.advance()
    return tutor.task


def follow_hints(tutor):
    while next_task(tutor):
        while not tutor.solution:
            tutor.hint()
        assert len(set(tutor.hints)) >= 2
        tutor.play(tutor.solution)
        assert tutor.miss is None, tutor.step.title


def tasks(name):
    """A tutor at each task of each step, and of some puzzles of each kind and level."""
    puzzles = {(each.kind.name, each.level): each for each in sh.puzzles(name)}
    for tutor in (*map(Tutor, steps_of(name)), *map(Attempt, puzzles.values())):
        while next_task(tutor):
            yield tutor
            tutor.go_on()


def test_the_hints_lead_to_success(name):
    for step in steps_of(name):
        tutor = Tutor(step)
        follow_hints(tutor)
        assert tutor.is_done
        assert tutor.success or not step.script


def test_every_rule_is_taught(name):
    taught = {rule.id for step in steps_of(name) for rule in step.teaches}
    assert taught == set(sh.GAMES[name].rules)


def test_most_steps_have_a_task_and_all_their_own_title(name):
    steps = steps_of(name)
    assert sum(bool(next_task(Tutor(step))) for step in steps) >= 0.7 * len(steps)
    assert len({step.title for step in steps}) == len(steps)


def test_no_move_leaves_a_learner_stuck_and_marks_point_at_something(name):
    for step in steps_of(name):
        step.check()


def test_released_progress_names_these_steps(name):
    released = json.loads((Path(__file__).parents[1] / "fixtures/steps-1.json").read_text())
    assert {step.id for step in steps_of(name)} == set(released[name].split())


def test_a_wrong_try_is_taken_back_and_shows_no_secret(name):
    for tutor in tasks(name):
        for move in tutor.view.legal_moves()[:12]:
            other = tutor.fork()
            other.play(move)
            if other.miss and not isinstance(other, Attempt):
                result = getattr(tutor.view, "last_round", None)  # which names The Star Gate's clue
                assert getattr(other.view, "last_round", None) == result, tutor.step.title
                other.retry()
                assert other.view == tutor.view


def test_the_solution_can_be_clicked_and_nothing_on_the_way_is_gold_or_chosen(name):
    for tutor in tasks(name):
        picks = picks_to(tutor.task.solution, tutor.view, tutor.events, tutor.display())
        assert picks is not None, tutor.step.title
        if len(tutor.view.legal_moves()) == 1:
            continue
        for made in range(len(picks) + 1):
            scene = scene_of(tutor.view, tutor.events, tutor.display(["", *picks][made]))
            assert art.GOLD not in "".join(map(svg.element, scene.ground)), tutor.step.title
            choices = [each for menu in scene.menus for each in menu.choices]
            assert not any(each.primary for each in choices), tutor.step.title
            previews = (each for each in choices if ": locks" in each.spoken)  # gold padlocks
            assert not any(previews), tutor.step.title
            # A payment starts from nothing, and the cards to name from their first page.
            chosen = [each for each in choices if each.pressed and each.label not in ("0", "1–6")]
            assert all(each.pick in picks[:made] for each in chosen), tutor.step.title


async def test_it_is_learned_only_when_every_step_is_done(name):
    tab = Tab(f"learn/{name}")

    def do(index):
        tab.act("step", index)
        while not tab.page.screen.tutor.is_done:
            tab.page.screen.tutor.go_on()
            tab.force("pick")

    last = len(steps_of(name)) - 1
    do(last)
    assert not Progress(tab.page.browser).has_learned(name)
    assert "every rule" not in tab.text
    tab.press(f"Go back to the {last - 1} steps that you skipped")
    assert tab.page.screen.tutor.step is steps_of(name)[1]
    for index in range(1, last + 1):
        do(index)
    assert Progress(tab.page.browser).has_learned(name)
    assert "You know every rule" in tab.text
    tab.page.close()


def test_an_example_survives_any_one_change(name):
    examples = examples_of(name)
    for case in examples.cases:
        usual = {control.name: control.default for control in case.controls}
        assert not stages(examples, *case.script(usual), case.seat)[-1].broken
        for control in case.controls:
            for choice in control.choices:
                try:
                    script = case.script(usual | {control.name: choice})
                except sh.InvalidSetup:
                    continue
                assert all(stage.remark.text for stage in stages(examples, *script, case.seat))
