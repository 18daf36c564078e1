rabbitmqctl set_policy v2 '^(orders\.|mail$)' '{"queue-version": 2}' --apply-to queues
