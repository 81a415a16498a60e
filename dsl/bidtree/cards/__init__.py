"""The convention card: its fields, layouts, rules and macros, and how a system fills it in."""
