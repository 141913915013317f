# Your own cards. `pitstop variants cards.yaml` words their rules, and these try one:
#   pitstop replay --variant cards.yaml:NITRO --hands "START,1; START,NITRO" --seed 1
#   pitstop compare printed variant=cards.yaml:NITRO
format: 1
cards:
  NITRO:
    copies: 4 # in the box
    # on_track, with_run, alone, on_rival, in_answer, when_drawn or kept. With no play, it is a blank.
    play: with_run
    # behind, last, leading, pitted, started, not_started or target_ahead; or a list that must all hold.
    when: behind
    # A step, or a list of steps: draw N, discard N, steal N, pit, free, lose_laps N, go_again, skip N,
    # reverse, swap_hands, score N or cancel.
    do: draw 2
    text: Floor it! # your own words, beside the rule

  SPIN:
    copies: 4
    play: alone
    when: last
    # A step may say who it befalls: me, target, next, previous, leader, rivals or all.
    do: [leader: lose_laps 1, me: go_again]

  TEAM RADIO:
    copies: 4
    play: in_answer
    to: PITSTOP # the cards that it answers
    do: [cancel, me: draw 1]

  PUSH:
    copies: 6
    play: on_track
    as: [START, 1] # START, lap numbers, laps or FINISH
