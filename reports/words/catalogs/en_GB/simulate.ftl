## simulate

simulation = Who wins at a table of { $n }, and how fast?
    .several = Who wins at tables of { $sizes }, and how fast?
    .at-size = { $n } players: { $text }
    .sizes = By table size
    .entrants = By strategy
    .seats = By seat
    .length = Length of finished races
    .rates = Races and seasons
    .metrics = Metrics
    .entrant_metrics = Metrics for each entrant
    .effort =
        { $n ->
            [one] 1 race.
           *[other] { $n } races.
        }
    .effort-each =
        { $n ->
            [one] 1 race at each table size.
           *[other] { $n } races at each table size.
        }
    .seasons =
        { $n ->
            [one] 1 whole season.
           *[other] { $n } whole seasons.
        }
    .none-finished = No race was finished.
    .no-season = No season was completed.
    .best-season = { $name } scores most, with { $points } points a season.
simulation-column =
    .best = Wins most
    .first = First player wins
    .last = Last player wins
    .turns = Turns per player
winner = { $name } wins most, with { $rate } of races.
    .all-alike = Everyone plays as { $name }, so only the seats and the cards decide who wins.
    .unclear = No strategy clearly wins most.
    .everywhere = { $name } wins most at each of these table sizes.
    .not-everywhere = No one strategy clearly wins most at all of these table sizes.
    .caption = The share of races that each strategy wins.
best-seat =
    { $first_and_last ->
        [yes] The first player wins { $most } of races, and the last { $least }.
       *[no] Seat { $best } wins { $most } of races, and seat { $worst } wins { $least }.
    }
    .unclear = No seat clearly wins more than another.
race-length = A race lasts { $turns } turns per player.
    .minutes = That is { $minutes } minutes, at { $seconds } seconds a turn.
dead-heats = The winner is decided by lot in { $rate } of races.
stored =
    .trained = { $names } had first trained for these rules, as a part of a study.
    .forbidden = Entrant { $n } was forbidden to play { $card }.
    .interrupted = The run was interrupted: it was to play { $n } races.
    .carries-on = These races carry on a run, and begin with its race { $n }.
