import asyncio
from uuid import uuid4

from eventlog.hub import PAGE, Frame, Hub, Listener


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.001)


async def one_reader_stalls():
    hub, stream, log = Hub(), uuid4(), [Frame(1, b"")]
    quick, slow, unstalled = [], [], asyncio.Event()

    def read(stream, listeners):
        return [log[listener.after :][:PAGE] for listener in listeners]

    async def send_quickly(frames):
        quick.extend(frames)

    async def send_slowly(frames):
        slow.extend(frames)
        await unstalled.wait()

    stalled = Listener(stream, None, 0, read)
    deliveries = asyncio.gather(
        hub.deliver(Listener(stream, None, 0, read), send_quickly, heartbeat=60),
        hub.deliver(stalled, send_slowly, heartbeat=60),
    )
    await until(lambda: slow)
    log += [Frame(version, b"") for version in range(2, 3 * PAGE)]
    hub.notify(stream)
    await until(lambda: quick == log)
    assert len(stalled.inbox) == 1

    unstalled.set()
    await until(lambda: slow == log)
    hub.close()
    await deliveries
    assert hub.listening() == 0


def test_a_stalled_reader_holds_up_nobody_piles_up_nothing_and_catches_up(monkeypatch):
    monkeypatch.setattr("eventlog.hub._POLL_SECONDS", 60)
    asyncio.run(one_reader_stalls())


async def a_crowd_is_served():
    hub, stream, sent, sent_before_each_read = Hub(), uuid4(), [], []

    def read(stream, listeners):
        sent_before_each_read.append(len(sent))
        return [[Frame(1, b"")] for _ in listeners]

    async def send(frames):
        sent.extend(frames)

    crowd = [Listener(stream, None, 0, read, topic="room") for _ in range(450)]
    deliveries = asyncio.gather(*(hub.deliver(each, send, heartbeat=60) for each in crowd))
    await until(lambda: len(sent) == 450)
    hub.close()
    await deliveries
    return sent_before_each_read


def test_a_crowds_first_views_are_sent_before_its_last_are_built():
    assert asyncio.run(a_crowd_is_served()) == [0, 200, 400]
