"""What each study finds, as frozen dataclasses, and their JSON. Nothing here imports numba."""
