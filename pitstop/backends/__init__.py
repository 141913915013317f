"""Where work is done and kept: threads or a cluster, and the store."""
