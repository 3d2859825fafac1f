import asyncio
from contextlib import suppress

from storage.db.errors import Unavailable
from storage.db.failures import REST_SECONDS, CircuitBreaker
from tests import virtual_time


async def use(breaker, seconds, *, works=False):
    with suppress(Unavailable), breaker.trying():
        await asyncio.sleep(seconds)
        if works:
            return True
        raise Unavailable("locked")
    return False


def test_a_hundred_in_a_queue_wait_no_longer_than_three_and_the_database_is_soon_tried_again():
    async def queue():
        breaker = CircuitBreaker()
        for _ in range(100):
            await use(breaker, 1)
        assert asyncio.get_running_loop().time() == 3
        await asyncio.sleep(REST_SECONDS)
        assert await use(breaker, 0, works=True)

    virtual_time.run(queue())


def test_failures_that_are_quick_or_apart_keep_nobody_out():
    async def evening():
        breaker = CircuitBreaker()
        for seconds in [0] * 10 + [2] * 10:
            await use(breaker, seconds)
            assert await use(breaker, 5, works=True)

    virtual_time.run(evening())
