"""The source of every random choice that a player must not be able to predict."""

from random import SystemRandom

RNG = SystemRandom()
