import json
import os

import pika

with open('input.json') as file:
    orders = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()


def send(queue, order):
    properties = pika.BasicProperties(delivery_mode=2, content_type='application/json')
    channel.basic_publish('', queue, json.dumps(order).encode(), properties)


for order in orders:
    try:
        send('orders', order)
    except pika.exceptions.NackError:
        send('turned-away', order)

connection.close()
