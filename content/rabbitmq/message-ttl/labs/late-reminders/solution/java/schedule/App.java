package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import java.io.File;
import java.util.Map;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        JsonNode reminders = JSON.readTree(new File("input.json"));

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();

            for (JsonNode reminder : reminders) {
                int delayMs = reminder.get("delayMs").asInt();
                String queue = "reminders.wait." + delayMs;
                // The flags are durable, exclusive and autoDelete.
                channel.queueDeclare(queue, true, false, false, Map.of(
                    "x-message-ttl", delayMs,
                    "x-dead-letter-exchange", "",
                    "x-dead-letter-routing-key", "reminders.due"));
                byte[] body = JSON.writeValueAsBytes(reminder);
                channel.basicPublish("", queue, MessageProperties.MINIMAL_PERSISTENT_BASIC, body);
            }
            channel.waitForConfirmsOrDie();
        }
    }
}
