## Whether the strong players have learnt a variant

unsettled =
    { $by ->
        [titles] This is inconclusive, because the strong season players have not finished training for
            { $variants }.
       *[wins] This is inconclusive, because the strong players have not finished training for { $variants }.
    }
    .these-rules = these rules
    .beaten =
        { $by ->
            [titles] After { $lessons } lessons, { $player } still wins { $rate } of titles.
           *[wins] After { $lessons } lessons, { $player } still wins { $rate } of races.
        }
    .moving =
        After { $lessons } lessons their play was still changing: the last stage of training took “{ $name }”
        from { $before } to { $after }.
    .advice = No verdict here rests on their play. To settle it, train them with more lessons.
challenge = After up to { $lessons } lessons, no player with a fixed plan could clearly beat them.
    .best =
        { $by ->
            [titles] The best of those, { $player }, wins { $rate } of titles among them.
           *[wins] The best of those, { $player }, wins { $rate } of races among them.
        }
challenger =
    .at_once = a player who plays { $cards } at the first chance
    .never = a player who never plays { $cards }
    .collected = a player who collects { $cards } before using any
    .copies = a player who collects { $n } { $cards } cards and then uses them
    .by_habit = the strategy expert

## tournament, tune, train and the lists

tournament =
    { $by ->
        [titles] Which strategy wins most titles?
       *[wins] Which strategy wins most races?
    }
    .effort =
        { $tables ->
            [one] { $n } races were played at the mixed table, and { $duel } in each duel.
           *[other] { $n } races were played at each of { $tables } mixed tables, and { $duel } in each duel.
        }
    .ranking = Ranking at mixed tables
    .caption =
        Each strategy sits at as many tables as the others, in shuffled seats. The error bars are 95% intervals.
    .leads = The margins of the leads hold for all pairs at once.
    .sampled = The mixed tables are a random draw from all that there are, and the intervals allow for it.
duels =
    { $by ->
        [titles] Share of titles won by one player against a field
       *[wins] Share of races won by one player against a field
    }
    .caption =
        { $by ->
            [titles] The share of titles won by one player against a field.
           *[wins] The share of races won by one player against a field.
        }
    .hardest = Against a field of { $name }, no other strategy wins more than { $rate }.
leader =
    { $clear ->
        [yes] { $name } is best.
       *[no] { $name } leads, but not clearly.
    }
    .wins =
        { $by ->
            [titles] At tables of mixed strategies, it wins { $rate } of titles.
           *[wins] At tables of mixed strategies, it wins { $rate } of races.
        }
    .next =
        { $clear ->
            [yes] Next is { $name }, with { $rate }.
           *[no] Next is { $name }, with { $rate }: luck could explain so small a gap.
        }
    .last = Last is { $name }, with { $rate }.
    .none = No strategy leads.
    .level =
        { $by ->
            [titles] { $name } and { $other } are level, with { $rate } of titles.
           *[wins] { $name } and { $other } are level, with { $rate } of races.
        }
    .none-finished = No race was finished, so no strategy leads.
tuning = Can { $name } be tuned to do better?
    .edge =
        { $edge ->
            [1] Yes. The tuned knobs do better.
            [-1] No. The tuned knobs do worse, so keep the old ones.
           *[0] Tuning made no clear difference.
        }
    .gets =
        { $by ->
            [points] On fresh deals against { $rivals }, { $name } scores { $n } points a race{ $was }.
            [titles] On fresh deals against { $rivals }, { $name } wins { $n } of titles{ $was }.
           *[wins] On fresh deals against { $rivals }, { $name } wins { $n } of races{ $was }.
        }
    .player = the tuned player
    .pool = the whole pool
    .luck = Luck could explain the gap.
    .no-better = No better knobs were found.
    .none-finished = No race was finished, so there was nothing to tune by.
    .effort = The search played { $n } races, and its result was checked on { $races } fresh ones.
    .caption = These scores are from deals that the search never saw. The error bars are 95% intervals.
training = How well can a trained player do against { $rivals }?
    .edge =
        { $edge ->
            [1] The trained player beats { $rivals }.
            [-1] The trained player has found no way to beat { $rivals }.
           *[0] The trained player does not clearly beat { $rivals }.
        }
    .wins =
        { $by ->
            [titles] Against { $rivals } it wins { $rate } of titles.
           *[wins] Against { $rivals } it wins { $rate } of races.
        }
    .goes =
        { $by ->
            [titles] In training it goes from { $first } of titles to { $last }.
           *[wins] In training it goes from { $first } of races to { $last }.
        }
    .effort =
        It trained for { $n } lessons against { $rivals }, starting from { $start }, and was checked on
        { $races } fresh races.
    .nothing = nothing
    .curve = Progress in training
    .caption = Progress is measured on deals that the training never saw.
    .floor = A stronger player might win by more than this training found.
strategies = Which strategies are there?
    .how = Set any knob in brackets, as in planner(horizon=4). Name your own as file.py:name.
    .for = Knobs are shown for these rules.
variants = Which variants are there?
    .how =
        Play one with --variant NAME, and set its knobs in brackets. `pitstop balance` sweeps any of their
        settings. Name your own as cards.yaml:NAME or file.py:name.
