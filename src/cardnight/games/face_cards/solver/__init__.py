"""Face Cards On The Edge for the solver."""
