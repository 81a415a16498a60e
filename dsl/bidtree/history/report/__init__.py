"""The words of a report, as text or Markdown. Its page is drawn in `site`."""
