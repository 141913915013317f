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
    .see-sheet = Its rule is on the rule sheet.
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
sheet-ruling =
    .general =
        Where these contradict a rule above, they win. A player is ahead of another if they have more cards on
        their track. Whether a move is allowed depends on the position before it.
    .action =
        { $combined ->
            [yes] A card that is an action of its own, or is played on a rival, may share a turn with a run and
                with PITSTOPs, but not with a discard.
           *[no] A card that is an action of its own, or is played on a rival, is your one action of the turn.
        }
    .on_rival = No card can be played on a rival who has finished.
    .one-card = You may play only one new card in a turn, apart from those that go on your track.
    .order =
        { $answers ->
            [yes] Lay all the cards of your move together, and only then do rivals answer. So your run stands,
                FINISH included, even if an answer sends you to the pit. After the answers your PITSTOPs take
                effect, then your new card off the track, and then each new card of your run. Refill last.
           *[no] Lay all the cards of your move together. Your PITSTOPs then take effect, then your new card
                off the track, and then each new card of your run. Refill last.
        }
    .in_answer =
        If you hold an answer that you may lay, you must. A card gets at most one answer: if it is played on
        nobody, from the first rival in order of play who has one and has not finished. If you hold several,
        lay the one that is listed first here. An answer counts as played on the rival whom it answers, and
        the last answer takes effect first. You refill only at the end of your own turn.
    .when_drawn =
        A card that takes effect when it is drawn does so at once if it is the draw that begins your turn.
        Otherwise it waits until the refill, or the rest of the move or card that drew it, is done. If it is
        dealt, or comes from anywhere but the stock, it does nothing and can only be discarded.
    .most-strikes =
        At most { $strikes } cards take effect by being drawn in one turn. Any more stay in the hand.
    .kept =
        The winner does not refill. The cards that are in hand when the race ends take effect before it is
        scored, one by one, from the first player to the left, the winner's too. Check each card's condition
        when its moment comes. Nobody takes another turn.
    .steps =
        Settle whom a card affects once, before its first step. Then do its steps in order, each as far as it
        can be done. A step for several players goes round in order of play, from the card's player.
    .leader = A rival is in the lead if nobody is ahead of them, not even you. Ties count.
    .neighbours =
        The next and the previous player are your neighbours in the direction of play, even if they have
        finished or must miss a turn.
    .finished = A player who has laid FINISH cannot be sent to the pit, lose laps, or miss or gain turns.
    .lose_laps = Lost laps go to the discard pile, the last lap first, and must be laid again. START is never lost.
    .largest-hand =
        A hand holds at most { $hand } cards, and the draw that begins its turn. Beyond that, you draw and take
        nothing. Cards that you gain in your turn count towards your refill.
    .turns =
        Extra turns add up, and so do turns to miss. An extra turn is a whole turn, and follows the refill of
        a turn that was played. It is never the one that is missed.
    .most-turns = Nobody can have more than { $turns } turns to miss, or more than { $turns } extra turns to come.
    .reverse = With two players, a change of direction changes nothing.
    .last-round =
        After a FINISH, play goes on until it comes round to the player who began the race, in either
        direction. Extra turns are played, and missed turns are lost.
    .score = Points from cards are added to the race's score, also for the winner and for a player in the pit.
    .most-points = Nobody gains or loses more than { $points } points in one race.
