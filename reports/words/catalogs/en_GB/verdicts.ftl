## Groups. A .label is for a table or a chart, and an .aim for a report's appendix.

group-casual = casual players
    .heading = Casual
    .label = { $n } casual
    .aim = It sits in every seat, and pays no heed to the standings.
group-strong = strong single-race players
    .heading = Strong, single races
    .label = { $n } strong, single races
    .aim = It sits in every seat, tries to win each race, and ignores the standings.
group-season = strong season players
    .heading = Strong, season
    .label = { $n } strong, season
    .aim = It sits in every seat, and plays for the season's title.
group-gentler = gentler casual players
group-meaner = meaner casual players
size =
    { $n ->
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
at-a-table = at a table of { $size },
groups =
    .every = every group
    .counted = { $n } of the { $total } groups
    .tables = tables of { $sizes }
    .at-tables = { $who } at tables of { $sizes }
    .and = { $one }, and for { $other }
    .more = { $one }, for { $other }
played-by = { $name } for { $who }
players-line = The strategies are { $players }.
trained-for =
    { $same ->
        [yes] For rules that were new to them, the strong players trained for { $high } lessons of one turn each.
       *[no] For rules that were new to them, the strong players trained for { $low } to { $high } lessons of one
            turn each.
    }
not-learnt =
    { $where } { $who } have not finished training for these rules, so some of their figures are inconclusive.
effort-groups = Each group played { $races } with each rule set.

## Targets

in-all =
    .better = This improves for { $groups }.
    .worse = This gets worse for { $groups }.
    .missed = The target is missed for { $groups }.
main =
    .better = The main gain is that { $what }.
    .worse = The main cost is that { $what }.
    .missed = The main fault is that { $what }.
    .remains = The main fault that remains is that { $what }.
smaller =
    .better = There is a smaller gain in { $names }.
    .worse = There is a smaller cost in { $names }.
    .missed = There is a smaller fault in { $names }.
no-cost = No target gets clearly worse for any group.
unjudged = None of these groups is judged by the target for { $names }, because it means nothing for them.
target =
    .holds = That meets our target of { $n }.
    .missed = That misses our target of { $n }.
    .unclear = It is inconclusive whether that meets our target of { $n }.
doubt =
    .few_races = { $where } { $races } races are too few to measure “{ $name }” well among { $who }.
    .players_differ =
        { $where } the figure for “{ $name }” among { $who } depends on how long they train, so more races would
        not settle it.
    .not_learnt = { $where } the figure for “{ $name }” among { $who } was still moving when their training stopped.
    .unmeasured = { $where } there is no figure for “{ $name }” among { $who }.
    .more = Another { $n } figures are inconclusive.

## What a change does

outcome =
    .better = better
    .worse = worse
    .mixed = mixed
    .same = the same
    .inconclusive = inconclusive
    .stalls = races stall
    .no-miss = nothing
map = { $name }, compared with { $first }
    .misses = The targets that each group misses
    .of-misses = The targets that each group misses in { $name }
chief-figures = The figures behind the answer
it = It
that = That
than = than { $name }
reach =
    .everybody =
        { $total ->
            [1] { $name } is better{ $than } for { $groups }.
            [2] { $name } is better{ $than } for both groups.
           *[other] { $name } is better{ $than } for all { $total } groups.
        }
    .most = { $name } is better{ $than } for most groups.
    .some = { $name } is better{ $than } only for { $groups }.
    .trade_off = { $name } is better{ $than } in some ways, but has a cost for { $groups }.
    .same = { $name } is no better or worse{ $than } for any group.
    .worse = { $name } is worse{ $than } for { $groups }.
    .stalls = { $name } does not work, because its races stall for { $groups }.
    .inconclusive = { $name } is not clearly better or worse{ $than }.
    .on_balance = { $name } is better{ $than } on balance.
    .worse_on_balance = { $name } is worse{ $than } on balance.
reach-name =
    .everybody = better for everybody
    .most = better for most
    .some = better for some
    .trade_off = a trade-off
    .same = the same
    .worse = worse
    .stalls = races stall
    .inconclusive = inconclusive
    .on_balance = better on balance
    .worse_on_balance = worse on balance
left =
    .share = The change takes the game about { $rate } of the way to meeting all our targets.
    .nothing = Every target is then met for every group.
    .nothing-sure = No group then clearly misses any target.
hinge = The advice rests mostly on our target for “{ $name }”, and would change if that target were { $bound }.
    .another =
        The advice rests mostly on our target for “{ $name }”, and would change if the one for “{ $other }” were
        { $bound }.
    .none = The advice rests mostly on our target for “{ $name }”, but no single target decides it.
by-style =
    { $helps ->
        [yes] This depends on how often people attack: with { $who }, the change would be worth making.
       *[no] This depends on how often people attack: with { $who }, the change would not be worth making.
    }
    .target = The figure for “{ $name }” depends on how often people attack.
not-yet-trained = The strong players have not yet trained for these rules, and may fare otherwise once they have.
    .cell = not yet trained
so-far =
    .better = So far, { $name } is better than { $first } for { $groups }.
    .worse = So far, { $name } is worse than { $first } for { $groups }.
    .mixed = So far, { $name } is better than { $first } in some ways, and worse in others.
    .open = It is too early to tell whether { $name } is better than { $first }.
    .missed = So far, at least one target is missed for { $groups }.
    .none-missed = So far, no target is clearly missed.
by-habit =
    The figures for { $groups } come from players who have not trained with the variant, and follow rules of
    thumb. People who adapt to it may fare otherwise.
new-rule = The new rule is: “{ $rule }”
blanks =
    .own-doing =
        { $n ->
            [one] It is { $cards } itself, and not the larger deck, that changes { $names }.
           *[other] It is { $cards } themselves, and not the larger deck, that change { $names }.
        }
    .not-own-doing = Blank cards in place of { $cards } would do about as much to { $names }.
    .alike =
        { $n ->
            [one] { $cards } does nothing for the targets that as many blank cards would not do.
           *[other] { $cards } do nothing for the targets that as many blank cards would not do.
        }
    .against = These figures compare { $cards } with as many blank cards.
    .stall = With blank cards in the place of { $cards }, races would stall.

## The questions and the headlines of balance, compare and suggest

sweep-question = Should { $topic } change?
    .too-many = Are { $rules } too many?
check-up =
    { $printed ->
        [yes] Is the printed game balanced?
       *[no] Is the game balanced?
    }
    .yes = Yes. It meets the targets for { $groups }.
    .no = No. It misses at least one target for { $groups }.
    .stalls = No. Its races stall.
    .inconclusive = This is inconclusive: no target is clearly missed, but not all are clearly met.
compare-question =
    { $n ->
        [one] How does { $other } differ from { $first }?
       *[other] How do { $n } other rule sets differ from { $first }?
    }
earlier-rule =
    { $advises ->
        [yes] Version { $version } gave the verdict “{ $kind }”, and advised { $rules }.
       *[no] Version { $version } gave the verdict “{ $kind }”.
    } Today's rule weighs the same figures differently, so run the study again before you act on it.
verdict-name =
    .too_many = too many
    .too_few = too few
    .change_it = change it
    .trade_off = trade-off
    .about_right = about right
    .undecided = inconclusive
    .not_the_lever = no value helps
    .needs_work = needs work
headline =
    .print =
        { $fewer ->
            [yes]
                { $n ->
                    [0] Yes. Print none.
                   *[other] Yes. Print { $n }.
                }
           *[no] No, they are too few. Print { $n }.
        }
    .laps =
        { $fewer ->
            [yes] Yes. Shorten the race to { $n }.
           *[no] No, they are too few. Lengthen the race to { $n }.
        }
    .limit =
        { $n ->
            [one] Yes. Limit them to one card.
           *[other] Yes. Limit them to { $n } cards.
        }
    .play-with = Yes. Play with { $rules }.
    .proposal = Play with { $rules }.
    .on-balance = On balance, play with { $rules }.
    .even-trade = It is a trade-off. Changing { $topic } has gains and costs, and neither is clearly larger.
    .keep = No. Keep { $rules }.
    .no-help =
        { $stalls ->
            [yes] No. Changing { $topic } will not fix the races that stall.
           *[no] No. Changing { $topic } will not make this a better game.
        }
    .inconclusive = It is inconclusive whether { $name } is better than { $first }.
    .stalls = { $name } does not work, because its races stall.
    .best = { $name } does best.
    .none-better = No rule set is clearly better overall than { $first }.
    .nothing-found = The search found nothing that is clearly better than the present game.
    .needless = Nothing needs to change, because every group meets every target.
    .proviso = If no other rule changed, the game would be better with { $better } than with { $now }.
smallest-change = It is the smallest change that brings most of the gain that this setting can give.
as-good = The game would do about as well with { $rules }.
no-game = { $where } the game cannot be played.
not-advised = { $where } a kind of card leaves the game, which is advised only if you list that value.
every-value = Every value that was tried
    .reach = Compared with now
    .gap = Share of the way to all targets
    .rough = rough
search = Which changes would meet the targets?
    .limits =
        { $n ->
            [one] The search tried { $tried } rule sets of one change each, and there may be a better one.
           *[other] The search tried { $tried } rule sets of at most { $n } changes, and there may be a better
                one.
        }
    .effort =
        { $n ->
            [one] The search tried 1 rule set, and its proposals were judged on fresh deals.
           *[other] The search tried { $n } rule sets, and its proposals were judged on fresh deals.
        }
    .allowed =
        { $n ->
            [one] It could change one of these: { $keys }.
           *[other] It could change up to { $n } of these: { $keys }.
        }
proposal = proposal { $letter }
    .is = { $name } is to play with { $rules }.
