## Targets

our-target = Our target is { $n }.
    .met = So our target of { $n } is met.
targets-all =
    { $total ->
        [one] the target
       *[other] all { $total } targets
    }
targets-some =
    { $met ->
        [0] none of the { $total } targets
       *[other] { $met } of the { $total } targets
    }
targets-none = no target
targets-in-doubt =
    { $n ->
        [one] One more is in doubt.
       *[other] { $n } more are in doubt.
    }
meets = { $where } it meets { $targets }.
    .for = { $where } it meets { $targets } for { $who }.
    .before = { $name } meets { $targets }.
    .then = The game then meets { $targets }.
meets-with = With { $sizes } players it meets { $targets }.
judged-for = A target is met only if it holds for { $who }.
all-met = Every target is met for { $who }.
still-met = That still meets the target.
slightly-missed = A target is missed, but by too little for players to notice.
never-on-target = { $where } “{ $name }” is never on target for { $who }.
for-them =
    { $holds ->
        [yes] That meets the target.
       *[no] That misses the target.
    }
missed-too = It is missed with { $sizes } players too.
close-too = It is a close call with { $sizes } players too.
close-elsewhere =
    { $n ->
        [one] { $names } is too close to call with { $sizes } players.
       *[other] { $names } are too close to call with { $sizes } players.
    }
doubt = { $where } “{ $name }” is too close to call among { $who }.
    .few-races = { $races } races are too few to tell whether it is { $n }.
    .players-differ = Two strong players, trained apart, give { $figures }: more races would not settle it.
    .unseen =
        { $where } “{ $name }” was never seen among { $who }, but { $races } races are too few to show that it
        is { $n }.
    .no-figure = So its target cannot be judged.
    .not-learnt = But the strong players have not learnt these rules.
    .all-strong = No target can be judged for the strong players yet.
    .small-change = That crosses the line of the target, but may be too small a change for players to notice.
    .another-value = Another value may just meet a target, but the races are too few to be sure.
    .more = { $n } more figures are in doubt.
caveat-seasons =
    { $both ->
        [yes] Unless they are marked “for the title”, season scores come from players who race to win and
            ignore the standings.
       *[no] Season scores come from players who race to win and ignore the standings.
    }
caveat-titles = Strong players play for the title here, but casual ones pay it no heed.
caveat-default-play =
    { $cards ->
        [yes] { $who } play a new card at the first fair chance. People may do better.
       *[no] { $who } play as ever under the new rules. People may adapt, and do better.
    }

## What a change does

has-a-price = But something gets worse.
faults-remain = Other faults remain.
nothing-worse = No target gets noticeably worse.
worse-too =
    { $n ->
        [one] { $names } gets worse too.
       *[other] { $names } get worse too.
    }
target-among = { $name } (among { $who })
new-rule = The new rule: “{ $rule }”
unplayed-none = { $card } is never played, and only thins the deck.
unplayed-kept = Among strong players, somebody holds { $card } at the end of { $rate } of races.
unplayed-when_drawn = Among strong players, { $card } strikes in { $rate } of races.
worth-unclear = Whether playing it helps a strong player to win is lost in the luck.
title-play = Points are nothing to one who races to win.
    .no-change = The change moves no target noticeably.
any-card-thins = Any card thins the deck.
blanks-meet =
    { $n ->
        [one] With one blank in the place of { $cards }, the game meets { $targets }.
       *[other] With { $n } blanks in the place of { $cards }, the game meets { $targets }.
    }
blanks-stall =
    { $n ->
        [one] With one blank in the place of { $cards }, races would stall.
       *[other] With { $n } blanks in the place of { $cards }, races would stall.
    }
not-blanks = { $cards } and not blanks
like-blanks =
    { $n ->
        [one] Beyond what blanks would do, { $cards } moves no target by a sure and noticeable amount.
       *[other] Beyond what blanks would do, { $cards } move no target by a sure and noticeable amount.
    }
part =
    { $by_play ->
        [yes] { $name }: blanks would make { $part } among { $who }.
       *[no] { $name }: blanks would make { $part }.
    }
    .none = little or none of the change
    .opposite = the opposite change
    .some = about { $rate } of the change
    .whole = the whole change
    .more = more than the whole change

## balance

sweep-question = Should { $topic } change?
    .too-many = Are { $rules } too many?
verdict =
    .print =
        { $fewer ->
            [yes]
                { $n ->
                    [0] Yes. Print none.
                   *[other] Yes. Print { $n }.
                }
           *[no]
                { $n ->
                    [0] No, too few. Print none.
                   *[other] No, too few. Print { $n }.
                }
        }
    .laps =
        { $fewer ->
            [yes] Yes. Race over { $n }.
           *[no] No, too few. Race over { $n }.
        }
    .limit =
        { $n ->
            [one] Yes, to one card.
           *[other] Yes, to { $n } cards.
        }
    .play-with = Yes. Play with { $rules }.
    .keep = No. Keep { $rules }.
    .no-help =
        { $stalls ->
            [yes] No. Changing { $topic } will not fix the races that stall.
           *[no] No. Changing { $topic } will not fix this game's faults.
        }
    .trade-off = It is a trade-off.
    .undecided = Undecided.
    .between = Undecided, between { $verdicts }.
    .proviso = If no other rule changed, the game would be better with { $better } than with { $now }.
    .in-style = For { $who }, the verdict would be { $verdict }.
    .at-sizes = With { $sizes } players the verdict is { $verdict }.
    .best-there = There it would do best with { $rules }.
    .same = The answer is the same with { $sizes } players.
