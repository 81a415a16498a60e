"""Making one token of each thing that takes several words, such as "at most 7" or "♥ or ♠"."""

from bidtree.hands.expressions import NO_LIMIT
from bidtree.hands.reader.phrases import bounded
from bidtree.hands.reader.tokens import END, NotUnderstood, Token, one_suit, remarks_of
from bidtree.hands.reader.vocabulary import Amount, Suits

_REMARKS = ("remark", "kind", "splinter")
_NAME_CALLS = {"sign-off", "relay", "transfer", "convention", "pass or correct"}
_BEFORE_CALLS = ("invites", "inviting", "rebid")
_AFTER_CALLS = ("opening", "overcall", "rebid", "response", "raise")


def folded(every: list[Token]) -> list[Token]:
    """Without idle words, and with each amount, call and list of suits as one token."""
    run: list[Token] = []
    idle = ("filler", "quality", "either", "hedge", "may", "label")
    for at, token in enumerate(every):
        if token.kind in idle or (token.text == "-" and not _joins_lengths(every, at)):
            continue
        if (
            run
            and run[-1].kind == "call"
            and token.kind == "suit"
            and every[at - 1].kind == "level"
        ):
            continue
        if token.kind == "level":
            token = token._replace(kind="call" if _is_call(every, at) else "amount")
        run.append(token)
        if len(run) > 1 and token.kind in ("amount", "honour", "suit"):
            following = next((x for x in every[at + 1 : at + 3] if x.kind not in idle), END)
            while _fold_end(run, following):
                pass
    return run


def _joins_lengths(every: list[Token], at: int) -> bool:
    if (
        at
        and every[at - 1].kind == "amount"
        and (at + 1 == len(every) or every[at + 1].kind != "cards")
    ):
        # "7-" is "seven or fewer" to some.
        raise NotUnderstood(*every)
    return at > 0 and every[at - 1].kind == "suit"


def _is_call(every: list[Token], at: int) -> bool:
    """Whether "3♥" is a call here, and not three hearts."""
    level = every[at].value.low
    before = every[at - 1] if at else END
    after = every[at + 2] if at + 2 < len(every) else END
    if before.kind in ("to", "in") and (at < 2 or every[at - 2].kind != "amount"):
        return True
    if before.text.lower() in ("below", "under") or (before.kind == "quality" and level < 5):
        return True
    if before.text.lower() in _BEFORE_CALLS or (level < 5 and after.text.lower() in _AFTER_CALLS):
        return True
    if remarks_of(before) & _NAME_CALLS or (level < 5 and remarks_of(after) & _NAME_CALLS):
        return level < 5 or "sign-off" in remarks_of(before)
    is_named = before.kind in _REMARKS or (after.kind in _REMARKS and before.kind != "suit")
    return is_named and (
        level < 4 or (level == 4 and "preemptive" in remarks_of(before) | remarks_of(after))
    )


def _fold_end(run: list[Token], following: Token) -> bool:
    """Makes one token of the last two or three, if they are one thing."""
    first, link, last = [END, END, *run[-3:]][-3:]
    before = run[-4].kind if len(run) > 3 else ""
    size = 3
    value: Amount | Suits | str
    if first.kind == last.kind == "amount" and link.kind in ("to", "or"):
        one, other = first.value, last.value
        is_start = one.bare or (link.kind == "to" and one.high == NO_LIMIT)
        if not is_start or one.low >= other.low or (link.kind == "or" and not other.bare):
            return False
        value = Amount(one.low, other.high, ends_only=link.kind == "or" and other.low > one.low + 1)
    elif last.kind == "amount" and link.kind in ("bound", "exactly", "compare"):
        if following.kind == "to" or (
            link.value == "=" and link.kind == "compare" and first.kind not in ("suit", "unit")
        ):
            return False
        value, size = bounded(last.value, link.value), 2
    elif first.kind == last.kind == "honour" and link.kind == "or":
        value = first.value + last.value
    elif one_suit(first) and one_suit(last) and link.kind in ("and", "or"):
        has_length = before in ("amount", "cards")
        ends = following.kind in ("end", "and", "or", "group")
        if link.value == "with" or following.kind == "compare" or before == "compare":
            return False
        if (has_length and link.kind == "and") or (before and not ends and before != "not"):
            return False
        if following.kind in ("amount", "level") or (
            not before and link.kind == "and" and not ends
        ):
            return False
        value = Suits(
            first.value.options + last.value.options, "any" if link.kind == "or" else "plural"
        )
    else:
        return False
    run[-size:] = [Token(last.kind, value, " ".join(token.text for token in run[-size:]))]
    return True
