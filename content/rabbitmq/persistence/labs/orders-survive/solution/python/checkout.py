import json
import os

import pika

with open('input.json') as file:
    orders = json.load(file)

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.queue_declare('orders', durable=True)
channel.confirm_delivery()

persistent = pika.BasicProperties(delivery_mode=2)
for order in orders:
    channel.basic_publish('', 'orders', json.dumps(order), persistent)
print(f'Sent {len(orders)} orders')

connection.close()
