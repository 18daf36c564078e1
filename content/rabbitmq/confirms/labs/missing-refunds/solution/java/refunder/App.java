package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import java.io.File;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        JsonNode refunds = JSON.readTree(new File("input.json"));

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            List<byte[]> returned = new CopyOnWriteArrayList<>();
            channel.addReturnListener(message -> returned.add(message.getBody()));

            BasicProperties persistent = MessageProperties.MINIMAL_PERSISTENT_BASIC;
            for (JsonNode refund : refunds) {
                String country = refund.get("country").asText();
                channel.basicPublish("refunds", country, true, persistent, JSON.writeValueAsBytes(refund));
            }
            channel.waitForConfirmsOrDie();

            // A return comes before its confirm, so the list is complete by now.
            for (byte[] body : returned) channel.basicPublish("", "refunds.manual", persistent, body);
            channel.waitForConfirmsOrDie();
            System.out.println(returned.size() + " of " + refunds.size() + " refunds need to be paid by hand");
        }
    }
}
