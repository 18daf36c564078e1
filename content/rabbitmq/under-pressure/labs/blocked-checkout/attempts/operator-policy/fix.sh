rabbitmqctl set_operator_policy cache-limit '^cache\.' '{"max-length-bytes": 70000}' --apply-to queues
