rabbitmqctl set_policy mirror-orders '^orders$' '{"ha-mode": "all", "ha-promote-on-failure": "when-synced"}' --apply-to queues
