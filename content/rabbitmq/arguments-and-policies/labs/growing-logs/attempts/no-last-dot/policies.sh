# The broker's policies. This file is applied at each release.
rabbitmqctl set_policy logs-cap '^logs\.' '{"max-length": 5}' --apply-to queues
rabbitmqctl set_policy debug-cleanup '^logs\.debug' '{"expires": 6000, "max-length": 5}' --apply-to queues --priority 1
