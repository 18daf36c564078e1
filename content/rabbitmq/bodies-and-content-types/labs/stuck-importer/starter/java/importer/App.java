package lab;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import java.io.IOException;

public class App {
    static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Publishes one message, and waits for its confirm. */
    static void send(Channel channel, String queue, byte[] body, String contentType) throws IOException {
        BasicProperties properties = new BasicProperties.Builder().deliveryMode(2).contentType(contentType).build();
        channel.basicPublish("", queue, properties, body);
        try {
            channel.waitForConfirmsOrDie();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    static void pause(long ms) {
        try {
            Thread.sleep(ms);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicQos(1);

            DeliverCallback onImport = (tag, delivery) -> {
                long deliveryTag = delivery.getEnvelope().getDeliveryTag();
                try {
                    JsonNode order = JSON.readTree(delivery.getBody());
                    send(channel, "orders", delivery.getBody(), "application/json");
                    System.out.println("Imported " + order.path("id").asText());
                    channel.basicAck(deliveryTag, false);
                } catch (IOException e) {
                    pause(500);
                    channel.basicNack(deliveryTag, false, true);
                }
            };
            channel.basicConsume("imports", false, onImport, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
