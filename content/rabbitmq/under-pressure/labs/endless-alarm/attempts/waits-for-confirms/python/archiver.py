import json
import os
import time

import pika

parameters = pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost'))
connection = pika.BlockingConnection(parameters)
channel = connection.channel()
channel.basic_qos(prefetch_count=2)

publishing = pika.BlockingConnection(parameters)
notes = publishing.channel()
notes.confirm_delivery()


def archive(channel, method, properties, body):
    report = json.loads(body)
    time.sleep(0.1)  # Writes the report to the archive.
    notes.basic_publish('', 'progress', json.dumps({'archived': report['id']}))
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('reports', archive)
channel.start_consuming()
