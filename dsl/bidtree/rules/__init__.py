"""The laws of the auction. A call is its canonical text: `1N`, `2H`, `P`, `X`, `XX`."""
