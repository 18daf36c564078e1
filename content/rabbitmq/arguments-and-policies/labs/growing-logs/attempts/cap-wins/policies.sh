rabbitmqctl set_policy logs-cap '^logs\.' '{"max-length": 5}' --apply-to queues --priority 2
rabbitmqctl set_policy debug-cleanup '^logs\.debug\.' '{"expires": 6000}' --apply-to queues --priority 1
