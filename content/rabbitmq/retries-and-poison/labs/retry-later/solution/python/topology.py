import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('hooks.sent', durable=True)
channel.queue_declare('hooks.parked', durable=True)
channel.queue_declare('hooks', durable=True, arguments={
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'hooks.wait',
})
channel.queue_declare('hooks.wait', durable=True, arguments={
    'x-message-ttl': 3500,
    'x-dead-letter-exchange': '',
    'x-dead-letter-routing-key': 'hooks',
})

connection.close()
