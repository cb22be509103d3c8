"""Tables of Sushi Go that play at a set pace, and are replaced when they finish."""

import asyncio
import random
import time

import orjson

from benchmarks.load.client import Player

SEATS = 4
MOVES_A_GAME = SEATS * 3 * 7  # the table plays the eighth card of each hand itself


class Table:
    def __init__(self, port, bots=None):
        self._port = port
        self._bots = bots
        self.players = []

    async def open(self):
        host, *guests = self.players = [
            Player(self._port) for _ in range(1 if self._bots else SEATS)
        ]
        body = {"game": "sushi-go", "players": SEATS, "name": "Ana"}
        opened = orjson.loads(await host.request("POST", "/api/tables", body))
        host.token, self.path = opened["token"], f"/api/tables/{opened['code']}"
        for guest in guests:
            joined = await guest.request("POST", f"{self.path}/join", {"name": "Guest"})
            guest.token = orjson.loads(joined)["token"]
        for player in self.players:
            await player.listen(opened["code"])
        await host.request("POST", f"{self.path}/start", {"bots": self._bots})
        self.step = 0
        self.picks = {}
        """What the server has acknowledged in this step, by player."""
        self.over = False

    async def move(self):
        """One seat picks a card that its socket has offered."""
        player = random.choice([each for each in self.players if each not in self.picks])
        state = await player.state_at(self.step)
        move = random.choice(state["view"]["legal_moves"])
        body = {"step": self.step, "move": move}
        state = orjson.loads(await player.request("POST", f"{self.path}/moves", body))
        if self._bots:
            state = await player.state_at(self.step + 1)
        self.picks[player] = move
        if state["step"] > self.step:
            self.step, self.picks, self.over = state["step"], {}, state["status"] == "over"

    async def renew(self):
        for player in self.players:
            await player.leave()
        await self.open()

    def lost_moves(self, client):
        """How many seats find less than they were promised."""
        lost = 0
        for player in self.players:
            state = client.get(
                self.path, headers={"Authorization": f"Bearer {player.token}"}
            ).json()
            lost += (state["step"], state["picked"]) != (self.step, self.picks.get(player))
        return lost


class Crowd:
    def __init__(self, port, bots=None):
        self._port = port
        self._bots = bots
        self.tables = []

    async def grow(self, size):
        """New tables are first played to a random stage of the game."""
        few_at_a_time = asyncio.Semaphore(25)

        async def add():
            async with few_at_a_time:
                table = Table(self._port, self._bots)
                await table.open()
                for _ in range(0 if self._bots else random.randrange(MOVES_A_GAME)):
                    await table.move()
                self.tables.append(table)

        await asyncio.gather(*(add() for _ in range(size - len(self.tables))))

    async def play(self, seconds):
        """One move a second at each table on average. Returns how long each move took.

        Moves fall due at random whatever the server does, and each is timed from when it fell
        due, so a slow server cannot hide behind a driver that waits for it.
        """
        free, waits = list(self.tables), []

        async def move(table, due):
            await table.move()
            waits.append(time.perf_counter() - due)
            if table.over:
                await table.renew()
            free.append(table)

        start = due = time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            while (due := due + random.expovariate(len(self.tables))) < start + seconds:
                while time.perf_counter() < due or not free:
                    await asyncio.sleep(max(0.001, due - time.perf_counter()))
                index = random.randrange(len(free))
                free[index], free[-1] = free[-1], free[index]
                moves.create_task(move(free.pop(), due))
        return waits

    async def keep_playing(self, stop):
        """Each table's person picks a second after the cards come. Returns each step's length."""
        waits = []

        async def play(table):
            await asyncio.sleep(random.random())
            while not stop.is_set():
                start = time.perf_counter()
                await table.move()
                waits.append(time.perf_counter() - start)
                await (table.renew() if table.over else asyncio.sleep(1))

        await asyncio.gather(*map(play, self.tables))
        return waits
