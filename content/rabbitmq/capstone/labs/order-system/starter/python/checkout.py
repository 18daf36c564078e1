import json
import os

import pika

with open('input.json') as file:
    orders = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

for order in orders:
    channel.basic_publish('', 'orders', json.dumps(order).encode())

connection.close()
