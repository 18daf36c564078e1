rabbitmqctl set_policy debug-cleanup '^logs\.debug\.' '{"expires": 6000}' --apply-to queues --priority 1
