import json
import os

import pika

with open('input.json') as file:
    database = json.load(file)
orders, packed = database['orders'], database['packed']
print(f'{len(orders)} orders today, of which {len(packed)} are packed')

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()

# Put the lost orders back.

connection.close()
