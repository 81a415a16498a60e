"""What every package needs: problems as data, limits, the files that are read, and a cache."""
