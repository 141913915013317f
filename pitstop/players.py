"""The built-in strategies as classes, to subclass or to pass with their knobs set."""

from strategies.presets import as_class

blocker = as_class("blocker")
bully = as_class("bully")
casual = as_class("casual")
expert = as_class("expert")
hoarder = as_class("hoarder")
master = as_class("master")
planner = as_class("planner")
random = as_class("random")
searcher = as_class("searcher")
sprinter = as_class("sprinter")
