rabbitmqctl set_policy cache-limit '^cache\.' '{"max-length": 5}' --apply-to queues
