# The showcase. `pitstop report` turns it into experiments-report/report.pdf.
format: 1
title: "Pitstop: a balance report"
author: From the Pitstop balance lab
summary: >
  The printed game favours the first player, who wins about twice as often as the last among four strong players.
  One casual player in five gets no chance to start, and one in nine ends a season below zero.

  We recommend a second printing, still of 108 cards. Race over seven laps, and print eight more START cards in
  place of lap 8. Limit a discard to one card. Deal the first player 6 cards, the next two 7 and anyone else 8.
  Cut the pit penalty from 10 points to 1. With four players that meets every target. Keep all 8 wilds: the
  advice below to print 4 is only for a game whose rules stay as they are.

  The price is that skill counts for less. Two faults shrink but may not go: six strong players still finish a
  little too soon, and with three, five or six of them the seats may not be quite fair. Try these rules with people
  before you print them.

defaults:
  seed: 2026

rules:
  the game with TURBO:
    variants: turbo
  # From a search with: pitstop suggest --hold-box --players 2..6
  the second printing:
    laps: 7
    starts: 18
    discard_limit: 1
    pit_penalty: 1
    opening_hands: [6, 7, 7, 8]

experiments:
  printed:
    study: balance
    players: 2..6
    note: >
      The game is at its best with two or three players. Every seat that is added gives everyone fewer turns,
      and the first player a larger advantage.

  wilds:
    study: balance
    settings: wilds
    note: >
      The second printing keeps all 8 wilds, because its limit on discards makes races longer instead.

  pitstop:
    study: balance
    title: Is a PITSTOP card worth playing?
    targets: [none, pitstop_worth >= 1%]
    games: 300k

  editions:
    study: compare
    title: How do the two editions differ?
    rule_sets: [spanish, english]
    note: The second printing borrows the English rule on discards, and could replace both editions.

  turbo:
    study: compare
    title: What would a new card, TURBO, do?
    rule_sets: [printed, the game with TURBO]
    note: TURBO is a strong card and is played in most races, but it fixes nothing. We would not add it.

  second printing:
    study: compare
    title: What should a second printing change?
    rule_sets: [printed, the second printing]
    players: 2..6
    note: >
      These rules come from a search of boxes of 108 cards, for 2 to 6 players. Only the cards for lap 8
      leave the box. A pit now costs time and hardly any points, which is why so few seasons
      end below zero. Strong players play PITSTOP more than before, in about four races out of five.
      The search was wide, but there may be better rules.
