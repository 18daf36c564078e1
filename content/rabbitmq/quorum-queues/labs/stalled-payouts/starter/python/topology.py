import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()

channel.queue_declare('payouts', durable=True, arguments={
    'x-queue-type': 'quorum',
    'x-queue-leader-locator': 'client-local',
    'x-quorum-initial-group-size': 2,
    'x-delivery-limit': 10,
})

connection.close()
