"""Plays a game with nothing but the client that openapi-python-client has generated."""

import sys

from mastermind_client import AuthenticatedClient, Client, models
from mastermind_client.api.games import games_api_games_create_game as create_game
from mastermind_client.api.games import games_api_games_read_game as read_game
from mastermind_client.api.games import games_api_games_send_command as send_command
from mastermind_client.api.players import games_api_players_create_guest as create_guest

site = {"base_url": sys.argv[1], "httpx_args": {"trust_env": False}}
guest = create_guest.sync(client=Client(**site), body=models.NewGuest(name="Generated"))
player = AuthenticatedClient(token=guest.token, **site)
game = create_game.sync(client=player, body=models.NewGame(mode=models.NewGameMode.SOLO))
row = 0
while game.status != "finished":
    row += 1
    guess = models.GamesApiGamesSendCommandGuess(type_="guess", round_=1, row=row, code="RRGG")
    game = send_command.sync(game.id, client=player, body=guess)
print(read_game.sync(game.id, client=Client(**site)).seats[0].name, game.status)
