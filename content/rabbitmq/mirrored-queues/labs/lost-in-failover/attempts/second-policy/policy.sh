rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all"}' --apply-to queues
rabbitmqctl set_policy sync-orders '^orders$' '{"ha-sync-mode": "automatic"}' --priority 1 --apply-to queues
