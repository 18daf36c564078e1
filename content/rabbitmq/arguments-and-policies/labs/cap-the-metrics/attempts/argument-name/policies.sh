rabbitmqctl set_policy cap '^metrics\.' '{"x-max-length": 5}' --apply-to queues
