"""Write a bridge bidding system in Python."""
