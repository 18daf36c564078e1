rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all", "ha-sync-mode": "automatic", "max-length": 1000}' --apply-to queues
