"""BML, the Bridge Bidding Markup Language, in all its dialects."""
