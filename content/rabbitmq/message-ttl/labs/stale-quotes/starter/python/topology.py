import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

# The auditors read this one.
channel.queue_declare('quotes.stale', durable=True)

# The feed publishes here, and the trader consumes.
channel.queue_declare('quotes', durable=True)
print('The queues are ready')

connection.close()
