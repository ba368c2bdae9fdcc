# Why the coach suggests a bid: plain text, at most 120 characters.
# `engine/opponents/geier/reasons.py` says when each is given, and what its values are.

## Certainties

coach-reason-geier-last-card = It is your last card.
coach-reason-geier-out-of-reach = You lead by { $lead }, with only { $stake } left to play for. Nobody can catch you, whatever you bid.
coach-reason-geier-sure-take = No rival can beat or match your { $card }, so the pot is yours.
coach-reason-geier-sure-dodge = Your rival has nothing above { $card }, so you cannot get the vulture this round.
coach-reason-geier-top-vulture = No rival can beat or match your { $card }: the vulture is yours only if all their bids cancel.
coach-reason-geier-take-or-tie = Your rival cannot beat your { $card }: you take the pot, or a tie carries it over.
coach-reason-geier-top-shared = No rival has a higher card: the pot is yours unless someone else bids { $card } too.
coach-reason-geier-empty-pot = The prizes in this pot add up to 0, so taking it neither gains nor costs anything.

## Bidding high

coach-reason-geier-above-the-vulture = The lowest uncancelled bid loses { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, and your { $card } is above { $beaten } of { $rivals ->
        [1] your rival's
       *[other] your rivals'
    } { $theirs } cards.
coach-reason-geier-under-the-crowd = Your { $top } could be cancelled: { $holders } rivals hold one too. The { $card } still beats { $beaten } of their { $theirs } cards.
coach-reason-geier-unique-high = No rival still holds the { $card }, so it cannot be cancelled, and it beats { $beaten } of their { $theirs } cards.
coach-reason-geier-worth-a-fight = { $bigger ->
        [0] No prize to come is
        [1] Only one prize to come is
       *[other] Only { $bigger } prizes to come are
    } bigger than this pot, and your { $card } beats { $beaten } of { $rivals ->
        [1] your rival's
       *[other] your rivals'
    } { $theirs } cards.
coach-reason-geier-high-with-spare = Your { $card } beats { $beaten } of { $rivals ->
        [1] your rival's
       *[other] your rivals'
    } { $theirs } cards, and you keep { $higher ->
        [1] a higher one
       *[other] { $higher } higher ones
    } for bigger prizes.
coach-reason-geier-best-try = Your highest card is your best try for this pot: it beats { $beaten } of { $rivals ->
        [1] your rival's
       *[other] your rivals'
    } { $theirs } cards.
coach-reason-geier-highest-left = Most cards against you are at least as high, and the { $card } is the highest that you can bid.

## Bidding low

coach-reason-geier-save-higher = It keeps your { $higher ->
        [1] higher card
       *[other] { $higher } higher cards
    }: { $bigger ->
        [1] one prize to come matters
       *[other] { $bigger } prizes to come matter
    } more than this pot.
coach-reason-geier-sneak = The { $their_top } is in { $holders } rivals' hands. If the high bids cancel, your { $card } can take the pot cheaply.
coach-reason-geier-bait = Even your { $top } might not take this pot. You keep it, while a rival may spend a high card here.
coach-reason-geier-give-way = Even your { $top } might not take this pot. Keep it for the { $later ->
        [one] { $later } point
       *[other] { $later } points
    } still to be played for.
coach-reason-geier-risk-vulture = It risks losing { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, but keeps your { $top } for the { $later } still to be played for.
coach-reason-geier-keep-top = It keeps your { $top } for the { $later ->
        [one] { $later } point
       *[other] { $later } points
    } still to be played for after this pot.

## After a wrong try, by the kind of the coach's move. $way compares its first number with the tried move's: more, less or
## same. It is other if the tried move was of another kind.

coach-nudge-geier-bid = { $way ->
    [more] Look at your higher cards.
   *[less] Look at your lower cards.
}

## Only in stored hints and reviews: the coach does not give these

coach-reason-geier-save-high =
    { $bigger ->
        [one] Keep your high cards: { $bigger } prize to come matters more than this pot.
       *[other] Keep your high cards: { $bigger } prizes to come matter more than this pot.
    }
coach-reason-geier-biggest-pot = No prize to come is bigger than this pot, so it is worth a high card.
coach-reason-geier-unmatched = No rival still holds the { $card }, so your bid cannot be cancelled.
coach-reason-geier-big-pot = This pot is big beside the prizes to come, so it is worth a high card.
coach-reason-geier-avoid-vulture =
    { $points ->
        [one] The vulture costs { $points } point, and a high card is less likely to get it.
       *[other] The vulture costs { $points } points, and a high card is less likely to get it.
    }
coach-reason-geier-lowest = Part with your lowest card now, and keep the stronger ones for later.
coach-reason-geier-under-the-top = Several rivals hold your top card too, so it could be cancelled. A lower bid saves it.
coach-reason-geier-mix = Several bids are about as good here. Vary them, so that nobody can read you.
coach-reason-geier-best-estimate = By the coach's estimate, this bid leaves you the best chance of winning.
