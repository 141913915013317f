# The showcase. `pitstop report` turns it into experiments-report/report.pdf.
format: 1
title: "Pitstop: a balance report"

defaults:
  seed: 2026

rules:
  second printing:
    finish_round: yes
    free_start: yes
    starts: 0
    discard_limit: 2
    pit_penalty: 4

experiments:
  printed:
    study: balance
    title: Is the printed game balanced, at 2 to 6 players?
    players: 2..6

  table:
    study: simulate
    title: What happens at a mixed table of four?
    strategies: [expert, blocker, sprinter, casual]
    games: 1e6

  wilds:
    study: balance
    title: Are 8 wilds too many?
    settings: wilds
    values: 0..16/2

  editions:
    study: compare
    title: How does the English edition differ from the Spanish?
    rule_sets: [spanish, english]

  ranking:
    study: tournament
    games: 20k

  second printing:
    study: compare
    title: Would a second printing with these rules be fairer?
    rule_sets: [printed, second printing]
