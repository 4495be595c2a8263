"""`cardnight sim`, and the forms of its output."""
