import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URLS'].split(',')[1]))
channel = connection.channel()

channel.queue_declare('bookings.failed', durable=True)
channel.queue_declare('bookings', durable=True, arguments={
    'x-message-ttl': 4000,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'bookings.failed',
})

connection.close()
