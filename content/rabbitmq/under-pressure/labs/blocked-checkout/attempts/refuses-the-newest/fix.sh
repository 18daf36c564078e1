rabbitmqctl set_policy cache-limit '^cache\.' '{"max-length-bytes": 100000, "overflow": "reject-publish"}' --apply-to queues
