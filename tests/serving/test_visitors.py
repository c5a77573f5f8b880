"""The pool, the limit and culling, with pretend kernels and a clock that the test moves."""

import asyncio
import itertools
from unittest.mock import AsyncMock, Mock

import pytest

from stonehenge_nb import StonehengeError
from stonehenge_widgets.serving.capacity import Capacity
from stonehenge_widgets.serving.kernels import Page
from stonehenge_widgets.serving.visitors import TABS_EACH, Full, Limits, TooManyTabs, Visitors

MINUTE = 60


class Classroom:
    def __init__(self, pupils=5, limit=6):
        self.alive = set()
        self.now = 0
        self._ids = map(str, itertools.count())
        self.visitors = Visitors(self, Limits.for_class(pupils, limit), lambda: self.now)

    async def start(self):
        await asyncio.sleep(0)
        self.alive.add(kernel_id := next(self._ids))
        return Page(kernel_id, "")

    async def is_alive(self, kernel_id):
        return kernel_id in self.alive

    async def stop(self, kernel_id):
        self.alive.discard(kernel_id)

    async def join(self, name):
        kernel_id, hang_up = (await self.visitors.admit(name)).kernel_id, Mock()
        self.visitors.connected(kernel_id, hang_up)
        return kernel_id, hang_up

    async def wait(self, seconds):
        self.now += seconds
        await self.visitors.tidy()


def in_a_classroom(test):
    async def run():
        room = Classroom()
        await room.visitors.fill()
        await test(room)

    return lambda: asyncio.run(run())


def test_the_limits_follow_the_class_size():
    assert Limits.for_class(None) == Limits(ready=2, visitors=40)
    assert Limits.for_class(30) == Limits(ready=31, visitors=60)
    with pytest.raises(StonehengeError, match="class of 30 does not fit in --max-visitors 20"):
        Limits.for_class(30, 20)


@in_a_classroom
async def test_a_class_takes_ready_pages_and_nothing_starts_while_it_arrives(room):
    ready = set(room.alive)
    taken = {(await room.join(pupil))[0] for pupil in "abcde"}
    await room.wait(1)
    assert len(taken) == 5
    assert taken < ready == room.alive
    await room.wait(1)
    assert room.visitors.ready == 2


@in_a_classroom
async def test_twenty_quiet_minutes_cost_nobody_their_kernel(room):
    awake, _ = await room.join("laptop")
    asleep, hang_up = await room.join("tablet")
    room.visitors.disconnected(asleep, hang_up)
    await room.wait(25 * MINUTE)
    assert {awake, asleep} <= room.alive
    room.visitors.connected(asleep, Mock())
    await room.wait(25 * MINUTE)
    assert {awake, asleep} <= room.alive


@in_a_classroom
async def test_each_kind_of_abandoned_tab_gives_its_kernel_back_in_its_own_time(room):
    asleep, hang_up = await room.join("asleep")
    room.visitors.disconnected(asleep, hang_up)
    unopened = (await room.visitors.admit("link preview")).kernel_id
    idle, hang_up = await room.join("idle")
    for kernel, seconds in [(unopened, 120), (asleep, 1800), (idle, 7200)]:
        await room.wait(seconds - 1 - room.now)
        assert kernel in room.alive
        await room.wait(1)
        assert kernel not in room.alive
    hang_up.assert_called_once()


@in_a_classroom
async def test_a_click_puts_off_the_end(room):
    kernel, _ = await room.join("slow thinker")
    for _ in range(3):
        await room.wait(100 * MINUTE)
        room.visitors.active(kernel)
    assert kernel in room.alive


@in_a_classroom
async def test_a_stale_connection_that_closes_late_does_not_end_the_new_one(room):
    kernel, stale = await room.join("tablet")
    room.visitors.connected(kernel, Mock())
    room.visitors.disconnected(kernel, stale)
    await room.wait(40 * MINUTE)
    assert kernel in room.alive


@in_a_classroom
async def test_a_rush_fills_exactly_the_places_there_are(room):
    rush = await asyncio.gather(*(room.join(str(n)) for n in range(20)), return_exceptions=True)
    assert sum(isinstance(outcome, Full) for outcome in rush) == 14


@in_a_classroom
async def test_a_place_is_held_through_a_reload_and_then_freed(room):
    kernels = [(await room.join(pupil))[0] for pupil in "abcdef"]
    await room.visitors.release(kernels[0])
    await room.visitors.release(kernels[1])
    await room.wait(30)
    with pytest.raises(Full):
        await room.join("newcomer")
    await room.join("a")
    await room.wait(30)
    await room.join("newcomer")
    with pytest.raises(Full):
        await room.join("b")


@in_a_classroom
async def test_the_pool_refills_when_a_class_only_shuts_its_lids(room):
    for pupil in "abcde":
        room.visitors.disconnected(*await room.join(pupil))
    await room.wait(MINUTE)
    assert room.visitors.ready == 6


@in_a_classroom
async def test_one_browser_cannot_take_every_kernel(room):
    tabs = [await room.join("keen") for _ in range(TABS_EACH)]
    with pytest.raises(TooManyTabs):
        await room.join("keen")
    room.visitors.disconnected(*tabs[3])
    await room.join("keen")
    assert [kernel in room.alive for kernel, _ in tabs] == [n != 3 for n in range(TABS_EACH)]


@in_a_classroom
async def test_a_kernel_that_died_in_the_pool_is_not_handed_out(room):
    room.alive.clear()
    kernel, _ = await room.join("pupil")
    assert kernel in room.alive


@in_a_classroom
async def test_a_kernel_that_fails_to_start_is_tried_again(room):
    room.alive.clear()
    room.start = AsyncMock(side_effect=[RuntimeError("Kernel died"), Page("second", "")])
    assert (await room.join("pupil"))[0] == "second"


@in_a_classroom
async def test_link_previews_give_way_to_a_class_and_hold_no_place(room):
    async def preview(number):
        return (await room.visitors.admit(f"preview {number}", is_browser=False)).kernel_id

    slow_phone = await preview("or not")
    room.visitors.claimed(slow_phone)
    previews = {await preview(number) for number in range(20)}
    assert len(previews & room.alive) == 5
    for pupil in "abcde":
        await room.join(pupil)
    assert not previews & room.alive
    assert slow_phone in room.alive
    with pytest.raises(Full):
        await preview("late")


@in_a_classroom
async def test_on_windows_a_rush_is_let_in_as_far_as_the_sockets_go(room):
    windows = Capacity(512, 7)
    with pytest.raises(StonehengeError, match="512 sockets, which is enough for a class of 64"):
        Limits.for_class(70).within(windows)
    room.visitors.limits = Limits.for_class(30, 400).within(windows)
    arriving = (room.visitors.admit(str(number)) for number in range(60))
    rush = await asyncio.gather(*arriving, return_exceptions=True)
    pages = [page for page in rush if isinstance(page, Page)]
    assert (len(pages), sum(isinstance(each, Full) for each in rush)) == (36, 24)
    for page in pages:
        room.visitors.connected(page.kernel_id, Mock())
    for number in range(36, 65):
        await room.join(str(number))
    with pytest.raises(Full):
        await room.join("one too many")
