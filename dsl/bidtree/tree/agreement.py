"""What a row says, as one value.

A field declared here reaches copies, extensions, JSON, change reports and watch mode. To let
authors set it, add the keyword to `bid` and `change`.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Agreement(NamedTuple):
    """JSON has the fields in this order, and leaves out those that have their default."""

    meaning: str = ""
    alert: bool = False
    proposed: bool = False
    announce: str = ""
    convention: str = ""
    """The innermost `@convention` that wrote it."""
    origin: str = ""
    """The auction that `system_on` copied it from."""
    artificial: bool | None = None
    """Whether it does not show its strain. If None, an alert or an announcement suggests so."""
    agrees: str = ""
    """The letter of the suit that it makes trumps."""
    forcing: bool | str | None = None
    """True, False or `game`. If None, the meaning may say."""
    shows: str = ""
    """What it promises, where the meaning's words fall short."""
    uses_suit: bool = False
    """Though artificial, its suit counts as bid for `x`: the library must not alter patterns."""

    def details(self) -> dict[str, Any]:
        """The fields beside the meaning that are set, by name."""
        values = self[1:]
        if values == NO_DETAILS:
            return {}
        fields = zip(self._fields[1:], values, NO_DETAILS, strict=True)
        return {name: value for name, value, default in fields if value != default}

    def agreed(self) -> "Agreement":
        """Without the fields that tell only how it was written."""
        return (
            self._replace(**_UNCREDITED)
            if self.convention or self.origin or self.uses_suit
            else self
        )

    def merged(self, other: "Agreement") -> "Agreement":
        """With the details that only another line for the same row gives."""
        details = other.agreed().details()
        return self._replace(**details | self.details()) if details else self

    @property
    def frees_suit(self) -> bool:
        """Whether `x`, `y` and `z` may still stand for its suit."""
        return bool(self.artificial) and not self.uses_suit

    @property
    def natural(self) -> bool:
        """Whether it shows its strain, as far as agreeing trumps goes."""
        return not ((self.alert or self.announce) if self.artificial is None else self.artificial)

    def changed(self, given: Mapping[str, Any]) -> "Agreement":
        """After a `change`. The details that restated the old meaning go with it."""
        if "meaning" not in given:
            return self._replace(**given)
        # An alert only invites a question, so it cannot misinform.
        return Agreement(alert=self.alert, proposed=self.proposed)._replace(**given)


NOTHING = Agreement()
DEFAULTS: Mapping[str, Any] = NOTHING._asdict()
KINDS: Mapping[str, Any] = Agreement.__annotations__
"""The type of each field."""

NO_DETAILS = NOTHING[1:]
_UNCREDITED: dict[str, Any] = {"convention": "", "origin": "", "uses_suit": False}
