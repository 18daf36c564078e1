rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all", "ha-sync-mode": "automatic"}' --apply-to queues
