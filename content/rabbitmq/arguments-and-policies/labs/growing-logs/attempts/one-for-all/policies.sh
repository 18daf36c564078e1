rabbitmqctl set_policy logs '^logs\.' '{"max-length": 5, "expires": 6000}' --apply-to queues
