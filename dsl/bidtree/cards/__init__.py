"""The convention card. `model/` says what a card is; the rest fills one in from a system."""
