import json
import os

import pika

with open('input.json') as file:
    orders = json.load(file)

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()

for order in orders:
    properties = pika.BasicProperties(delivery_mode=2)
    channel.basic_publish('', 'orders', json.dumps(order), properties)
    print(f"{order['id']} is safe")

connection.close()
