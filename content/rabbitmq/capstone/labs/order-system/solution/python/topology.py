import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('orders.parked', durable=True, arguments={'x-queue-type': 'quorum'})
channel.queue_declare('orders', durable=True, arguments={
    'x-queue-type': 'quorum',
    'x-max-length': 10,
    'x-overflow': 'reject-publish',
    'x-delivery-limit': 3,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'orders.parked',
})
channel.queue_declare('shipments', durable=True, arguments={'x-queue-type': 'stream'})

connection.close()
