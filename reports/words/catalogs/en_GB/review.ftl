## review

review = Where does { $name } give races away?
    .faultless = Nowhere that { $judge } can see: it finds no fault with the moves of { $name }.
    .worst =
        { $clear ->
            [yes] The costliest habit of { $name } is “{ $habit }”, { $often }.
           *[no] Several habits of { $name } cost about the same. One is “{ $habit }”, { $often }.
        }
    .fixed = It wins { $rate } of its races, and fixing that one habit added { $n }.
    .also = Fixing “{ $habit }” added { $n }.
    .estimate =
        By the estimate of { $judge }, the costliest habit of { $name } is “{ $habit }”, { $often }. It costs
        { $n }.
    .luck = But in { $n } races, no gain from fixing a habit stood clear of luck.
    .unchecked = That was not checked by play.
    .not-checked = not checked
    .effort = { $n } races against { $rivals }.
    .checks = Each check has as many fresh ones.
    .habits = The costliest habits, and the share of races that each gives away
    .tips = Tips
    .examples = A turn that shows each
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
    .measured = The gains were measured, by fixing one habit at a time.
    .undecided = Undecided.
often = { $times } times a race
    .once-in = about once in { $n } races
judge = Chances and costs are estimates by { $name }.
    .practised = It first had { $lessons } turns of practice at these rules.
    .unsettled = That was not enough to learn them.
    .limits =
        It plays for the race and not for the season, expects rivals like itself, and is least sure of moves
        that it would never make.
# What a strategy does, with no subject; and what to do instead.
habit-passes_wild = leaves a WILD on the pile
    .tip = Take a WILD when it is offered.
habit-passes_needed = passes over a card that it needs
    .tip = Take the top discard if your track needs it.
habit-passes_tool = passes over a PITSTOP or an EXIT
    .tip = Take a PITSTOP or an EXIT more often.
habit-passes_new = passes over a new card
    .tip = Take a variant's card more often.
habit-leaves_for_rival = leaves a card for a rival
    .tip = Take a card just to keep it from a rival.
habit-takes_too_early = takes a card too early
    .tip = Draw afresh rather than take a card for later.
habit-takes_tool = takes a PITSTOP or an EXIT needlessly
    .tip = Leave a PITSTOP or a spare EXIT lying.
habit-takes_new = takes a new card needlessly
    .tip = Leave a variant's card lying more often.
habit-takes_useless = takes a card that it has no use for
    .tip = Draw afresh if the top discard is no use.
habit-misses_win = misses a win
    .tip = When you can lay FINISH, lay it.
habit-plays_new = plays a new card too readily
    .tip = Keep a variant's card for a better moment.
habit-plays_poor_new = wastes a play on a new card
    .tip = Discard a variant's card, and do not play it.
habit-throws_playable_new = throws a playable new card
    .tip = Play a variant's card: do not throw it.
habit-aims_new_badly = aims a new card at the wrong rival
    .tip = Play a variant's card on another rival.
habit-holds_new = holds a new card back
    .tip = Play a variant's card sooner.
habit-pits_too_readily = pits too readily
    .tip = Pit less: it often costs you more than it slows them.
habit-spares_rival = spares a rival
    .tip = Play a PITSTOP on a rival who threatens to win.
habit-pits_wrong_rival = pits the wrong rival
    .tip = Pit the rival who is likeliest to win.
habit-leaves_pit_early = leaves the pit too soon
    .tip = Stay in the pit and discard, to build a run.
habit-stays_in_pit = stays in the pit too long
    .tip = Lay your EXIT sooner.
habit-spends_wilds = spends WILDs too soon
    .tip = Save a WILD for a longer run, or for the last gap.
habit-hoards_wilds = hoards WILDs
    .tip = Spend a WILD when it opens up a run.
habit-starts_early = lays START too soon
    .tip = Do not start yet: discard, to build a run first.
habit-races_early = races when it should wait
    .tip = Rather than lay a short run, discard and draw afresh.
habit-holds_back = holds a run back
    .tip = Lay the run that you hold.
habit-throws_wild = throws a WILD away
    .tip = Keep your WILDs.
habit-throws_needed = throws away a card that it needs
    .tip = Keep the cards that your track will need.
habit-throws_exit = throws an EXIT away
    .tip = Keep an EXIT in hand.
habit-throws_pitstop = throws a PITSTOP away
    .tip = Keep a PITSTOP for the end of the race.
habit-throws_new = throws a new card away
    .tip = Keep a variant's card more often.
habit-keeps_useless = keeps useless cards
    .tip = Discard all that you cannot use, to draw more.
habit-keeps_distant = clings to distant cards
    .tip = Let go of cards for much later, to draw more now.
habit-keeps_exit = clings to an EXIT
    .tip = Throw an EXIT while no PITSTOP threatens.
habit-keeps_pitstop = clings to a PITSTOP
    .tip = Throw a PITSTOP that is not worth a turn.
habit-keeps_new = clings to a new card
    .tip = Throw a variant's card that you will not play.
habit-feeds_rival = feeds the next player
    .tip = Top your discard with a card that they cannot use.
habit-other = makes other slips
