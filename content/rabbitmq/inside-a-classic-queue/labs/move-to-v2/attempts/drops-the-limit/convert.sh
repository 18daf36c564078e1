rabbitmqctl set_policy v2 '^(orders\.|mail$)' '{"queue-version": 2}' --priority 9 --apply-to queues
