rabbitmqctl set_policy cache-limit '^cache\.' '{"max-length-bytes": 100000}' --apply-to queues
