rabbitmqctl set_policy spare '^(billing|metrics-)' '{"max-length": 1000000}' --apply-to queues --priority 1
rabbitmqctl set_policy cap '.*' '{"max-length": 5}' --apply-to queues
