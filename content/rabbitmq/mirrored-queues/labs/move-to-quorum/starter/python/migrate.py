import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()

channel.queue_declare('orders.v2', durable=True, arguments={
    'x-queue-type': 'quorum',
    'x-queue-mode': 'lazy',
    'x-max-length': 10_000,
})

# Move the binding, then the backlog, and then retire the old queue.

connection.close()
