import json
import os

import pika

with open('input.json') as file:
    orders = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('orders', durable=True)

for order in orders:
    print(f"Taking {order['id']}")
    # Publish the order here.

connection.close()
