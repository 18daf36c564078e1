import json
import os

import pika

with open('input.json') as file:
    orders = json.load(file)

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()

persistent = pika.BasicProperties(delivery_mode=2)
for order in orders:
    body = json.dumps(order)
    try:
        channel.basic_publish('', f"depot.{order['depot']}", body, persistent)
    except pika.exceptions.NackError:
        channel.basic_publish('', 'orders.held', body, persistent)

connection.close()
