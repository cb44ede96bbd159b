"""The tables that this process holds in memory, with their queues, sockets, bots and timers."""
