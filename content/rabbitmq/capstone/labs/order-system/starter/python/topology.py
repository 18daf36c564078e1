import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

# Declare `orders`, `orders.parked` and `shipments`, and whatever else your design needs.
channel.queue_declare('orders', durable=True)

connection.close()
