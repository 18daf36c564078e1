rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all", "ha-promote-on-shutdown": "always"}' --apply-to queues
