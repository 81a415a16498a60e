"""Making one token of each thing that takes several words, such as "at most 7" or "♥ or ♠"."""

from bidtree.hands.expressions import NO_LIMIT
from bidtree.hands.reader.phrases import bounded
from bidtree.hands.reader.tokens import END, NotUnderstood, Token, one_suit, remarks_of
from bidtree.hands.reader.vocabulary import AFTER_CALLS, BEFORE_CALLS, Amount, Suits

_REMARKS = ("remark", "kind", "splinter")
_NAME_CALLS = {"sign-off", "relay", "transfer", "convention", "pass or correct"}


def folded(every: list[Token], strict: bool) -> list[Token]:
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
            is_call = _is_call(every, at) or (not strict and _may_be_call(every, at))
            token = Token("call" if is_call else "amount", *token[1:])
        elif token.kind == "lengths" and _is_any_order(every, at):
            token = token._replace(value=f"({token.value.replace('-', '')})")
        run.append(token)
        if len(run) > 1 and token.kind in ("amount", "honour", "suit"):
            following = next((x for x in every[at + 1 : at + 3] if x.kind not in idle), END)
            while _fold_end(run, following):
                pass
    return run


def _is_any_order(every: list[Token], at: int) -> bool:
    """As in "any 1444"."""
    is_any = any(token.text.lower() == "any" for token in every[max(at - 1, 0) : at + 2])
    return is_any and every[at].value.replace("-", "").isdigit()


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
    if before.text.lower() in BEFORE_CALLS or (before.kind == "quality" and level < 5):
        return True
    if level < 5 and after.text.lower() in AFTER_CALLS:
        return True
    if before.kind not in _REMARKS and after.kind not in _REMARKS:
        return False
    named = remarks_of(before) | remarks_of(after)
    if "sign-off" in remarks_of(before) or (level < 5 and named & _NAME_CALLS):
        return True
    return before.kind != "suit" and (level < 4 or (level == 4 and "preemptive" in named))


def _may_be_call(every: list[Token], at: int) -> bool:
    """As in "strong 4♠", "4♠ values" and "5♦ to play". In `shows=` these are lengths."""
    before = every[at - 1] if at else END
    after = every[at + 2] if at + 2 < len(every) else END
    if before.kind == "suit" or after is before:
        return False
    if every[at].value.low != 4:
        return "sign-off" in remarks_of(after)
    is_judged = after.kind in ("end", "or") and bool(remarks_of(before) & {"strong", "weak"})
    return is_judged or after.text.lower() in ("values", "hand")


def _fold_end(run: list[Token], following: Token) -> bool:
    """Makes one token of the last two or three, if they are one thing."""
    first, link, last = [END, END, *run[-3:]][-3:]
    before = run[-4].kind if len(run) > 3 else ""
    size = 3
    value: Amount | Suits | str
    if first.kind == last.kind == "amount" and (link.kind in ("to", "or") or before == "between"):
        one, other = first.value, last.value
        is_start = one.bare or (link.kind == "to" and one.high == NO_LIMIT)
        if not is_start or one.low >= other.low or (link.kind == "or" and not other.bare):
            return False
        value = Amount(one.low, other.high, ends_only=link.kind == "or" and other.low > one.low + 1)
    elif last.kind == "amount" and link.kind == "between":
        if last.value.bare or last.value.high == NO_LIMIT:
            return False
        value, size = last.value, 2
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
