rabbitmqctl set_policy cache-limit '^cache\.photos$' '{"max-length-bytes": 100000}' --apply-to queues
