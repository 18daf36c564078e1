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
channel.confirm_delivery()

for order in orders:
    if order['id'] not in packed:
        properties = pika.BasicProperties(delivery_mode=2, message_id=order['id'])
        channel.basic_publish('sales', 'placed', json.dumps(order), properties)

connection.close()
