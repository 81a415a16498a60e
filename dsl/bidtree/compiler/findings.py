"""The problems of one compilation, each told once.

Under a pattern a statement is run in many auctions, and is at fault only if it works in none. So
setbacks are noted as they come, and judged at the end against what did take effect.
"""

from collections.abc import Callable, Collection, Iterable, Mapping

from bidtree.common.diagnostics import Diagnostic, Where
from bidtree.compiler import written
from bidtree.compiler.claims import Branch, Claim, Key, Kind, Scope
from bidtree.compiler.precedence import Clash, Outcome, agreement_of
from bidtree.compiler.report import quoted
from bidtree.rules.auctions import Turn, label, show_auction
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import describe
from bidtree.tree.model import Row

Explain = Callable[[], tuple[str, str]]


class Findings:
    def __init__(self, layer: int, kept: Collection[written.Statement]) -> None:
        self.kept = kept
        """Imported statements that are known to be legal nowhere."""
        self.diagnostics: list[Diagnostic] = []
        self.done: set[written.Statement] = set()
        """The statements that took effect somewhere."""
        self.layer = layer
        """That of the system being compiled; the lower ones are its bases."""
        self._seen: set[object] = set()
        self._illegal: dict[written.Statement, tuple[Scope, Explain]] = {}
        self._missed: dict[written.Statement, tuple[Scope, Explain]] = {}
        self._idle: dict[written.Statement, tuple[Scope, Explain]] = {}
        self._needs: dict[tuple[written.SystemOn, str], tuple[Scope, str, str] | None] = {}

    def add(self, diagnostic: Diagnostic, kind: str = "") -> None:
        where = diagnostic.where
        marks = {(where.file, where.line, diagnostic.message), (where, kind or diagnostic.message)}
        if not marks & self._seen:
            self.diagnostics.append(diagnostic)
        self._seen |= marks

    def report(
        self, statement: written.Statement, scope: Scope, kind: str, message: str, hint: str = ""
    ) -> None:
        if not scope.lenient:
            self.add(Diagnostic("error", statement.where, message, hint), kind)
        elif scope.layer == self.layer:
            self.add(Diagnostic("warning", statement.where, message, hint), kind)

    def illegal_here(self, statement: written.Statement, scope: Scope, explain: Explain) -> None:
        self._illegal.setdefault(statement, (scope, explain))

    def missed(self, claim: Claim, branch: Branch, turn: Turn) -> None:
        def explain() -> tuple[str, str]:
            rows = [child.row for child in branch.children if child.row]
            return nearest(branch.auction, turn, rows)

        self._missed.setdefault(claim.statement, (claim.scope, explain))

    def warn(
        self, statement: written.Statement, scope: Scope, kind: str, message: str, hint: str
    ) -> None:
        """Warn of an author's line. Imported rows are taken as they come."""
        if scope.layer == self.layer and not scope.lenient:
            self.add(Diagnostic("warning", statement.where, message, hint), kind)

    def notice(self, statement: written.Statement, scope: Scope, message: str, hint: str) -> None:
        if scope.layer == self.layer:
            self.add(Diagnostic("notice", statement.where, message, hint), "notice")

    def met(self, copy: written.SystemOn, need: str) -> None:
        self._needs[copy, need] = None

    def unmet(
        self, copy: written.SystemOn, need: str, scope: Scope, message: str, hint: str
    ) -> None:
        """An argument of `system_on` fails here, which is an error if it works nowhere."""
        self._needs.setdefault((copy, need), (scope, message, hint))

    def idle(self, statement: written.Statement, scope: Scope, message: str, hint: str) -> None:
        self._idle.setdefault(statement, (scope, lambda: (message, hint)))

    def never_holds(self, statement: written.Statement, scope: Scope) -> None:
        self.idle(statement, scope, "this condition never holds here, so its rows never apply", "")

    def beaten(self, claim: Claim, auction: str) -> None:
        def explain() -> tuple[str, str]:
            message = f"this never applies: other rows decide {show_auction(auction)} everywhere"
            return message, "to replace a meaning, use change()"

        self._idle.setdefault(claim.statement, (claim.scope, explain))

    def clash(self, clash: Clash, auction: str) -> None:
        earlier, later, when = clash
        shown, first = show_auction(auction), earlier.statement.where
        words = (agreement_of(claim).meaning.split() for claim in (later, earlier))
        meanings = [quoted(" ".join(each)) for each in words]
        both = f"{meanings[0]} here, and {meanings[1]} at {_place(first, later.statement.where)}"
        message, hint = f"{shown} has two meanings: {both}", "keep one, or use change()"
        if later.copied:
            hint = "leave one of the copies out, with without=[...]"
        elif earlier.scope.layer != later.scope.layer:
            message = f"{shown} is inherited, as {meanings[1]} from {first}"
            hint = "use change() to keep its continuations, or remove() and then bid() to drop them"
        elif later.scope.lenient:
            hint = "the first is kept"
        elif earlier.scope.stated != later.scope.stated:
            message = (
                f"{shown} has two meanings where conditions overlap ({describe(when)}): {both}"
            )
            hint = "add a row for the overlap, or make one condition narrower"
        self.done.add(later.statement)
        self.report(later.statement, later.scope, f"clash with {first}", message, hint)

    def check_untagged(self, tagged: Key, claims: Mapping[Key, list[Claim]]) -> None:
        """`after("(1N)")` does not reach `(1N:weak)`."""
        call, ours, tag = tagged
        untagged = claims.get((call, ours, ""), [])
        if not all(isinstance(claim.statement, written.After) for claim in untagged):
            return
        shown = show_auction(label(call, ours))
        for claim in untagged:
            if claim.breadth == 1 and any(
                claim.scope.when & each.scope.when for each in claims[tagged]
            ):
                message = f"{shown} has tagged branches, and this opens another with no tag"
                hint = f"write {show_auction(label(call, ours, tag))}, or define {shown} with bid()"
                self.warn(claim.statement, claim.scope, "untagged", message, hint)

    def check_empty_rows(
        self, auction: str, outcomes: list[Outcome], branches: list[Branch]
    ) -> None:
        """`bid("1N-2C")` also applies where a conditional 1NT does not."""
        meant = [outcome for outcome in outcomes if outcome.winner.kind is Kind.MEANING]
        for outcome, branch in zip(outcomes, branches, strict=True):
            path = outcome.winner
            if not (branch.scaffold and path.kind is Kind.PATH and path.rest):
                continue
            if any(path in other.taken for other in meant):
                shown, case = show_auction(auction), describe(outcome.when, path.scope.when)
                message = f"this also applies where {shown} has no meaning ({case})"
                hint = f"to add to {shown} only where it is defined, use after()"
                self.warn(path.statement, path.scope, "empty row", message, hint)

    def illegal_everywhere(self) -> list[written.Statement]:
        others = (self.done, self._missed, self._idle)
        return [each for each in self._illegal if not any(each in other for other in others)]

    def close(self) -> None:
        """Judge the setbacks. Those of a base system were judged when it was compiled."""
        judged = [("illegal", each, *self._illegal[each]) for each in self.illegal_everywhere()]
        judged += [("missed", each, *how) for each, how in self._missed.items()]
        for kind, statement, scope, explain in judged:
            if scope.layer == self.layer and statement not in self.done and not scope.gives_way:
                self.report(statement, scope, kind, *explain())
        for (copy, need), failure in self._needs.items():
            if failure and failure[0].layer == self.layer:
                self.report(copy, failure[0], need, *failure[1:])
                self._idle.pop(copy, None)
        # A function may be called in one place where its row applies, and in one where it does not.
        lines = {statement.where[:2] for statement in self.done} if self._idle else set()
        for statement, (scope, explain) in self._idle.items():
            optional = scope.gives_way or (
                isinstance(statement, written.Bid) and statement.if_legal
            )
            if scope.layer == self.layer and statement.where[:2] not in lines and not optional:
                self.add(Diagnostic("warning", statement.where, *explain()), "idle")


