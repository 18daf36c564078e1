rabbitmqctl set_policy cap '^metrics\.cpu$' '{"max-length": 5}' --apply-to queues
