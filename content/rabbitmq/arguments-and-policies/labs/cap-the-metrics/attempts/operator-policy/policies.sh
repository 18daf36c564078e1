rabbitmqctl set_operator_policy cap '^metrics[.]' '{"max-length": 5}' --apply-to queues
