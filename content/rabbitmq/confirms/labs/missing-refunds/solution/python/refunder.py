import json
import os

import pika

with open('input.json') as file:
    refunds = json.load(file)

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()

persistent = pika.BasicProperties(delivery_mode=2)
for refund in refunds:
    body = json.dumps(refund)
    try:
        channel.basic_publish('refunds', refund['country'], body, persistent, mandatory=True)
    except pika.exceptions.UnroutableError:
        channel.basic_publish('', 'refunds.manual', body, persistent)
print(f'The broker confirmed all {len(refunds)} refunds')

connection.close()
