import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    customers = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.

for customer in customers:
    body = json.dumps(customer).encode()
    properties = pika.BasicProperties(delivery_mode=2, content_type='application/json')
    channel.basic_publish('', 'signups', body, properties)

connection.close()
