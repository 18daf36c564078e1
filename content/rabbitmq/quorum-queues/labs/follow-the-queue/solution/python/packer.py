import itertools
import json
import os
import time

import pika


def pack(channel, method, properties, body):
    print(f"Packed {json.loads(body)['id']}")
    channel.basic_ack(method.delivery_tag)


for url in itertools.cycle(os.environ.get('AMQP_URLS', 'amqp://localhost').split(',')):
    try:
        connection = pika.BlockingConnection(pika.URLParameters(url))
        channel = connection.channel()
        channel.basic_qos(prefetch_count=5)
        channel.basic_consume('packing', pack)
        channel.start_consuming()
    except pika.exceptions.AMQPConnectionError:
        time.sleep(0.5)  # That node is down, so try the next.
