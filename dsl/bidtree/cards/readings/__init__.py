"""What a compiled tree says plainly about the fields of its card."""
