# Why the coach suggests a bid. $points is the size of the pot; $bigger counts the bigger prizes to come.

coach-reason-geier-last-card = It is your last card.
coach-reason-geier-sure-take = No rival can beat or match your { $card }, so the pot is yours.
coach-reason-geier-sure-dodge = Your rival has nothing above { $card }, so you cannot get the vulture this round.
coach-reason-geier-top-vulture = No rival can beat or match your { $card }: the vulture is yours only if all their bids cancel.
coach-reason-geier-take-or-tie = Your rival cannot beat your { $card }: you take the pot, or a tie carries it over.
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
