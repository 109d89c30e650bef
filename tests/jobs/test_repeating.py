import asyncio

import pytest

from games.jobs.repeating import repeat


def test_a_background_job_outlives_its_faults_and_reports_them(monkeypatch, caplog):
    faults = [ValueError(), ValueError(), asyncio.CancelledError()]
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda _: sleep(0))

    async def job():
        if faults:
            raise faults.pop(0)
        asyncio.current_task().cancel()

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(repeat(job, 0, even_asleep=True))
    assert [record.exc_info[0] for record in caplog.records] == [ValueError, asyncio.CancelledError]
