import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('bookings.failed', durable=True, arguments={'x-queue-type': 'quorum'})
channel.queue_declare('bookings', durable=True, arguments={
    'x-queue-type': 'quorum',
    'x-message-ttl': 4000,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'bookings.failed',
})

connection.close()
