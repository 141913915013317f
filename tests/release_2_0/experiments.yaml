format: 1
title: What release 2.0.0 wrote
date: 2027-01-02
recommend: fewer
defaults: {seed: 20, games: 1000, strong: expert}
rules:
  fewer: {wilds: 4}
experiments:
  wilds: {study: compare, rule_sets: [printed, fewer]}
  table: {study: simulate, rules: fewer, strategies: blocker}
