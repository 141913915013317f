# The showcase. `pitstop report` turns it into experiments-report/report.pdf.
format: 1
title: "Pitstop: a balance report"
author: From the Pitstop balance lab
summary: >
  The printed game favours the first player, ends very soon among strong players, and leaves too many casual ones
  waiting for a START. A second printing of the same size can mend that. Try it with people before you print it.
recommend: the second printing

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
  a new rule sheet:
    discard_limit: 1
    pit_penalty: 1
    opening_hands: [6, 7, 7, 8]

experiments:
  second printing:
    study: compare
    title: What should a second printing change?
    rule_sets: [printed, the second printing]
    players: 2..6
    note: >
      These rules come from a search of boxes of 108 cards, for 2 to 6 players. A pit now costs time and hardly
      any points, which is why so few seasons end below zero. The search was wide, but there may be better rules.

  kit:
    study: kit
    title: What do we need for a playtest, and what should we watch?
    rules: the second printing
    note: >
      The cards and the rules are in kit/kit.pdf, beside this report. Time each race, and note who dealt. Watch
      whether discarding one card at a time feels slow, whether the first player minds a short hand, and whether
      a PITSTOP still stings when it costs one point.

  rule sheet:
    study: compare
    title: What would new rules alone do, with no new cards?
    rule_sets: [printed, a new rule sheet]

  titles:
    study: compare
    title: Does it hold for players who play for the title?
    rule_sets: [printed, the second printing]
    by: titles

  beside English:
    study: compare
    title: Could it replace the English edition too?
    rule_sets: [english, the second printing]

  pitstop then:
    study: balance
    title: Would a PITSTOP be worth playing in the second printing?
    rules: the second printing
    targets: [none, pitstop_worth >= 1%]
    games: 300k

  printed:
    study: balance
    players: 2..6
    note: >
      The game is at its best with two or three players. Every seat that is added gives everyone fewer turns,
      and the first player a larger advantage.

  wilds:
    study: balance
    settings: wilds
    note: The second printing keeps all 8 wilds, because its limit on discards makes races longer instead.

  pitstop:
    study: balance
    title: Is a PITSTOP card worth playing?
    targets: [none, pitstop_worth >= 1%]
    games: 300k

  editions:
    study: compare
    title: How do the two editions differ?
    rule_sets: [spanish, english]
    note: The second printing borrows the English rule on discards.

  turbo:
    study: compare
    title: What would a new card, TURBO, do?
    rule_sets: [printed, the game with TURBO]
    note: TURBO is a strong card and is played in most races, but it fixes nothing. We would not add it.
