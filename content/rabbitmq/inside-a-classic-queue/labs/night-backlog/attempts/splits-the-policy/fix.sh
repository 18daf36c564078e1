rabbitmqctl set_policy house-rules '^(?!exports$)' '{"max-length": 500000}' --apply-to queues
rabbitmqctl set_policy backlogs '^exports$' '{"max-length": 500000, "queue-mode": "lazy", "queue-version": 2}' --apply-to queues
