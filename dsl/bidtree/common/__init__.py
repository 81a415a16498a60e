"""What every package needs: problems as data, limits, and the files that are read."""
