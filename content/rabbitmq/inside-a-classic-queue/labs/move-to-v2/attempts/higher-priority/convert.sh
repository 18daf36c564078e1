rabbitmqctl set_policy orders-v2 '^orders\.' '{"max-length": 50000, "overflow": "reject-publish", "queue-version": 2}' --priority 6 --apply-to queues
rabbitmqctl set_policy mail-v2 '^mail$' '{"queue-version": 2}' --apply-to queues
