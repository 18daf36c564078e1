rabbitmqctl set_operator_policy v2 '^(orders\.|mail$)' '{"queue-version": 2}' --apply-to queues
