## review

review = Where does { $name } give races away?
    .faultless = Nowhere that { $judge } can see: it finds no fault with the moves of { $name }.
    .worst =
        { $clear ->
            [yes] The costliest habit of { $name } is “{ $habit }”, { $often }.
           *[no] Several habits of { $name } cost about the same. One is “{ $habit }”, { $often }.
        }
    .fixed = It wins { $rate } of its races, and mending that one habit added { $n }.
    .also = Mending “{ $habit }” added { $n }.
    .estimate =
        By the estimate of { $judge }, the costliest habit of { $name } is “{ $habit }”, { $often }. It costs
        { $n }.
    .luck = But in { $n } races, luck could explain every gain from mending a habit.
    .unchecked = That estimate was not checked by playing races.
    .not-checked = not checked
    .effort = { $n } races against { $rivals }.
    .checks = Each check played as many fresh races.
    .habits = The costliest habits, and the share of races that each gives away
    .tips = Tips
    .examples = A turn that shows each habit
    .gains =
        A gain is measured: the strategy plays the same deals twice, the second time with the better move
        wherever that one habit would show. Habits overlap, so gains do not add up.
    .chart = What each habit is thought to cost
    .costliest =
        { $clear ->
            [yes] The costliest habit: “{ $habit }”
           *[no] Among the costliest habits: “{ $habit }”
        }
    .caption = The costs are estimates by { $judge }.
    .measured = The gains were measured by mending one habit at a time.
    .undecided = This is inconclusive.
often = { $times } times a race
    .once-in = about once in { $n } races
judge = Chances and costs are estimates by { $name }.
    .trained = It first trained for these rules, with { $lessons } lessons.
    .unsettled = That was not enough to finish its training.
    .limits =
        It plays for the race and not for the season, expects rivals like itself, and is least sure of moves
        that it would never make.
# What a strategy does, with no subject; and what to do instead.
habit-passes_wild = leaves a WILD on the discard pile
    .tip = Take a WILD when it is offered.
habit-passes_needed = passes over a card that it needs
    .tip = Take the top discard if your track needs it.
habit-passes_tool = passes over a PITSTOP or an EXIT PIT
    .tip = Take a PITSTOP or an EXIT PIT more often.
habit-passes_new = passes over a new card
    .tip = Take a new card more often.
habit-leaves_for_rival = leaves a card for a rival
    .tip = Take a card just to keep it from a rival.
habit-takes_too_early = takes a card too early
    .tip = Draw from the stock rather than take a card for later.
habit-takes_tool = takes a PITSTOP or an EXIT PIT needlessly
    .tip = Leave a PITSTOP or a spare EXIT PIT lying.
habit-takes_new = takes a new card needlessly
    .tip = Leave a new card lying more often.
habit-takes_useless = takes a card that it has no use for
    .tip = Draw from the stock if the top discard is no use.
habit-misses_win = misses a win
    .tip = When you can lay FINISH, lay it.
habit-plays_new = plays a new card too readily
    .tip = Keep a new card for a better moment.
habit-plays_poor_new = wastes a play on a new card
    .tip = Discard a new card, and do not play it.
habit-throws_playable_new = discards a playable new card
    .tip = Play a new card: do not discard it.
habit-aims_new_badly = aims a new card at the wrong rival
    .tip = Play a new card on another rival.
habit-holds_new = holds a new card back
    .tip = Play a new card sooner.
habit-pits_too_readily = plays PITSTOP too readily
    .tip = Play PITSTOP less often: it can cost you more than it slows your rival.
habit-spares_rival = spares a rival
    .tip = Play a PITSTOP on a rival who threatens to win.
habit-pits_wrong_rival = plays PITSTOP on the wrong rival
    .tip = Play PITSTOP on the rival who is likeliest to win.
habit-leaves_pit_early = leaves the pit too soon
    .tip = Stay in the pit and discard, to build a run.
habit-stays_in_pit = stays in the pit too long
    .tip = Lay your EXIT PIT sooner.
habit-spends_wilds = spends wilds too soon
    .tip = Save a WILD for a longer run, or for the last gap.
habit-hoards_wilds = hoards wilds
    .tip = Spend a WILD when it opens up a run.
habit-starts_early = lays START too soon
    .tip = Do not start yet: discard, to build a run first.
habit-races_early = races when it should wait
    .tip = Rather than lay a short run, discard and draw afresh.
habit-holds_back = holds a run back
    .tip = Lay the run that you hold.
habit-throws_wild = discards a WILD
    .tip = Keep your wilds.
habit-throws_needed = discards a card that it needs
    .tip = Keep the cards that your track will need.
habit-throws_exit = discards an EXIT PIT
    .tip = Keep an EXIT PIT in hand.
habit-throws_pitstop = discards a PITSTOP
    .tip = Keep a PITSTOP for the end of the race.
habit-throws_new = discards a new card
    .tip = Keep a new card more often.
habit-keeps_useless = keeps useless cards
    .tip = Discard all that you cannot use, to draw more.
habit-keeps_distant = clings to distant cards
    .tip = Let go of cards for much later, to draw more now.
habit-keeps_exit = clings to an EXIT PIT
    .tip = Discard an EXIT PIT while no PITSTOP threatens.
habit-keeps_pitstop = clings to a PITSTOP
    .tip = Discard a PITSTOP that is not worth a turn.
habit-keeps_new = clings to a new card
    .tip = Discard a new card that you will not play.
habit-feeds_rival = feeds the next player
    .tip = Top your discard with a card that they cannot use.
habit-other = makes other slips
