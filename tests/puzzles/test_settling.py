"""Simulated players find their level."""

from random import Random
from statistics import fmean

from benchmarks.puzzle_players import STRENGTHS, simulate
from games.engine import puzzles
from games.solver.puzzles import make_puzzle


def test_players_of_three_strengths_settle_within_thirty_puzzles_and_in_order():
    stock = range(puzzles.EASIEST, puzzles.HARDEST, 5)
    runs = [[simulate(each, stock, Random(seed)) for seed in range(20)] for each in STRENGTHS]
    assert all(0.65 < fmean(run.solved for run in own) < 0.85 for own in runs)
    for weak, middling, strong in zip(*runs, strict=True):
        assert weak.rating < middling.rating < strong.rating


def test_puzzles_can_be_made_near_any_aim():
    for aim in range(puzzles.EASIEST, 1801, 200):
        assert abs(make_puzzle(aim, seed=1, seconds=60).estimate - aim) <= 50
