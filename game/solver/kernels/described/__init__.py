"""The kernel for games whose rules are a description, and games close to one."""