verdict-name =
    .too_many = too many
    .too_few = too few
    .change_it = change it
    .trade_off = a trade-off
    .about_right = about right
    .undecided = undecided
    .not_the_lever = no value helps
    .needs_work = needs work
any-value = every value that was tried
    .between = anything from { $low } to { $high }
this-is-for = This is for { $n } players.
this-much-is-sure = This much is sure.
smallest-change = It is the smallest change that fixes this much, and breaks nothing.
might-do-better = Another value might do slightly better.
only-by-dropping = That meets the target, but only by taking a kind of card out.
no-game = { $where } there is no game.
races-stall = { $where } races stall among { $who }.
check-up =
    { $printed ->
        [yes] Is the printed game balanced?
       *[no] Is the game balanced?
    }
    .stalls = No. It misses no target, but its races stall.
    .undecided = Undecided. No target is surely missed, but not all are surely met.
aim-titles = They try to win the season, and not each race.
aim-wins = They try to win each race, and not the season.
met-for-titles = In { $game }, strong players who play for the title already meet the target for { $names }.
card-question = Is { $card } worth playing?
    .unmeasured = It cannot be measured with these players.
worth-for-wins =
    { $verdict ->
        [yes] For the race, yes.
        [no] For the race, no.
        [barely] For the race, barely.
       *[undecided] For the race, undecided.
    }
worth-for-titles =
    { $verdict ->
        [yes] For the season, yes.
        [no] For the season, no.
        [barely] For the season, barely.
       *[undecided] For the season, undecided.
    }
worth-against-target =
    { $verdict ->
        [yes] That is above our target of { $n }.
        [undecided] The races are too few to tell whether that meets our target of { $n }.
       *[other] That is below our target of { $n }.
    }

## compare

compare-question =
    { $n ->
        [one] How does { $other } differ from { $first }?
       *[other] How do { $n } other rule sets differ from { $first }?
    }
standing =
    .better = { $name } is better than { $first }.
    .at_a_price =
        { $metric ->
            [skill] { $name } is better than { $first }, but luck counts for more.
            [seat_ratio] { $name } is better than { $first }, but the seats are less fair.
            [dead_heat_rate] { $name } is better than { $first }, but more races go to lots.
            [negative_seasons] { $name } is better than { $first }, but more seasons end below zero.
           *[other] { $name } is better than { $first }, but does worse on “{ $target }”.
        }
    .mixed = { $name } is better in some ways, and worse in others.
    .worse = { $name } fixes nothing, and is worse than { $first }.
    .stalls = { $name } does not work: its races stall.
    .unsettled = { $name } cannot yet be judged against { $first }.
    .different = { $name } plays differently from { $first }, but is no better or worse by the targets.
    .unsure = { $name } shows no sure difference from { $first }, though more races might find one.
    .alike = { $name } plays just like { $first }.
    .best =
        { $n ->
            [one] { $names } does best, and meets { $targets }.
           *[other] { $names } do best, and meet { $targets }.
        }
    .none-better = No rule set is clearly better than { $first }.

## suggest

search = Which changes would meet the targets?
    .all =
        { $n ->
            [one] One change meets every target.
           *[other] { $n } changes meet every target.
        }
    .none-missed =
        { $n ->
            [one] With one change no target is missed, though not all are surely met.
           *[other] With { $n } changes no target is missed, though not all are surely met.
        }
    .best =
        { $n ->
            [one] Nothing that was tried meets every target. The best takes one change.
           *[other] Nothing that was tried meets every target. The best takes { $n } changes.
        }
    .nothing = Nothing that was tried meets more of the targets than the present game does.
    .not-yet = No change can be advised yet.
    .needless = Nothing needs to change.
    .already = With { $sizes } players, the rules already meet every target for { $who }.
    .play-with = Play with { $rules }.
    .limits =
        { $n ->
            [one] The search tried { $tried } rule sets of at most one change, and there may be a better one.
           *[other] The search tried { $tried } rule sets of at most { $n } changes, and there may be a better
                one.
        }
    .box = All have a box of { $n } cards.
    .effort =
        { $n ->
            [one] 1 rule set screened; proposals confirmed on fresh deals.
           *[other] { $n } rule sets screened; proposals confirmed on fresh deals.
        }
    .allowed =
        { $n ->
            [one] At most 1 change among: { $keys }.
           *[other] At most { $n } changes among: { $keys }.
        }
proposal = proposal { $letter }
    .is = { $letter }: { $rules }.
    .box = Its box holds { $n } cards.
levers = What moves each missed target most, in short runs of { $name }
    .none = No single change helps
