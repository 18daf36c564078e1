rabbitmqctl set_policy order-rules '^(orders\.|mail$)' '{"max-length": 50000, "overflow": "reject-publish", "queue-version": 2}' --priority 5 --apply-to queues
