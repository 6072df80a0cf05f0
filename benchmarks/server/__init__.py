"""Benchmarks of the server: the room's rate, the referee, the boards and durability."""
