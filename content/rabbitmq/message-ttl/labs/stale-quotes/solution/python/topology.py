import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

# The auditors read this one.
channel.queue_declare('quotes.stale', durable=True)
channel.exchange_declare('quotes.expired', 'fanout', durable=True)
channel.queue_bind('quotes.stale', 'quotes.expired', '')

# The feed publishes here, and the trader consumes.
channel.queue_declare('quotes', durable=True, arguments={
    'x-message-ttl': 60_000,
    'x-dead-letter-exchange': 'quotes.expired',
})
print('The queues are ready')

connection.close()
