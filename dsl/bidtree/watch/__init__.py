"""Watch mode: rebuild on each save, and keep the open page up to date."""
