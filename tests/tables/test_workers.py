import asyncio
import time

from fishtable.tables import jobs, shown
from fishtable.tables.workers import Workers
from tests.tables.company import played, started


def test_a_quick_bot_does_not_queue_behind_searches_and_a_review_reports_its_progress():
    table = started(2, "go-fish", book=2, hand_size=3, round_end="first-out")
    view = table.play.parcel(0)

    async def think():
        workers = Workers(cores=1)
        try:
            search = asyncio.create_task(workers.for_level("hard").run(time.sleep, 600))
            move = await workers.for_level("easy").run(jobs.choose, table.game, "easy", view)
            await workers.review.run(jobs.review, shown.record(played(table)), 5)
            return move, search.done(), workers.review.progress[4:7]
        finally:
            workers.close()

    move, searched, progress = asyncio.run(think())
    assert move in view.unwrap().legal_moves
    assert (searched, progress) == (False, [0, 1, 0])
