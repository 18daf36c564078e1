// The projects that `--init` writes. Each connects, shows where its input is, and leaves the rest to the student.
import type { SourceFiles } from '../../sandbox/source.ts';

const GO = `package main

import (
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	defer channel.Close()

	// README.md has the task. Any input is in input.json and os.Args.
	log.Println("Connected")
}
`;

const JAVA = `package lab;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;

public class App {
    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection(); Channel channel = connection.createChannel()) {
            // README.md has the task. Any input is in input.json, and any arguments in the variable WARREN_ARGS.
            // A consumer must not leave this block, which closes the connection.
            System.out.println("Connected");
        }
    }
}
`;

const SPRING = `package lab;

import org.springframework.amqp.core.AmqpAdmin;
import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class App {
    public static void main(String[] args) {
        SpringApplication.run(App.class, args);
    }

    // README.md has the task. Declare queues as beans, with QueueBuilder, and consume with @RabbitListener.
    @Bean
    ApplicationRunner work(AmqpAdmin admin, RabbitTemplate template) {
        return arguments -> {
            // Spring connects only when it has to. This declares the beans now.
            admin.initialize();
            // Any input is in input.json, and any arguments in the variable WARREN_ARGS.
        };
    }
}
`;

const PYTHON = `import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()

# README.md has the task. Any input is in input.json and sys.argv.
print('Connected')
connection.close()
`;

const artifact = (group: string, name: string, version?: string) =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId>${version ? `<version>${version}</version>` : ''}`;

const pom = (id: string, parts: string[]) => `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  ${[artifact('lab', id, '1'), ...parts].join('\n  ')}
</project>
`;

const dependencies = (...list: string[]) =>
  `<dependencies>\n${list.map((one) => `    <dependency>${one}</dependency>\n`).join('')}  </dependencies>`;

const JACKSON = ['com.fasterxml.jackson.core', 'jackson-databind'] as const;
const BOOT = 'org.springframework.boot';

interface Starter {
  /** Run once, to fetch the client library. Maven does that by itself. */
  prepare?: string;
  command: string;
  files(id: string): SourceFiles;
}

export const STARTERS: Record<string, Starter> = {
  go: {
    prepare: 'go mod tidy',
    command: 'go run .',
    files: (id) => ({
      'go.mod': `module ${id}\n\ngo 1.19\n\nrequire github.com/rabbitmq/amqp091-go v1.10.0\n`,
      'main.go': GO,
    }),
  },
  java: {
    command: 'mvn -q compile exec:java',
    files: (id) => ({
      'pom.xml': pom(id, [
        `<properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.mainClass>lab.App</exec.mainClass>
  </properties>`,
        dependencies(artifact('com.rabbitmq', 'amqp-client', '5.25.0'), artifact(...JACKSON, '2.18.2')),
      ]),
      'src/main/java/lab/App.java': JAVA,
    }),
  },
  spring: {
    command: 'mvn -q spring-boot:run',
    files: (id) => ({
      'pom.xml': pom(id, [
        `<parent>${artifact(BOOT, 'spring-boot-starter-parent', '3.5.0')}<relativePath/></parent>`,
        dependencies(artifact(BOOT, 'spring-boot-starter-amqp'), artifact(...JACKSON)),
        `<build><plugins><plugin>${artifact(BOOT, 'spring-boot-maven-plugin')}</plugin></plugins></build>`,
      ]),
      'src/main/java/lab/App.java': SPRING,
    }),
  },
  python: {
    prepare: 'pip install -r requirements.txt',
    command: 'python3 app.py',
    files: () => ({ 'requirements.txt': 'pika>=1.2\n', 'app.py': PYTHON }),
  },
};
