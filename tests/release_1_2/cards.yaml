format: 1
cards:
  PUSH: {copies: 6, play: on_track, as: [START, 1]}
  GRÚA: {copies: 4, play: with_run, do: [next: free, me: score 1]}
