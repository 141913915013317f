# Questions for the Pitstop balance lab. `pitstop report` answers them in one PDF.
# A study's keys are its command's flags: see `pitstop balance --help` and the like.
format: 1
title: My Pitstop report
# Your own words, for page one.
# author: Your name
# summary: What you recommend, why, and what it costs.
# recommend: the house game
# language: es

# For every experiment that takes them.
defaults:
  seed: 1
  edition: spanish

# Your own names for rule sets. The report puts them into its sentences.
rules:
  the house game:
    finish_round: yes
    wilds: 6

# Your own names for strategies. A plug-in's path starts from this file.
strategies:
  short-sighted: planner(horizon=2)
  # careful: mine.py:careful

# What a good game is, in your opinion. The targets that you leave out keep their defaults.
targets:
  turns_each: 4..8
  seat_ratio: at most 1.25

# Each has a name, a study (simulate, rate, balance, compare, suggest, kit, fit and others) and its options.
experiments:
  table:
    study: simulate
    title: Who wins under our house rules?
    rules: the house game
    strategies: [expert, casual, blocker, short-sighted]
    games: 200k

  wilds:
    study: balance
    settings: wilds
    values: [0, 4, 8, 12, 16]
    retune: no # quicker; yes lets the strong players train for the values that matter

  house:
    study: compare
    rule_sets: [printed, the house game]
    note: A note is your own comment, and is printed after the answer.
