rabbitmqctl set_operator_policy cap '.*' '{"max-length": 5}' --apply-to queues
rabbitmqctl set_policy debug-cleanup '^logs\.debug\.' '{"expires": 6000}' --apply-to queues
