import json
import os
import time

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.queue_declare('mail-status', durable=True, arguments={'x-expires': 600_000})
channel.basic_qos(prefetch_count=1)


def send(mail):
    time.sleep(0.5)
    if '@' not in mail['to']:
        raise ValueError(f"Cannot send to {mail['to']}")


def on_mail(channel, method, properties, body):
    mail = json.loads(body)
    try:
        send(mail)
        channel.basic_publish('', 'mail-status', json.dumps({'sent': mail['id']}))
        channel.basic_ack(method.delivery_tag)
    except ValueError as error:
        print(error)
        channel.basic_nack(method.delivery_tag, requeue=True)


channel.basic_consume('mails', on_mail)
channel.start_consuming()
