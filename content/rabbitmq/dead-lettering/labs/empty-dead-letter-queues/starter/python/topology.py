import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('dead', 'direct', durable=True)
channel.queue_declare('orders.dead', durable=True)
channel.queue_declare('refunds.dead', durable=True)
channel.queue_bind('orders.dead', 'dead', 'orders')
channel.queue_bind('refunds.dead', 'dead', 'refunds')

connection.close()
