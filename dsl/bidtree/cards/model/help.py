"""What each heading of the card explains when it is pressed. A blank line parts paragraphs."""

HELP = {
    "names": """Give both players' first and last names, joined by "and" or a comma. Each of
you needs a copy at the table, and the two must be the same.""",
    "overview": """Name your system in a few words, so that opponents know what to expect. The
convention buttons write this line for you, and leave your own words in place.

Two over one: tick Game Forcing if a new suit at the two level commits you to game.

Very light means, as a habit: opening on under 11 HCP without much shape; opening flat ten-counts
or less in third hand; overcalling on under 8 HCP; preempting with a card fewer than usual.

Mark every forcing opening, or write "none". A forcing or artificial one-level opening is
something to tell the opponents before the round starts.""",
    "notrump": """Blue entries are announced. Partner states the range of every natural 1NT, and
names the suit that a transfer shows ("spades"). Red entries are alerted.

Use the second range only if 1NT changes with seat or vulnerability, and say when each applies.
"System on over" lists the interference that leaves your responses as they are, such as a double.

Lebensohl: write "fast" if the direct route denies a stopper, and "slow" if going through 2NT does.

A 2NT or 3NT opening that is not balanced belongs on a red blank.""",
    "majors": """Tick the shortest holding that you expect to open, by seat.

The double raise, or jump raise, is 1♥-3♥. A weak, mixed or forcing one is alerted when the
opponents have been silent. Mixed means four trumps and less than an invitation.

Conventional raises are bids such as Jacoby 2NT and splinters; put Bergen raises on the blank.
A forcing or semi-forcing 1NT is announced. Drury is a passed hand's artificial raise.""",
    "minors": """Tick the shortest holding that you expect to open. NF is a non-forcing opening
that may be shorter than three cards, and partner announces how short. Conv. or Art F is an
artificial, forcing opening such as a strong club: describe it on a blank.

A forcing single raise is the inverted minor. J/S in other minor means that a jump shift, such as
1♣-2♦, is the forcing raise. Bypass means that responder shows a major ahead of diamonds.

The classic card has one set of responses for both minors; the 2022 card has one for each.""",
    "two_bids": """Give the range and the type of each two-bid. Leave the top of a range empty if
it has none.

A very strong 2♣ has 20 HCP or more, or is within a trick of game with real high cards. Any other
2♣ is alerted, and needs a description.

A two-bid is conventional if it does not promise four cards in its suit. For a weak two, say what
2NT asks, and tick New Suit NF if opener may pass a new suit.""",
    "other": """Conventions for later in the auction, and anything that has no place of its own.

New Minor Forcing, its two-way form and XYZ are responder's artificial inquiries after opener's
rebid. For the fourth suit, say whether it forces for one round or to game.""",
    "doubles": """After "thru", give their highest bid over which a double keeps its meaning.

Negative: responder's takeout double of an overcall. Responsive: takeout when they bid and raise
around partner's double or overcall. Support: opener shows three cards in responder's suit.
Maximal: a game try when there is no room for another.

Card-showing: low doubles show values rather than trumps. Off-shape: a minimum takeout double may
lack support for an unbid suit.""",
    "overcalls": """Give the usual range of an overcall. Under 8 HCP as a habit is very light.

The responses are those of the overcaller's partner. NFConst is a new suit that shows values but
may be passed.

A weak jump overcall is not alerted. An intermediate or strong one is.""",
    "preempts": """Describe your openings at the three and four level. Sound preempts have a good
suit of full length; very light ones are often a card short.

Note any artificial preempts or responses, such as Namyats, where 4♣ and 4♦ show strong openings
of 4♥ and 4♠.""",
    "cuebids": """What it means to bid their opening suit directly, as in (1♦) 2♦.

Michaels shows both majors over a minor, and the other major with a minor over a major. Over a
natural opening, any other meaning is alerted.

Art is an artificial opening. Quasi is a non-forcing minor that may be a short suit in a balanced
hand.""",
    "nt_overcalls": """Give the range of 1NT directly over their opening, and in the pass-out seat.
Systems on means that you respond as to a 1NT opening.

A jump to 2NT usually shows the two lowest unbid suits. If it always shows the minors, it is
alerted.""",
    "vs_notrump": """What your calls mean over their 1NT opening.

Use the second column if you defend differently against, say, a weak notrump, and head each column
with the ranges that it is for. The buttons fill in the first column.""",
    "vs_double": """Responder's calls after partner's opening is doubled for takeout.

Say at which levels a new suit is forcing, and what a jump shift shows. If 2NT is a raise, as in
Jordan, redouble usually shows 10 HCP or more without a fit.""",
    "vs_preempts": """Say how high a double of their preempt is for takeout. A penalty double is
alerted.

With Lebensohl, 2NT in reply to the double asks for 3♣, so that a direct three-level bid can show
values.""",
    "slams": """Tick what 4NT asks. Blackwood counts aces. Roman key card (RKC) counts the trump
king too: in 0314 the first step is none or three, and in 1430 it is one or four.

DOPI and ROPI: over interference, double or redouble shows none (or three) and pass one (or four),
even if you play 1430. DEPO: double shows an even number and pass an odd one. If you play both,
give the level where DEPO takes over.""",
    "leads": """A bold card is the usual lead. Click another card to circle it, and click it again,
or the bold one, to take the circle off. Where no card is bold, as in AKx, circle your choice.

x is a small card, T the ten and H any honour. Keep the circles in line with your length leads:
from five small, fourth best leads the fourth card and third-and-fifth the last.""",
    "carding": """In standard carding a high card encourages, or shows an even number. Upside-down
is the reverse. You may play one for attitude and the other for count.

Smith echo: a high-low in declarer's suit likes the opening lead. Foster echo: third hand, unable
to beat the lead or dummy, plays the second-highest card.

Tick Special Carding if your leads or signals would surprise declarer.""",
    "signals": """The primary signal is what your card means first of all: attitude (whether you
like the suit), count, or suit preference. To rank them, tick them in order: the boxes then show
1, 2 and 3.

Lavinthal: the first discard is from a suit that you do not want, and its size points to one of
the others. Odd/even: an odd card encourages, and an even one discourages.""",
}
