import json
import os
import time

import pika


def text(channel, method, properties, body):
    parcel = json.loads(body)
    time.sleep(0.2)  # Looks up the phone number.
    persistent = pika.BasicProperties(delivery_mode=2)
    channel.basic_publish('', 'texts', json.dumps({'texted': parcel['id']}), persistent)
    channel.basic_ack(method.delivery_tag)


def connect():
    url = os.environ.get('AMQP_URL', 'amqp://localhost')
    while True:
        try:
            return pika.BlockingConnection(pika.URLParameters(url))
        except pika.exceptions.AMQPConnectionError:
            time.sleep(2)


while True:
    connection = connect()
    try:
        channel = connection.channel()
        channel.confirm_delivery()
        channel.basic_qos(prefetch_count=2)
        channel.basic_consume('parcels', text)
        channel.start_consuming()
    except pika.exceptions.AMQPError:
        print('Lost the connection')
    if connection.is_open:
        connection.close()
    time.sleep(1)
