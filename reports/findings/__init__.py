"""The parts that studies' findings share, as frozen dataclasses, and their JSON."""
