"""Plans for many agents, and crowds."""

import os
import pickle
import signal
import threading
from pathlib import Path

import numpy as np
import pytest

import mazepath

PASSAGE = [[0, 0, 0, 0, 0], [1, 1, 0, 1, 1]]
ENDS = [(0, 0), (0, 4)]
# Half of a room's cells have agents, so no plan is soon proved the cheapest.
ROOM = np.zeros((10, 10))
STARTS = np.argwhere(ROOM == 0)[:50]
GOALS = 9 - STARTS


def check_tick(before, after):
    assert np.abs(after - before).sum(axis=1).max() <= 1
    assert len(set(map(tuple, after))) == len(after)
    moves = {(tuple(a), tuple(b)) for a, b in zip(before, after, strict=True) if (a != b).any()}
    assert not any((b, a) in moves for a, b in moves)


def check_plan(plan, walls, starts, goals):
    ticks = np.array([[path[min(tick, len(path) - 1)] for path in plan.paths] for tick in range(plan.makespan + 1)])
    assert np.array_equal(ticks[0], starts)
    assert np.array_equal(ticks[-1], goals)
    assert not np.array(walls)[tuple(ticks.T)].any()
    assert plan.lower_bound <= plan.cost == sum(len(path) - 1 for path in plan.paths)
    for tick in range(plan.makespan):
        check_tick(ticks[tick], ticks[tick + 1])


def test_two_agents_pass_by_a_side_cell():
    plan = mazepath.mapf(PASSAGE, ENDS, ENDS[::-1], exact=True)
    check_plan(plan, PASSAGE, ENDS, ENDS[::-1])
    assert plan
    assert (plan.status, plan.cost, plan.makespan, plan.lower_bound, plan.exact) == ("found", 11, 6, 11, True)
    assert plan.reason == ""


def test_no_plan_is_a_status():
    plan = mazepath.mapf(PASSAGE[:1], ENDS, ENDS[::-1])
    assert not plan
    assert (plan.status, plan.paths, plan.cost, plan.exact) == ("no_path", [], 0, False)
    assert plan.reason


def test_the_plan_does_not_depend_on_the_threads_and_pickles():
    plan = mazepath.mapf(ROOM, STARTS, GOALS, threads=1)
    check_plan(plan, ROOM, STARTS, GOALS)
    assert plan == mazepath.mapf(ROOM == 0, STARTS, GOALS, threads=2, invert=True) == pickle.loads(pickle.dumps(plan))
    assert plan != mazepath.mapf(ROOM, GOALS, STARTS, seconds=0)


def test_rules_features_and_floors():
    assert mazepath.mapf(PASSAGE[:1], ENDS[:1], ENDS[1:], wrap="x").cost == 1
    assert mazepath.mapf(PASSAGE[:1], ENDS[:1], ENDS[1:], links=[((0, 1), (0, 4))]).cost == 2
    volume, ends = np.zeros((2, 1, 3)), [(0, 0, 0), (1, 0, 2)]
    check_plan(mazepath.mapf(volume, ends, ends[::-1]), volume, ends, ends[::-1])


def test_a_reason_has_the_keywords_of_python():
    plan = mazepath.mapf(ROOM, STARTS, GOALS, exact=True, seconds=0.2)
    check_plan(plan, ROOM, STARTS, GOALS)
    assert (plan.status, plan.exact) == ("limit", False)
    assert "seconds" in plan.reason
    assert "--" not in plan.reason


@pytest.mark.parametrize(
    ("starts", "keywords", "error", "words"),
    [
        ([(0, 0), (1, 3)], {}, ValueError, r"agent 1.*\(1, 3\)"),
        ([(0, 0), (0, 9)], {}, IndexError, r"agent 1.*\(0, 9\)"),
        ([(0, 1), (0, 1)], {}, ValueError, "agent 1.*agent 0"),
        ([(0, 0)], {}, ValueError, "1 starts and 2 goals"),
        (ENDS, {"seconds": -1}, ValueError, "seconds takes"),
        (ENDS, {"max_bytes": 0}, ValueError, "max_bytes takes"),
        (ENDS, {"turn_cost": 1}, ValueError, "turn_cost"),
        (ENDS, {"smooth": True}, TypeError, "smooth"),
    ],
)
def test_bad_input(starts, keywords, error, words):
    with pytest.raises(error, match=words):
        mazepath.mapf(PASSAGE, starts, ENDS, **keywords)


def test_ctrl_c_gives_the_best_plan_so_far():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    plan = mazepath.mapf(ROOM, STARTS, GOALS, seconds=600)
    signal.signal(signal.SIGINT, previous)
    check_plan(plan, ROOM, STARTS, GOALS)


@pytest.mark.parametrize(("error", "keywords"), [(KeyboardInterrupt, {}), (ZeroDivisionError, {"seconds": 600})])
def test_any_other_interruption_is_raised(error, keywords):
    def interrupt(_done, _total):
        raise error

    cells = np.argwhere(np.ones((40, 40)))[:800]
    with pytest.raises(error):
        mazepath.mapf(np.zeros((40, 40)), cells, 39 - cells, progress=interrupt, **keywords)


def test_a_plan_is_drawn_and_played():
    plan = mazepath.mapf(PASSAGE, ENDS, ENDS[::-1])
    assert not np.array_equal(mazepath.draw_image(PASSAGE, plan), mazepath.draw_image(PASSAGE))
    for name, words in ("plan.png", b"PNG"), ("plan.svg", b">1</text>"), ("plan.html", b'"starts":[[0,0],[4,0]]'):
        mazepath.write_picture(name, PASSAGE, plan)
        assert words in Path(name).read_bytes()
    assert "arrivals" in plan._repr_html_()
    with pytest.raises(ValueError, match="text cannot show a plan"):
        mazepath.draw_text(PASSAGE, plan)
    with pytest.raises(ValueError, match="a plan's paths"):
        mazepath.write_picture("none.html", PASSAGE[:1], mazepath.mapf(PASSAGE[:1], ENDS, ENDS[::-1]))


def test_a_crowd_does_not_collide():
    crowd = mazepath.Crowd(ROOM)
    assert crowd.step().shape == (0, 2)
    assert [crowd.add(*trip) for trip in zip(STARTS[:20], GOALS, strict=False)] == list(range(20))
    for _ in range(100):
        check_tick(crowd.places, crowd.step())
    assert crowd.places.tolist() == crowd.goals.tolist() == GOALS[:20].tolist()


def test_a_crowd_sees_changes_between_ticks():
    grid = mazepath.Grid(PASSAGE)
    crowd = mazepath.Crowd(grid)
    crowd.add((0, 4), (0, 4))
    crowd.add((0, 0), (1, 2))
    assert crowd.step().tolist() == [[0, 4], [0, 1]]
    grid.set_open([(0, 2), (1, 1)], [False, True])
    del grid
    assert crowd.step().tolist() == [[0, 4], [1, 1]]
    crowd.remove(0)
    crowd.set_goal(0, (0, 0))
    assert crowd.step().tolist() == [[0, 1]]
    with pytest.raises(ValueError, match=r"agent 0"):
        crowd.add((0, 1), (0, 0))
    with pytest.raises(IndexError, match=r"\(0, 9\)"):
        crowd.set_goal(0, (0, 9))
    for agent in 1, -1:
        with pytest.raises(ValueError, match="agent"):
            crowd.remove(agent)
