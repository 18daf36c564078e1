rabbitmqctl set_policy order-rules '^orders\.' '{"max-length": 50000, "overflow": "reject-publish", "queue-mode": "lazy"}' --priority 5 --apply-to queues
rabbitmqctl set_policy mail-v2 '^mail$' '{"queue-mode": "lazy"}' --apply-to queues
