rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all"}' --apply-to queues
