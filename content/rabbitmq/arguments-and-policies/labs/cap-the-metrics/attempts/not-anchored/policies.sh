rabbitmqctl set_policy cap 'metrics\.' '{"max-length": 5}' --apply-to queues
