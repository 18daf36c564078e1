# Run in the evening, before the backlog builds up.
rabbitmqctl set_policy lazy-exports '^exports$' '{"queue-version": 2, "max-length": 500000}' --priority 2 --apply-to queues
