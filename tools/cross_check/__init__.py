"""Checks the kernels' losses against searches that prune nothing."""
