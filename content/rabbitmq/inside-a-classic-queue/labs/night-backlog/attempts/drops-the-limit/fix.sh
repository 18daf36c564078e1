# Run in the evening, before the backlog builds up.
rabbitmqctl set_policy lazy-exports '^exports$' '{"queue-mode": "lazy"}' --priority 2 --apply-to queues
