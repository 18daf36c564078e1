import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.exchange_declare('shop.events', 'topic', durable=True)

channel.queue_declare('shipping', durable=True)
channel.queue_bind('shipping', 'shop.events', routing_key='order.paid.*')

# Declare and bind `eu-tax`, `support` and `archive`.

connection.close()
