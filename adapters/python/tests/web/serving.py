import asyncio
import threading
from contextlib import contextmanager

from aiohttp import web

from mien.web import guard, server


@contextmanager
def serving(studio):
    """Gives the port of a studio on a thread of this process, whose allowance of requests never refills."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    with server.listen(0) as listener:
        address, number = listener.getsockname()
        assert address == "127.0.0.1"
        app = server.application(studio, number, guard.Allowance(lambda: 0.0))

        async def start():
            runner = web.AppRunner(app, shutdown_timeout=0.1)
            await runner.setup()
            await web.SockSite(runner, listener).start()
            return runner

        try:
            runner = asyncio.run_coroutine_threadsafe(start(), loop).result()
            yield number
            asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()
