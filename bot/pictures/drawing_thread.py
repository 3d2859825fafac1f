"""Drawing away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

# More threads would only render the same parts at once, and each would keep the memory for it.
_THREAD = ThreadPoolExecutor(1, "drawing")


async def drawn(draw: Callable[[], bytes]) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, draw)
