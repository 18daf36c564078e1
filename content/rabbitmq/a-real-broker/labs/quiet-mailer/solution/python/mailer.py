import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()


def welcome(channel, method, properties, body):
    signup = json.loads(body)
    if not signup['wantsMail']:
        print(f"Skipping {signup['id']}")
        channel.basic_ack(method.delivery_tag)
        return
    channel.basic_publish('', 'outbox', f"welcome {signup['id']}".encode())
    channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=2)
channel.basic_consume('signups', welcome)
channel.start_consuming()
