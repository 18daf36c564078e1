rabbitmqctl set_policy order-rules '^orders\.' '{"max-length": 50000, "overflow": "reject-publish", "queue-version": 2}' --priority 5 --apply-to queues
rabbitmqctl set_policy v2 '.*' '{"queue-version": 2}' --apply-to queues
rabbitmqctl set_policy keep '^exports$' '{"queue-version": 1}' --priority 1 --apply-to queues
