"""What every request passes through on its way to a route, and every reply on its way back."""