def nearest(auction: str, turn: Turn, rows: Iterable[Row]) -> tuple[str, str]:
    """The message for a call that is not among the rows after `auction`, and a suggestion."""
    rows = list(rows)
    wanted = "-".join(filter(None, (auction, label(*turn))))
    message = f"{show_auction(wanted)} is not defined"
    if same := [row.when for row in rows if row.auction == wanted]:
        if only := describe(sum(same)):
            return f"{message} here", f"it applies only in this case: {only}"
        return f"{message} yet", "put this line after the bid() that defines it"
    if not rows:
        return message, "define it with bid()"

    def distance(row: Row) -> tuple[bool, bool, bool, int]:
        apart = abs(RANK.get(row.call, -9) - RANK.get(turn.call, -9))
        unlike = row.call[0] != turn.call[0] and row.call[-1] != turn.call[-1]
        return row.call != turn.call, row.ours != turn.ours, unlike, apart

    guess = show_auction(min(rows, key=distance).auction)
    return message, f"did you mean {guess}? If not, define it with bid()"


def _place(first: Where, second: Where) -> str:
    """The first line; if both are one line of a function, also the call that tells them apart."""
    apart = [caller for caller in first.callers if caller not in second.callers]
    return f"{first} (called from {apart[0]})" if first[:2] == second[:2] and apart else str(first)
