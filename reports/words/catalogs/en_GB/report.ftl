## A report

report-title = Pitstop balance report
report-written = Wrote { $file }, with its tables and figures beside it. { $n } new races were played.
recommend = We recommend { $name }.
only-for =
    { $printed ->
        [yes] This holds for the printed rules only.
       *[no] This holds for other rules than those that we recommend.
    }
page =
    .footer = Pitstop balance lab { $version }
    .continued = (continued)
    .warning = Warning.
    .note = Author's note.
    .caveats = Bear in mind.
    .rests-on = What the advice rests on.
    .questions = The questions
    .computers =
        Every figure comes from races between computer players, and people may play otherwise. Casual players
        play as a family might, and strong ones have trained to win single races or whole seasons. The targets
        are our opinions, and the appendix gives the reason for each.
    .appendix = Appendix
    .about-figures =
        Every figure comes from simulated races between computer players. A target is marked as met or missed
        only where the luck of the cards could not explain the result. Otherwise it is inconclusive, and has a
        question mark. A margin (±), a range in brackets or an error bar shows how far luck could have moved a
        figure, 19 times in 20 unless its page says otherwise.
    .players = Who the players are
    .terms = What we measure, and why
    .about-terms =
        The targets are opinions about what makes a good game, and can be changed. A round is one turn for
        each player. A fair share is what each player would win if all won equally often.
    .method = How to make it again
    .about-method =
        This part is for whoever runs the lab. In version { $version }, the same seed gives the same figures.
        Every figure, setting and knob is in the JSON and CSV files. This command makes the whole report:
wanted = Our target is { $n }.
