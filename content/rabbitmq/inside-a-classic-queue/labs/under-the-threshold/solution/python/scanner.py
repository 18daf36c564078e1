import json
import os

import pika

with open('input.json') as file:
    jobs = json.load(file)

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()

for job in jobs:
    body = json.dumps(job['scan'])
    headers = {name: job['context'][name] for name in ('trace-id', 'depot')}
    channel.basic_publish('', 'scans', body, pika.BasicProperties(delivery_mode=2, headers=headers))

connection.close()
