rabbitmqctl set_policy cache-limit '.*' '{"max-length-bytes": 100000}' --apply-to queues
