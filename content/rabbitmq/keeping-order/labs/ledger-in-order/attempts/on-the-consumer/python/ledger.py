import json
import os
import time

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()
channel.queue_declare('entries', durable=True, arguments={'x-queue-type': 'quorum'})
channel.basic_qos(prefetch_count=10)


def post(channel, method, properties, body):
    entry = json.loads(body)
    time.sleep(entry['checkMs'] / 1000)
    persistent = pika.BasicProperties(delivery_mode=2)
    channel.basic_publish('', 'postings', json.dumps({'posted': entry['id']}), persistent)
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('entries', post, arguments={'x-single-active-consumer': True})
channel.start_consuming()
