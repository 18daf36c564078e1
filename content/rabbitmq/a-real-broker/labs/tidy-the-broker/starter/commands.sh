# One command a line, as in a terminal. Lines that start with # are skipped.
rabbitmqctl list_queues
