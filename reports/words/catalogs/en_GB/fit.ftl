## fit

# The headings that a score sheet may have. Those of every language are understood in any sheet.
sheet-column =
    .night = night, evening, date, day, week, session, season, year, table, group, age, players
    .race = race, game, hand, round, heat, no, #, race no, race #, race number, game no, game #, id
    .dealer = dealer, dealt by, deals, deal, dealt
    .minutes = minutes, mins, min, length, duration, mm:ss
    .time = time
    .total = total, totals, sum, subtotal, average, avg, mean, wins, rank, standings
    .remarks = notes, note, remarks, comments, comment, winner, turns, laps, pits, pitstops, seconds, secs, sec, hours
    .player = player, name
reading =
    { $n ->
        [one] We read one race, played by { $names }.
       *[other] We read { $n } races, played by { $names }.
    }
    .worksheet = The scores are from the worksheet “{ $name }”.
    .whole = Nothing was passed over.
    .passed-over = We passed over { $list }.
    .total-rows =
        { $n ->
            [one] the totals in row { $list }
           *[other] the totals in rows { $list }
        }
    .other-rows =
        { $n ->
            [one] row { $list }, which holds no race
           *[other] rows { $list }, which hold no races
        }
    .other-columns =
        { $n ->
            [one] the column { $list }
           *[other] the columns { $list }
        }
    .other-worksheets =
        { $n ->
            [one] the worksheet { $list }
           *[other] the worksheets { $list }
        }
    .quoted = “{ $name }”
    .more = { $n } more
fit = Does the simulation look like this table?
    .scene =
        { $n ->
            [one] A score sheet of one race for { $sizes } players, in { $game }.
           *[other] A score sheet of { $n } races for { $sizes } players, in { $game }.
        }
    .effort =
        { $n ->
            [one] 1 race from { $file }.
           *[other] { $n } races from { $file }.
        }
    .like-it =
        { $like ->
            [yes] Yes, as far as this sheet can tell.
           *[no] Not with our default casual player, but it does with one that is fitted to this sheet.
        }
    .misfit = No, and no style of casual play fits it.
    .misfit-why =
        We therefore offer no fitted player. Check that the rules that you gave are those that were played.
        Strong players, or players of very mixed skill, can also cause this.
    .misfit-seats = Check too that the columns follow the order of the seats, and that the dealers are right.
    .all-usual = Our casual computer players often get scores like these.
    .unusual-together = No single figure is unusual, but together they are likelier with another style of play.
    .seasons =
        At such a table, { $rate } of players end a season below zero, though the sheet allows anything from
        { $range }. With our default casual player it is { $usual }.
    .more-races = About { $n } more races would tell whether that is over our target of { $bound }.
    .hidden =
        Scores cannot show how often people blunder, what they take from the discard pile, or how they spend their
        wilds: those stay as we guessed them.
    .few =
        { $n ->
            [one] One race says little, so the fit stays near our default.
           *[other] { $n } races say little, so the fit stays near our default.
        }
    .turn =
        { $bounded ->
            [yes] A turn takes about { $n } seconds ({ $range }).
           *[no] A turn takes about { $n } seconds.
        }
    .table = The sheet, compared with what computer players get in as many races
    .players = The players
    .caption = An error bar spans what nine simulated sheets in ten would show.
    .ranges = Every range here holds nine times in ten.
    .hint = To use this table's players in a study, add --playtests with the sheet.
fit-chart =
    .shares =
        { $usual ->
            [yes] The shares of players who end in the pit, or with no lap, are as we would expect.
           *[no] The shares of players who end in the pit, or with no lap, are not as we would expect.
        }
    .points =
        { $usual ->
            [yes] The losers score as we would expect.
           *[no] The losers do not score as we would expect.
        }
    .seats =
        { $usual ->
            [yes] Each seat wins as often as we would expect.
           *[no] The seats do not win as often as we would expect.
        }
fit-axis =
    .shares = % of players
    .points = points for laps
    .seats = races won
sign-below_zero = In the pit, below zero
    .is =
        On this sheet, { $n } of players end a race in the pit and below zero, where casual computer players get
        { $usual }.
sign-zero = No lap, on zero
    .is = On this sheet, { $n } of players score nothing in a race, where casual computer players get { $usual }.
sign-losers_points = A loser's points for laps
    .is = On this sheet, a loser scores { $n } points a race for laps, where casual computer players get { $usual }.
sign-seat_wins = Wins from seat { $seat }
    .is = On this sheet, seat { $seat } wins { $n } of races, where casual computer players get { $usual }.
# By the steps of each habit in pitstop/lab/playtests/styles.py.
fitted-pitting =
    { $step ->
        [0] The fitted player never plays PITSTOP.
        [1] The fitted player plays PITSTOP only on a leader who is about to win.
        [2] The fitted player plays PITSTOP only on a leader within three cards of winning.
        [3] The fitted player plays PITSTOP on a leader within four cards of winning.
        [4] The fitted player plays PITSTOP on a front runner within five cards of winning.
        [5] The fitted player plays PITSTOP on a front runner who has done three laps.
        [6] The fitted player plays PITSTOP on a front runner who has done a lap.
        [7] The fitted player plays PITSTOP on any front runner who has started.
        [8] The fitted player plays PITSTOP on anybody, whenever it can.
       *[9] The fitted player plays PITSTOP whenever it can, and keeps no EXIT PIT.
    }
    .open = The sheet would also fit players who play PITSTOP much less or much more often.
fitted-discarding =
    { $step ->
        [0] It keeps every card that it will need.
        [1] It discards freely to find a START.
        [2] It discards what it needs only much later, to draw afresh.
        [3] It discards freely, and holds a short run back.
       *[4] It discards freely, and holds back all but a long run.
    }
    .open = The sheet says little of how freely they discard.
skill =
    { $differ ->
        [yes] These players differ by more than luck could explain.
       *[no] Luck alone could explain the gaps between these players.
    }
    .chance = Equal players end as far apart on { $rate } of such sheets.
    .gap = { $first } leads { $last } by { $n } points a race.
    .more-races = If that gap is real, about { $n } more races would show it.
lead-fitted = A casual player like this table.
lead-seasons = Season scores below zero.
lead-seats = The seats.
lead-time = Time.
lead-skill = Skill or luck?
playtests =
    { $n ->
        [one] The casual players are fitted to one race of { $file }.
       *[other] The casual players are fitted to { $n } races of { $file }.
    }
    .misfit = No style of casual play fits { $file }, so the casual players here are our default ones.
