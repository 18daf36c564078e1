import json
import os

import pika

with open('input.json') as file:
    lists = json.load(file)

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.confirm_delivery()


def send(queue, properties):
    for entry in lists[queue]:
        channel.basic_publish('', queue, json.dumps(entry), properties)


send('invoices', pika.BasicProperties(delivery_mode=2))
send('receipts', pika.BasicProperties(delivery_mode=2))
send('payments', pika.BasicProperties(delivery_mode=2))
send('prices', pika.BasicProperties(delivery_mode=1))

connection.close()
