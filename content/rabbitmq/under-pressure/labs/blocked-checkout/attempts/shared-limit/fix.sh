rabbitmqctl set_policy cache-limit '^cache\.' '{"max-length-bytes": 300000}' --apply-to queues
