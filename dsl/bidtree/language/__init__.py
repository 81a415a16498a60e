"""The words that authors write. They only record statements; the compiler gives them sense."""
