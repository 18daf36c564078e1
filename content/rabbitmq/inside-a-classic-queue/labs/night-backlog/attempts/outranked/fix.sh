# Run in the evening, before the backlog builds up.
rabbitmqctl set_policy lazy-exports '^exports$' '{"queue-mode": "lazy", "max-length": 500000}' --apply-to queues
