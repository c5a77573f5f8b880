"""Every walkthrough can be finished, teaches every rule, and points at things that exist."""

import copy

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import picks_to, plain_names, scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.learning.examples import examples_of
from stonehenge_nb.learning.examples.stages import stages
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_nb.learning.walkthroughs.tutor import Tutor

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


def fork(tutor):
    twin = copy.copy(tutor)
    twin._states, twin._events = list(tutor._states), list(tutor._events)
    return twin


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


def test_any_other_move_is_either_explained_or_can_be_carried_on_from(name):
    for step in steps_of(name):
        tutor = Tutor(step)
        while task := next_task(tutor):
            for move in tutor.view.legal_moves():
                other = fork(tutor)
                other.play(move)
                if other.miss:
                    other.retry()
                    assert other.view == tutor.view
                else:
                    follow_hints(other)
                    assert other.is_done
            tutor.play(task.solution)


def test_solutions_can_be_clicked_and_marks_point_at_something(name):
    for step in steps_of(name):
        tutor, names = Tutor(step), set()
        while True:
            view = tutor.view
            display = Display(plain_names(view.players), tuple(map(str, view.legal_moves())))
            scene = scene_of(view, tutor.events, display)
            names |= {*scene.places, *(panel.name for panel in scene.panels)}
            names |= {item.name for p in scene.panels for row in p.rows for item in row.items}
            if tutor.is_done:
                break
            if tutor.task:
                assert picks_to(tutor.task.solution, view, tutor.events, display) is not None
                tutor.play(tutor.task.solution)
            else:
                tutor.advance()
        assert names >= set(step.marks), step.title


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
