"""Words in a meaning that tell an opening from a reply."""

import re

OF_AN_OPENING = re.compile(
    r"(?i)\bopen(?!er)|weak.two|pre-?empt(?!ive raise)|multi|gambling"
    r"|strong(?:,| art| and art| forc|$)|\b2[0-4] ?[-–+]"
)
OF_A_REPLY = re.compile(
    r"(?i)stayman|(?<!-)\braise|splinter|support|jacoby|bergen|drury|negative|waiting|key.?cards"
    r"|\bor [0-5] (?:aces|kings)"
)
OPENING_VALUES = re.compile(r"(?<![-–0-9])1[0-9]\)? ?[-–+]")
