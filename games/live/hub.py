"""The rooms of this process, and how news reaches them."""

from games import store
from games.engine import Game
from games.live import database
from games.live.frames import DraftFrame, ReactionFrame
from games.live.relay import relay
from games.live.rooms import Room


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        # Rooms whose sockets or seats may have changed since presence last looked.
        self.stirred: set[str] = set()
        # The (room, seated player) of each socket closed since then, however short its life.
        self.hung_up: set[tuple[str, str]] = set()

    def enter(self, game_id: str) -> Room:
        if game_id not in self.rooms:
            self.rooms[game_id] = Room(game_id)
        self.rooms[game_id].visitors += 1
        return self.rooms[game_id]

    def leave(self, room: Room, player: str | None) -> None:
        if player and room.game and room.game.seat_of(player) is not None:
            self.hung_up.add((room.id, player))
        room.visitors -= 1
        self.stirred.add(room.id)
        if not room.visitors:
            del self.rooms[room.id]

    def announce(self, games: list[Game]) -> None:
        """These changes were committed by this process."""
        for game in games:
            self._show(game)
            relay.publish(game.id, {"type": "version", "version": game.version})

    def pass_on(self, room: Room, frame: DraftFrame | ReactionFrame) -> None:
        room.pass_on(frame)
        relay.publish(room.id, frame)

    async def catch_up(self, versions: dict[str, int]) -> None:
        """Load and show those of these games whose rooms are behind."""
        behind = [
            game_id
            for game_id, version in versions.items()
            if (room := self.rooms.get(game_id)) and (not room.game or room.game.version < version)
        ]
        if behind:
            for game in (await database.read(store.load, behind)).values():
                self._show(game)

    async def heal(self) -> None:
        """The database is the only truth: whatever news was missed is found here."""
        if self.rooms:
            await self.catch_up(await database.read(store.versions, list(self.rooms)))

    def _show(self, game: Game) -> None:
        if room := self.rooms.get(game.id):
            room.show(game)
            self.stirred.add(room.id)


hub = Hub()
