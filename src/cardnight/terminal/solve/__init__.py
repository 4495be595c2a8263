"""`cardnight solve` and `cardnight odds`."""
