import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    jobs = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.


def send(queue, job):
    channel.basic_publish('', queue, json.dumps(job), pika.BasicProperties(delivery_mode=2))


for job in jobs:
    send('jobs', job)
    print('Accepted', job['id'])

connection.close()
