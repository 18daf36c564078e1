package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import java.nio.charset.StandardCharsets;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();

            DeliverCallback onSignup = (tag, delivery) -> {
                JsonNode signup = JSON.readTree(delivery.getBody());
                String id = signup.get("id").asText();
                if (!signup.get("wantsMail").asBoolean()) {
                    System.out.println("Skipping " + id);
                    return;
                }
                channel.basicPublish("", "outbox", null, ("welcome " + id).getBytes(StandardCharsets.UTF_8));
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            channel.basicQos(2);
            channel.basicConsume("signups", false, onSignup, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
