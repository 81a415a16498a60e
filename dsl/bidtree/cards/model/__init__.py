"""What a card is: its fields, layouts, rules and macros. Nothing here knows of a tree."""
