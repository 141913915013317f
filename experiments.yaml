# The showcase. `pitstop report` turns it into experiments-report/report.pdf.
format: 1
title: "Pitstop: is it balanced, and what should a second printing change?"

defaults:
  seed: 2026

rules:
  the game with TURBO:
    variants: turbo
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

  wilds:
    study: balance
    settings: wilds
    values: [0, 2, 4, 6, 8, 12, 16]

  pitstop:
    study: balance
    targets: [none, pitstop_worth >= 1%]

  editions:
    study: compare
    title: How do the two editions differ?
    rule_sets: [spanish, english]

  turbo:
    study: compare
    title: What would a new card, TURBO, do?
    rule_sets: [printed, the game with TURBO]

  second printing:
    study: compare
    title: What should a second printing change?
    rule_sets: [printed, the second printing]
    players: 2..6
