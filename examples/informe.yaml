# A report in Spanish: `pitstop report examples/informe.yaml`. Titles, names and notes are the author's own words.
format: 1
language: es
title: "Pitstop: informe de equilibrio"
summary: >
  El juego impreso favorece a quien juega primero, y deja a demasiados jugadores ocasionales esperando un START. Una
  segunda tirada del mismo tamaño arregla casi todo eso, aunque sirve menos a los jugadores fuertes de carrera.
  Pruébala con gente antes de imprimirla.
recommend: la segunda tirada

defaults:
  seed: 2026

rules:
  la segunda tirada:
    starts: 14
    finishes: 4
    pit_keeps_laps: yes
    opening_hands: [4, 5, 7, 8]

experiments:
  segunda tirada:
    study: compare
    title: ¿Qué debería cambiar en una segunda tirada?
    rule_sets: [printed, la segunda tirada]

  kit:
    study: kit
    rules: la segunda tirada

  impreso:
    study: balance

  comodines:
    study: balance
    settings: wilds
