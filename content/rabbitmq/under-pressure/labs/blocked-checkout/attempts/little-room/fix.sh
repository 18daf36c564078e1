rabbitmqctl set_policy cache-limit '^cache\.' '{"max-length-bytes": 60000}' --apply-to queues
