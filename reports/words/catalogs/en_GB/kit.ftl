## The kit

kit = What do we take to the table?
    .holds =
        { $n ->
            [0] A rule sheet and a score sheet. No card needs printing.
            [one] A rule sheet, a score sheet and one card to cut out.
           *[other] A rule sheet, a score sheet and { $n } cards to cut out.
        }
    .whole-box = Cut out all { $n } cards. Print at actual size, and not to fit the page.
    .same-box = Use the printed box as it is.
    .sleeves =
        Print at actual size. Put all cards in sleeves with opaque backs, so that the new ones cannot be told
        from behind.
    .no-races = No race was played.
kit-page =
    .title = Pitstop: playtest rules
    .marked = What differs from the printed game is marked like this.
    .box = The box.
    .scores = Score sheet
    .how-to-score =
        Write each race's own points, and not running totals. Leave a cell empty for a player who sits out.
        List the players in their order round the table, going left.
    .night = Night:
    .race = Race
    .dealer = Dealer
    .minutes = Minutes
    .name = Name
    .total = Total
face =
    .start = The first card of your track.
    .finish = Lay it after your last lap.
    .wild = Stands for any numbered lap.
    .pitstop = Sends a rival who has started to the pit.
    .exit = Takes you out of the pit.
sheet-heading =
    .aim = The aim
    .deal = The deal
    .turn = Your turn
    .pit = In the pit
    .end = The end of a race
    .points = Points
    .new = New cards and rules
sheet =
    .track =
        { $free ->
            [yes]
                { $laps ->
                    [one] Be the first to complete your own track, in order: lap 1 and FINISH.
                   *[other] Be the first to complete your own track, in order: laps 1 to { $laps } and FINISH.
                }
           *[no]
                { $laps ->
                    [one] Be the first to complete your own track, in order: START, lap 1 and FINISH.
                   *[other] Be the first to complete your own track, in order: START, laps 1 to { $laps } and
                        FINISH.
                }
        }
    .piles =
        The other cards are the stock, face down. Turn its top card up to begin the discard pile: that card
        has no effect. The player on the dealer's left goes first, and play passes to the left.
    .draw =
        First draw one card, from the stock or from the top of the discard pile. Then you must act, if you
        hold a card. You never have to play a card just because you can.
    .race =
        Race: lay a run of one or more cards on your track, in order and with no gap. You may stop early. A
        WILD stands for any numbered lap, and for no other card.
    .pit =
        Pit: lay a PITSTOP in front of one or more rivals, one card each. Each must have started, and must not
        be in the pit already. You may do this before you have started, or from the pit.
    .discard = Discard: put at least one card on the discard pile, in any order.
    .refill =
        Last, refill your hand to { $hand } cards from the stock. Those cards wait for your next turn. Cards
        that are laid stay on the table until the race ends.
    .exit =
        While you are in the pit, a run must open with EXIT PIT. That frees you, and you may race on in the
        same turn. EXIT PIT alone is a run too. Only a player in the pit may lay it.
    .empty-stock =
        When a card is due from an empty stock, shuffle all the discards but the top one into a new stock. If
        that gives no card, take the top discard as your draw, and go without a refill.
    .laps = Everyone else scores the number of their last lap, and nothing if they have laid none.
    .title = Keep your chairs. The highest total is champion, and those who tie share the title.
    .variants =
        Where these contradict a rule above, they win. A player is ahead of another if they have more cards on
        their track.
sheet-way =
    .alone =
        A card that is an action of its own shares a turn with others only if a PITSTOP may. A turn has room
        for one new card off the track.
    .on_rival =
        A card that is played on a rival is an action, as a PITSTOP is. It cannot be played on one who has
        finished.
    .with_run = One new card may go beside a run. It takes effect before you refill.
    .in_answer =
        If you hold an answer, you must lay it. A play gets one answer at most. You refill only after your own
        turn.
    .when_drawn =
        A card that strikes when drawn does nothing if it is dealt or comes from anywhere but the stock. It
        can then only be discarded.
    .kept = Cards that are kept take effect seat by seat, the winner's too.
