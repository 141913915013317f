## A report

report-title = Pitstop balance report
report-written = Wrote { $file }, with its tables and figures beside it. { $n } new races were played.
recommend = We recommend { $name }.
    .effect = Before and after
only-for =
    { $printed ->
        [yes] For the printed rules only.
       *[no] For other rules only.
    }
page =
    .footer = Pitstop balance lab { $version }
    .continued = (continued)
    .warning = Warning.
    .note = Author's note.
    .caveats = Bear in mind.
    .rests-on = What this rests on.
    .questions = The questions
    .computers =
        Every figure comes from races between computer players, and people may play otherwise. The targets are
        our opinions: the appendix explains each.
    .appendix = Appendix
    .about-figures =
        Every figure comes from simulated races between computer players. A tick or a cross is given only
        where the luck of the cards could not explain it, and otherwise a question mark. A margin (±), a range
        in brackets or a whisker on a chart shows how far that luck could have moved a figure, 19 times in 20
        unless its page says otherwise.
    .players = Who the players are
    .terms = What the terms mean
    .about-terms =
        The targets are opinions about what makes a good game, and can be changed. A round is one turn for
        each player. A fair share is what each player would win if all won equally often.
    .method = How to make it again
    .about-method =
        This part is for whoever runs the lab. A seed repeats its figures in version { $version }. Every
        figure, setting and knob is in the JSON and CSV files. This command makes the whole report:
