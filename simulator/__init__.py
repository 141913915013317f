"""The rules, the compiled kernel, the strategy API, the runner and the estimates."""
