import json
import os
import time

import pika

with open('input.json') as file:
    unconfirmed = json.load(file)


def send_the_rest():
    url = os.environ.get('AMQP_URL', 'amqp://localhost')
    connection = pika.BlockingConnection(pika.URLParameters(url))
    channel = connection.channel()
    channel.confirm_delivery()

    while unconfirmed:
        order = unconfirmed[0]
        properties = pika.BasicProperties(delivery_mode=2, message_id=order['id'])
        channel.basic_publish('', 'orders', json.dumps(order), properties)
        unconfirmed.pop(0)
    connection.close()


while unconfirmed:
    try:
        send_the_rest()
    except pika.exceptions.AMQPError:
        print(f'{len(unconfirmed)} to go')
        time.sleep(1)
